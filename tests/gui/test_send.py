"""Send To, in the real window."""

from harness import WindowTest, box, connector, main

ROOM = [box("north", 560, 0, width=260, height=20), box("south", 560, 180, width=260, height=20),
        box("west", 560, 20, width=20, height=160), box("east", 800, 20, width=20, height=160)]


class Send(WindowTest):
    def open_maze(self):
        boxes = [box("a", 0, 70, "Traveller", width=120, height=60), box("b", 0, 300, "Home", width=120, height=60),
                 box("wall", 240, -60, "Wall", width=60, height=320), *ROOM]
        app, self.path = self.open_chart(boxes, [connector("c", "a", "b")])
        x, y, width, _ = app.extents("Step: Traveller")
        self.on_screen = lambda page_x, page_y: (x + page_x * width / 120, y + (page_y - 70) * width / 120)
        app.click(*self.on_screen(60, 100))
        return app

    def saved(self, app):
        page = app.save(self.path)["pages"][0]
        return page["boxes"][0]["x"], page["boxes"][0]["y"], page["connectors"][0]["route"]

    def test_a_box_goes_round_a_wall_and_comes_back_with_one_undo(self):
        app = self.open_maze()
        before = self.saved(app)
        app.key("m")
        app.click(*self.on_screen(420, 100))
        x, y, route = self.saved(app)
        self.assertEqual((x, y), (360, 70))
        self.assertTrue(360 <= route[0][0] <= 480 and 70 <= route[0][1] <= 130, route)
        app.key("ctrl+z")
        self.assertEqual(self.saved(app), before)

    def test_a_closed_room_is_unreachable(self):
        app = self.open_maze()
        app.key("m")
        app.click(*self.on_screen(690, 100))
        app.find("Destination is unreachable")
        self.assertEqual(self.saved(app)[:2], (0, 70))

    def test_keys_choose_the_destination_and_the_box_can_be_sent_on(self):
        app = self.open_maze()
        app.key("m", "ctrl+Up", "Right", "Return", "m", "shift+Left", "Return", "m", "Down", "Escape")
        self.assertEqual(self.saved(app)[:2], (10, -30))


if __name__ == "__main__":
    main()
