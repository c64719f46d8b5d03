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


main()
