"""Cut, copy and paste, between windows and with other programs."""

import struct
import subprocess

from desktop import stop
from harness import WindowTest, box, connector, main


def clipboard(target):
    return subprocess.run(["xclip", "-selection", "clipboard", "-o", "-t", target], capture_output=True).stdout


class Clipboard(WindowTest):
    def open_chain(self):
        app, self.path = self.open_chart([box(key, 0, 120 * i, f"Step {key}") for i, key in enumerate("ab")],
                                         [connector("c", "a", "b", text="next")])
        return app

    def paste(self, content, target="UTF8_STRING"):
        """Pastes what another program offers into an empty chart."""
        self.path = self.write_chart(name="empty.flowline")
        (self.home / "offer").write_text(content)
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", "-t", target, self.home / "offer"],
                                 stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(stop, owner)
        app = self.launch(self.path)
        app.wait(lambda: clipboard(target) == content.encode())
        app.key("ctrl+v")
        return app

    def pasted(self, *offer):
        app = self.paste(*offer)
        app.wait(lambda: app.title().startswith("•"))
        page = app.save(self.path)["pages"][0]
        return sorted(box["text"] for box in page["boxes"]), len(page["connectors"])

    def test_cut_and_paste_between_windows_keeps_connectors(self):
        app = self.open_chain()
        app.key("ctrl+a", "ctrl+x")
        self.assertEqual(app.save(self.path)["pages"][0]["boxes"], [])
        other = self.write_chart([box("a", 400, 0, "Here")], name="other.flowline")
        app.action(f"app.open-uri::{other.as_uri()}")
        app.wait(lambda: app.title().startswith("other"))
        app.key("ctrl+v")
        page = app.save(other)["pages"][0]
        texts = {box["id"]: box["text"] for box in page["boxes"]}
        [line] = page["connectors"]
        self.assertEqual((len(texts), texts[line["from"]["box"]], texts[line["to"]["box"]]), (3, "Step a", "Step b"))

    def test_a_copy_offers_pictures_of_the_moment_it_was_made(self):
        app = self.open_chain()
        app.key("ctrl+a", "ctrl+c", "Delete")
        self.assertIn(b">Step b<", clipboard("image/svg+xml"))
        width, height = struct.unpack(">II", clipboard("image/png")[16:24])
        self.assertTrue(140 < width < height, (width, height))

    def test_a_chart_from_another_process(self):
        content = self.write_chart([box("a", 0, 0, "A"), box("b", 0, 99, "B")], [connector("c", "a", "b")]).read_text()
        self.assertEqual(self.pasted(content, "application/x-flowline"), (["A", "B"], 1))

    def test_mermaid_becomes_a_chart(self):
        self.assertEqual(self.pasted("flowchart TD\n  A[One] --> B[Two]\n"), (["One", "Two"], 1))

    def test_drawio_becomes_a_chart(self):
        xml = ('<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>'
               '<mxCell id="2" value="One" vertex="1" parent="1"><mxGeometry width="90" height="40" as="geometry"/>'
               '</mxCell></root></mxGraphModel>')
        self.assertEqual(self.pasted(xml), (["One"], 0))

    def test_other_text_becomes_a_box(self):
        self.assertEqual(self.pasted("graph the <results> & publish\n"), (["graph the <results> & publish"], 0))

    def test_too_long_a_text_is_refused(self):
        app = self.paste("word " * 5000)
        app.find("Could Not Paste")
        self.assertFalse(app.enabled("win.undo"))


main()
