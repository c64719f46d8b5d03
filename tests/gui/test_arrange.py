"""Arrange, in the real window."""

import os
import shutil

from harness import WindowTest, box, connector, main


def places(chart):
    return [(item["x"], item["y"]) for item in chart["pages"][0]["boxes"]]


class Arrange(WindowTest):
    def setUp(self):
        super().setUp()
        self.scattered = [(300, 200), (0, 0), (500, 40)]
        boxes = [box(key, x, y, key) for key, (x, y) in zip("abc", self.scattered)]
        self.path = self.write_chart(boxes, [connector("ab", "a", "b"), connector("bc", "b", "c")])

    def launch_with_slow_dot(self):
        """Its dot waits until the file `go` exists. Returns once that is running."""
        script = self.home / "dot"
        script.write_text(f"#!/bin/sh\necho $$ > pid.new\nmv pid.new pid\n"
                          f"until [ -e go ]; do sleep 0.2; done\nexec {shutil.which('dot')} \"$@\"\n")
        script.chmod(0o755)
        self.addCleanup((self.home / "go").touch)
        app = self.launch(self.path, PATH=f"{self.home}:{os.environ['PATH']}")
        app.wait(lambda: app.title().startswith("chart"), "the chart")
        app.action("win.arrange::down")
        app.wait((self.home / "pid").exists, "dot")
        return app

    def arrange(self, app, direction):
        app.action(f"win.arrange::{direction}")
        app.wait(lambda: app.title().startswith("•"), "the layout")
        return places(app.save(self.path))

    def test_arranges_in_one_undo_entry(self):
        app = self.launch(self.path)
        app.wait(lambda: app.title().startswith("chart"), "the chart")
        self.assertEqual(self.arrange(app, "down"), [(0, 0), (0, 100), (0, 200)])
        self.assertEqual(self.arrange(app, "right"), [(0, 0), (180, 0), (360, 0)])
        app.action("win.undo")
        app.action("win.undo")
        self.assertFalse(app.enabled("win.undo"))
        self.assertEqual(places(app.save(self.path)), self.scattered)

    def test_cancel_stops_dot(self):
        app = self.launch_with_slow_dot()
        pid = (self.home / "pid").read_text().strip()
        app.find("Arranging…")
        app.activate("Cancel")
        app.wait(lambda: not os.path.exists(f"/proc/{pid}"), "dot to end")
        self.assertTrue(app.enabled("win.arrange"))
        self.assertFalse(app.enabled("win.undo"))

    def test_an_edit_meanwhile_is_kept(self):
        app = self.launch_with_slow_dot()
        app.key("ctrl+a", "Down")
        edited = places(app.save(self.path))
        (self.home / "go").touch()
        app.find("The chart was edited meanwhile, so it was not arranged")
        self.assertNotEqual(edited, self.scattered)
        self.assertEqual(places(app.save(self.path)), edited)

    def test_missing_dot_says_what_to_install(self):
        app = self.launch(self.path, PATH=str(self.home))
        app.wait(lambda: app.title().startswith("chart"), "the chart")
        app.action("win.arrange::down")
        app.wait(lambda: any("Install the “graphviz” package" in node.name for node in app.nodes()), "the message")


main()
