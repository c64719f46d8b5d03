"""The palette, the inspector, the pages, find and the choosers."""

from harness import WindowTest, box, connector, main


def by_id(document, page=0):
    page = document["pages"][page]
    return {item["id"]: item for item in page["boxes"] + page["connectors"]}


class Chrome(WindowTest):
    def open_pair(self, **first):
        app, self.path = self.open_chart([box("a", 0, 0, "Read order", **first), box("b", 0, 160, "Ship order")],
                                         [connector("c", "a", "b")])
        return app

    def select(self, app, text):
        app.key("ctrl+f")
        app.type(text)
        app.key("Escape")

    def test_palette_click_adds_a_shape_and_types(self):
        app, path = self.open_chart()
        app.click(*app.centre("Decision", "button"))
        app.type("slam")
        app.key("Escape")
        [added] = app.save(path)["pages"][0]["boxes"]
        self.assertEqual((added["shape"], added["text"]), ("decision", "slam"))

    def test_palette_drag_adds_a_shape_where_it_is_dropped(self):
        app, path = self.open_chart()
        for name, place in (("Step", (300, 200)), ("Input or Output", (600, 400))):
            app.drag(app.centre(name, "button"), place)
            app.key("Escape")
        first, second = app.save(path)["pages"][0]["boxes"]
        self.assertEqual((second["shape"], second["x"] - first["x"], second["y"] - first["y"]), ("data", 300, 200))

    def test_any_shape_is_added_by_name(self):
        app, path = self.open_chart()
        app.key("a")
        app.type("vertical\nSales")
        app.key("Escape")
        [lane] = app.save(path)["pages"][0]["boxes"]
        self.assertEqual((lane["shape"], lane["text"]), ("lane", "Sales"))
        self.assertGreater(lane["height"], lane["width"])

    def test_a_shape_is_dragged_from_the_full_list(self):
        app, path = self.open_chart()
        x, y = app.centre("More Shapes")
        app.click(x, y)
        app.type("cloud")
        app.drag((x + 70, y - 60), (700, 200))
        app.type("Internet")
        app.key("Escape")
        [cloud] = app.save(path)["pages"][0]["boxes"]
        self.assertEqual((cloud["shape"], cloud["text"]), ("cloud", "Internet"))
        self.assertGreater(cloud["x"], 400)

    def test_context_menu_sets_a_side(self):
        app = self.open_pair()
        app.click(*app.centre("Boxes"), button=3)
        app.key("s", "l")
        self.assertEqual(by_id(app.save(self.path))["c"]["from"], {"box": "a", "side": "left"})

    def test_shape_and_link_by_keyboard(self):
        app = self.open_pair()
        self.select(app, "ship")
        app.key("s")
        app.type("datab\n")
        app.key("l")
        app.type("read\n")
        document = app.save(self.path)
        self.assertEqual(by_id(document)["b"]["shape"], "database")
        links = [(c["from"]["box"], c["to"]["box"]) for c in document["pages"][0]["connectors"]]
        self.assertEqual(links, [("a", "b"), ("b", "a")])

    def test_inspector_shows_only_what_applies(self):
        app = self.open_pair()
        self.assertTrue(app.find_all("Slate") and not app.find_all("Fill Color"))
        self.select(app, "read")
        self.assertTrue(app.find_all("Fill Color") and not app.find_all("Slate") and not app.find_all("End Side"))
        app.key("c")
        self.assertTrue(app.find_all("End Side") and not app.find_all("Fill Color"))

    def test_inspector_edits_a_whole_selection_as_one_undo(self):
        app = self.open_pair(style={"fill": "#ff0000"})
        app.key("ctrl+a")
        self.assertEqual(app.state("win.fill"), "")
        app.click(*app.centre("Fill Color"))
        app.activate("Green, Light")
        items = by_id(app.save(self.path))
        self.assertEqual([items[key]["style"]["fill"] for key in "ab"], ["#86efac"] * 2)
        app.key("ctrl+z")
        items = by_id(app.save(self.path))
        self.assertEqual([items[key].get("style") for key in "ab"], [{"fill": "#ff0000"}, None])

    def test_passing_through_a_mixed_number_changes_nothing(self):
        app = self.open_pair(style={"font_size": 20})
        app.key("ctrl+a")
        x, y, _, height = app.extents("Font Size")
        app.click(x + 15, y + height / 2)
        app.click(x + 15, y + height / 2, button=5)
        app.key("Tab")
        self.assertFalse(app.enabled("win.undo"))
        app.key("shift+Tab")
        app.type("18\n")
        items = by_id(app.save(self.path))
        self.assertEqual([items[key]["style"]["font_size"] for key in "ab"], [18, 18])

    def test_side_and_exact_place(self):
        app = self.open_pair()
        self.select(app, "read")
        app.key("c")
        app.click(*app.centre("End Side"))
        app.key("Down", "Down", "Return")
        app.click(*app.centre("End at an Exact Place"))
        app.action("win.end-place(25.0)")
        line = by_id(app.save(self.path))["c"]
        self.assertEqual(line["to"], {"box": "b", "side": "right", "at": 0.25})
        self.assertEqual(line["route"][-1], [140, 175])

    def test_theme_and_page_routing(self):
        app = self.open_pair()
        app.click(*app.centre("Slate"))
        app.click(*app.centre("Curved"))
        document = app.save(self.path)
        self.assertEqual((document["theme"], document["pages"][0]["routing"]), ("slate", "curved"))

    def test_pages(self):
        app = self.open_pair()

        def names():
            return [page["name"] for page in app.save(self.path)["pages"]]

        app.click(*app.centre("Add Page"))
        app.click(*app.centre("Page 2"), count=2)
        app.type("<b>R&D_1\n")
        self.assertEqual(names(), ["Page 1", "<b>R&D_1"])
        app.drag(app.centre("<b>R&D_1"), app.centre("Page 1"))
        self.assertEqual(names(), ["<b>R&D_1", "Page 1"])
        app.click(*app.centre("Page 1"), button=3)
        app.activate("Delete")
        self.assertEqual(names(), ["<b>R&D_1"])
        app.key("ctrl+z")
        self.assertEqual(names(), ["<b>R&D_1", "Page 1"])

    def test_find_and_replace(self):
        app = self.open_pair()
        app.key("ctrl+h")
        app.type("ORDER")
        app.find("1 of 2")
        app.key("Return")
        app.find("2 of 2")
        app.click(*app.centre("Replacement"))
        app.type("slams")
        app.activate("Replace All")
        app.key("Escape")
        items = by_id(app.save(self.path))
        self.assertEqual([items[key]["text"] for key in "ab"], ["Read slams", "Ship slams"])

    def test_each_template_opens(self):
        app, path = self.open_chart()
        for title in ("Basic Flow", "Decision Tree", "Approval in Swimlanes", "Data Pipeline"):
            app.key("ctrl+shift+n")
            app.activate(title)
            app.wait(lambda: app.title().startswith("•"))
            self.assertGreater(len(app.save(path)["pages"][0]["connectors"]), 4, title)
            app.key("ctrl+z")
            self.assertEqual(app.save(path)["pages"][0]["boxes"], [])


main()
