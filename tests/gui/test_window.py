from harness import WindowTest, main


class Window(WindowTest):
    def test_opens_and_quits(self):
        app = self.launch()
        self.assertEqual(app.title(), "Untitled Chart")
        app.find("Untitled Chart", "label")
        app.action("app.new")
        app.wait(lambda: len(app.windows()) == 2)
        app.key("ctrl+q")
        app.wait_for_exit()

    def test_size_and_view_options_are_remembered(self):
        app = self.launch(GSETTINGS_BACKEND="keyfile")
        app.resize(1024, 600)
        app.key("F9")
        chart = app.extents("Boxes")
        app.key("ctrl+q")
        app.wait_for_exit()
        app = self.launch(GSETTINGS_BACKEND="keyfile")
        self.assertEqual((app.extents("Boxes"), app.state("win.show-inspector")), (chart, False))
        self.assertLess(chart[2], 1024)

    def test_a_recent_chart_opens_from_the_menu(self):
        app = self.launch(self.write_chart(name="plan_b.flowline"))
        app.wait(lambda: app.title() == "plan_b.flowline")
        app.key("ctrl+q")
        app.wait_for_exit()
        app = self.launch()
        app.activate("Recent Charts")
        app.activate("plan_b.flowline")
        app.wait(lambda: app.title() == "plan_b.flowline")

    def test_the_list_of_keys_and_about_open(self):
        app = self.launch()
        app.key("ctrl+question")
        for title in ("Add Step Below", "Send To", "Paste Style", "Quit"):
            app.find(title)
        app.key("Escape")
        app.action("app.about")
        app.find("Legal")
        app.key("Escape", "ctrl+q")
        app.wait_for_exit()


main()
