"""Opening, saving, exporting and printing, and never losing work."""

import json
import shutil
import struct
import subprocess
import sys
import time
from pathlib import Path

from app import xdotool
from desktop import HERE, spawn, stop
from harness import NO_LEAK_CHECK, WindowTest, box, main

DRAFT_SECONDS = 3
DRAWIO = """<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>
<mxCell id="a" value="Imported" style="shape=mxgraph.aws4.lambda" vertex="1" parent="1">
<mxGeometry width="120" height="60" as="geometry"/></mxCell></root></mxGraphModel>"""


def texts(path):
    return [item.get("text") for item in json.loads(Path(path).read_text())["pages"][0]["boxes"]]


class FileTest(WindowTest):
    def drafts(self):
        return list(self.home.glob(".local/state/flowline/drafts/*.flowline"))

    def open_chart(self, text="Old"):
        path = self.write_chart([box("a", 0, 0, text)])
        app = self.launch(path)
        self.wait_for_title(app, path.name)
        return app, path

    def wait_for_title(self, app, title):
        app.wait(lambda: app.title() == title, f"the title “{title}”")
        app.settle()

    def add_step(self, app, text):
        """Leaves the text still being typed."""
        app.key("Return")
        app.type(text)

    def choose(self, app, title, name=None):
        self.wait_for_title(app, title)
        if name:
            app.key("ctrl+a")
            app.type(str(name))
        app.key("Return")

    def press(self, app, label):
        """GTK 4.8 names a button by its label twice over."""
        buttons = app.wait(lambda: [node for node in app.nodes()
                                    if node.getRoleName() == "push button" and node.name.endswith(label)], label)
        buttons[0].queryAction().doAction(0)
        app.settle()

    def crash(self, app, text):
        app.wait(lambda: any(text in texts(draft) for draft in self.drafts()), "a draft")
        app.kill()

    def open_another(self, app, path):
        app.action(f"app.open-uri('{path.as_uri()}')")

    def test_save_as_adds_the_extension(self):
        app = self.launch(**NO_LEAK_CHECK)  # The file chooser leaks.
        self.add_step(app, "First")
        self.assertEqual(app.title(), "• Untitled Chart")
        app.key("ctrl+s")
        self.choose(app, "Save Chart", self.home / "my plan")
        self.wait_for_title(app, "my plan.flowline")
        self.assertEqual(texts(self.home / "my plan.flowline"), ["First"])
        app.key("ctrl+q")
        app.wait_for_exit()
        self.assertEqual(self.drafts(), [])
        self.assertIn("my%20plan.flowline", (self.home / ".local/share/recently-used.xbel").read_text())

    def test_undo_returns_to_unchanged(self):
        app, path = self.open_chart()
        self.add_step(app, "New")
        app.wait(self.drafts, "a draft")
        app.key("Escape", "ctrl+z")
        self.wait_for_title(app, path.name)
        app.wait(lambda: not self.drafts(), "the draft to go")

    def test_quit_asks_first(self):
        for answer, expected in (("Discard", ["Old"]), ("Save", ["Old", "New"])):
            app, path = self.open_chart()
            self.add_step(app, "New")
            app.key("ctrl+q")
            self.press(app, "Cancel")
            self.wait_for_title(app, "• " + path.name)
            app.key("ctrl+q")
            app.key("alt+" + answer[0].lower())
            app.wait_for_exit()
            self.assertEqual(texts(path), expected)
            self.assertEqual(self.drafts(), [])

    def test_a_crash_while_typing_loses_nothing(self):
        app, path = self.open_chart()
        self.add_step(app, "Half a wor")
        self.crash(app, "Half a wor")
        app = self.launch(path)
        self.wait_for_title(app, "• " + path.name)
        self.assertEqual(len(app.windows()), 1)
        self.assertEqual(texts(path), ["Old"])
        self.press(app, "Save")
        self.wait_for_title(app, path.name)
        self.assertEqual(texts(path), ["Old", "Half a wor"])
        self.assertEqual(self.drafts(), [])

    def test_more_edits_do_not_postpone_a_draft(self):
        app = self.launch()
        app.key("Return")
        for _ in range(DRAFT_SECONDS * 5):
            app.type("x")
            time.sleep(0.2)
            if self.drafts():
                return
        self.fail("No draft was written during the typing")

    def test_an_untitled_draft_can_be_discarded(self):
        app = self.launch()
        self.add_step(app, "Lost")
        self.crash(app, "Lost")
        app = self.launch()
        self.wait_for_title(app, "• Untitled Chart")
        self.press(app, "Discard")
        self.wait_for_title(app, "Untitled Chart")
        self.assertEqual(self.drafts(), [])

    def test_a_draft_of_a_changed_file_opens_as_a_copy(self):
        app, _ = self.open_chart()
        self.add_step(app, "Mine")
        self.crash(app, "Mine")
        self.write_chart([box("a", 0, 0, "Theirs")])
        self.wait_for_title(self.launch(), "• chart (recovered copy)")

    def test_a_failed_draft_is_shown_and_retried(self):
        obstacle = self.home / ".local/state"
        shutil.rmtree(obstacle, ignore_errors=True)
        obstacle.write_text("")
        app = self.launch()
        self.add_step(app, "Kept")
        app.wait(lambda: any("not safe from a crash" in node.name for node in app.nodes()), "the warning")
        obstacle.unlink()
        self.crash(app, "Kept")

    def test_a_failed_save_keeps_the_changes(self):
        app, path = self.open_chart()
        self.add_step(app, "New")
        path.unlink()
        path.mkdir()
        app.key("ctrl+s")
        app.find("Could Not Save the Chart")
        app.key("Escape")
        self.wait_for_title(app, "• " + path.name)

    def test_an_outside_change_is_not_overwritten_unasked(self):
        app, path = self.open_chart()
        self.add_step(app, "Mine")
        self.write_chart([box("a", 0, 0, "Theirs")])
        app.key("ctrl+s")
        app.find("Overwrite the Changed File?")
        self.assertEqual(texts(path), ["Theirs"])
        self.press(app, "Overwrite")
        self.wait_for_title(app, path.name)
        self.assertEqual(texts(path), ["Old", "Mine"])

    def test_reload(self):
        app, path = self.open_chart()
        self.write_chart([box("a", 0, 0, "Theirs")])
        self.press(app, "Reload")
        app.wait(lambda: any("Theirs" in node.name for node in app.nodes()), "the new content")
        self.add_step(app, "Mine")
        app.save(path)
        self.assertEqual(texts(path), ["Theirs", "Mine"])

    def test_an_open_file_presents_its_window(self):
        app, path = self.open_chart()
        self.open_another(app, self.write_chart(name="other.flowline"))
        self.wait_for_title(app, "other.flowline")
        (self.home / "link").symlink_to(path)
        self.open_another(app, self.home / "link")
        self.wait_for_title(app, path.name)
        self.assertEqual(len(app.windows()), 2)

    def test_a_bad_file_changes_nothing(self):
        app, path = self.open_chart()
        bad = self.home / "<b>&.flowline"
        bad.write_text('{"format": "flowline",\n oops')
        app.key("ctrl+o")
        self.wait_for_title(app, "Open Chart")
        app.key("ctrl+l")
        app.type(bad.name)
        app.key("shift+End", "Delete", "Return")  # GTK 4.22 leaves what it completed after the cursor.
        app.wait(lambda: any("<b>&.flowline: line 2, column 2" in node.name for node in app.nodes()), "the message")
        app.key("Escape")
        self.wait_for_title(app, path.name)
        self.assertEqual(len(app.windows()), 1)

    def test_an_import_is_never_saved_over(self):
        source = self.home / "theirs.drawio"
        source.write_text(DRAWIO)
        app = self.launch(source)
        app.wait(lambda: any("lambda" in node.name for node in app.nodes()), "the notes")
        app.key("ctrl+s")
        self.choose(app, "Save Chart")
        self.wait_for_title(app, "theirs.flowline")
        self.assertEqual(texts(self.home / "theirs.flowline"), ["Imported"])
        self.assertEqual(source.read_text(), DRAWIO)

    def test_dropped_files_open(self):
        files = {"my chart.mmd": "flowchart TD\n a --> b\n", "theirs.drawio": DRAWIO}
        for name, content in files.items():
            (self.home / name).write_text(content)
        app = self.launch()
        app.resize(1000, 700)
        source = spawn([sys.executable, HERE / "drag_source.py", *(self.home / name for name in files)])
        self.addCleanup(stop, source)
        self.wait_for_title(app, "Files")
        xdotool("getactivewindow", "windowmove", "--sync", 1100, 300)
        moves = [["mousemove", x, 360] for x in range(1160, 500, -70)]
        for step in (moves[0], ["mousedown", 1], *moves[1:], ["mouseup", 1]):
            xdotool(*step)
            app.settle(source.pid)
        app.wait(lambda: {xdotool("getwindowname", window) for window in app.windows()} == set(files), "both charts")

    def test_an_unreadable_draft_is_set_aside(self):
        draft = self.home / ".local/state/flowline/drafts/cut.flowline"
        draft.parent.mkdir(parents=True)
        draft.write_text('{"format": "flow')
        self.launch().find("Could Not Recover a Draft")
        self.assertEqual(draft.with_suffix(".flowline.unreadable").read_text(), '{"format": "flow')

    def test_export_matches_the_command_line(self):
        app, path = self.open_chart()
        app.key("ctrl+a")
        for name in (None, "chart.png"):
            app.key("ctrl+e", "Return")
            self.choose(app, "Export Chart", name)
            exported = self.home / (name or "chart.svg")
            app.wait(exported.exists, "the export")
            command = [self.build / "src/cli/flowline-cli", "export", path, "-o", "-", "-f", exported.suffix[1:]]
            self.assertEqual(exported.read_bytes(), subprocess.check_output(command))
            self.wait_for_title(app, path.name)

    def test_export_remembers_its_options(self):
        app, path = self.open_chart()
        widths = []
        for name in ("one.png", "two.png", "again.png"):
            app.key("ctrl+e")
            if name == "two.png":
                app.key("alt+s", "ctrl+a", "2", "Tab")
            app.key("alt+e")
            self.choose(app, "Export Chart", name)
            app.wait((self.home / name).exists, "the export")
            widths += struct.unpack(">I", (self.home / name).read_bytes()[16:20])
            self.wait_for_title(app, path.name)
        self.assertAlmostEqual(widths[1], 2 * widths[0], delta=2)
        self.assertEqual(widths[2], widths[1])

    def test_export_the_selection(self):
        app, _ = self.open_chart()
        self.add_step(app, "Chosen")
        app.key("ctrl+e", "alt+o", "Down", "Return", "alt+e")
        self.choose(app, "Export Chart")
        app.wait((self.home / "chart.svg").exists, "the export")
        self.assertIn("Chosen", (self.home / "chart.svg").read_text())
        self.assertNotIn("Old", (self.home / "chart.svg").read_text())

    def test_print_to_a_file(self):
        path = self.write_chart([box("a", 0, 0, "Left"), box("b", 2000, 0, "Right")])
        app = self.launch(path, GTK_PRINT_BACKENDS="file")
        self.wait_for_title(app, path.name)
        app.key("ctrl+p")
        self.wait_for_title(app, "Print")
        app.click(*app.centre("Print to File", "label"))
        app.key("alt+p")
        printed = app.wait(lambda: list(self.home.glob("**/*.pdf")), "the printed file")[0]
        self.wait_for_title(app, path.name)
        self.assertEqual(subprocess.check_output(["pdftotext", printed, "-"]).split(), [b"Left", b"Right"])


if __name__ == "__main__":
    main()
