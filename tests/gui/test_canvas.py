"""Drawing on the canvas with the keyboard and the pointer."""

import json
import math
import subprocess
from xml.etree import ElementTree

from app import activity, xdotool
from harness import WindowTest, box, by_text, connector, main


def port(app, name, across, down):
    x, y, width, height = app.extents(name)
    return x + across * width, y + down * height


def svg_texts(path):
    return {"".join(text.itertext()).strip() for text in ElementTree.parse(path).iterfind(".//{*}text")}


class CanvasTest(WindowTest):
    def export_svg(self, app, key):
        key("ctrl+e", "Return")
        app.wait(lambda: app.title() == "Export Chart", "the file chooser")
        app.settle()
        key("Return")
        app.wait((self.home / "chart.svg").exists, "the export")
        app.wait(lambda: "chart.flowline" in app.title(), "the window")
        return self.home / "chart.svg"

    def test_yardstick_by_keyboard(self):
        app, path = self.open_chart()
        actions = []

        def key(*keys):
            actions.extend(keys)
            app.key(*keys)

        flow = ["Start", "Read order", "Valid?", "Ship", "Send invoice", "End"]
        for text in flow:
            key("Return" if text == flow[0] else "ctrl+Down")
            app.type(text)
        key("alt+Up", "alt+Up", "alt+Up", "ctrl+Right")
        app.type("Fix order")
        key("Escape", "l")
        app.type("read")
        key("Return")
        exported = self.export_svg(app, key)
        self.assertLessEqual(len(actions), 20)

        boxes, links = by_text(app.save(path))
        self.assertEqual(set(links), {*zip(flow, flow[1:]), ("Valid?", "Fix order"), ("Fix order", "Read order")})
        self.assertEqual([boxes[text]["shape"] for text in ("Start", "Valid?", "End")],
                         ["terminator", "decision", "terminator"])
        self.assertEqual([links["Valid?", text]["text"] for text in ("Ship", "Fix order")], ["Yes", "No"])
        self.assertEqual(len({boxes[text]["x"] + boxes[text]["width"] / 2 for text in flow}), 1)
        self.assertEqual(sorted(len(link["route"]) for link in links.values()), [2] * 6 + [3])
        self.assertEqual(svg_texts(exported), {*flow, "Fix order", "Yes", "No"})

    def test_main_job_by_pointer(self):
        app, path = self.open_chart()
        for text, place in (("One", (250, 200)), ("Two", (700, 200)), ("Three", (470, 450))):
            app.click(*place, count=2)
            app.type(text)
        app.key("Escape")
        app.drag(port(app, "Step: One", 1, 0.5), port(app, "Step: Two", 0.3, 0.3))
        app.drag(port(app, "Step: Two", 0.5, 1), port(app, "Step: Three", 0.5, 1))
        before = app.save(path)
        boxes, links = by_text(before)
        self.assertEqual(links["One", "Two"]["to"].get("side", "auto"), "auto")
        self.assertEqual(links["Two", "Three"]["to"]["side"], "bottom")
        self.assertEqual(links["Two", "Three"]["route"][-1][1], boxes["Three"]["y"] + boxes["Three"]["height"])
        self.assertEqual(len(links["One", "Two"]["route"]), 2)

        app.drag(app.centre("Step: Three"), (470, 200))
        boxes, links = by_text(app.save(path))
        self.assertEqual(boxes["Three"]["y"], boxes["One"]["y"])
        detour = [y - boxes["Three"]["y"] for _, y in links["One", "Two"]["route"]]
        self.assertTrue(min(detour) < 0 or max(detour) > boxes["Three"]["height"], detour)

        app.key("ctrl+z")
        self.assertEqual(app.save(path), before)
        self.assertEqual(svg_texts(self.export_svg(app, app.key)), {"One", "Two", "Three"})

    def test_no_key_is_lost(self):
        app, path = self.open_chart()
        keys = "Return m c l ctrl+Down ctrl+b s i ctrl+b t ctrl+Right f ctrl+Left r ctrl+Right Escape ctrl+Up u ctrl+s"
        xdotool("key", "--delay", 0, *keys.split())
        app.wait(lambda: '"u"' in path.read_text(), "the save")
        boxes, links = by_text(json.loads(path.read_text()))
        self.assertEqual(set(links), {("mcl", "sit"), ("sit", "rf"), ("rf", "u")})
        self.assertEqual([(span["start"], span["end"]) for span in boxes["sit"]["spans"]], [(0, 2)])

    def test_connector_dropped_on_nothing(self):
        app, path = self.open_chart([box("a", 0, 0, "One")])
        x, y = port(app, "Step: One", 1, 0.5)
        app.drag((x, y), (x + 150, y))
        app.key("Escape")
        app.drag((x, y), (x + 150, y))
        app.type("database")
        app.key("Return")
        app.type("Orders")
        boxes, links = by_text(app.save(path))
        self.assertEqual(list(links), [("One", "Orders")])
        self.assertEqual(boxes["Orders"]["shape"], "database")

    def test_label_is_typed_and_dragged_and_the_line_steered(self):
        app, path = self.open_chart([box("a", 0, 0, "One"), box("b", 500, 0, "Two")], [connector("c", "a", "b")])
        x, y = port(app, "Step: One", 1, 0.5)
        app.click(x + 60, y, count=2)
        app.type("only if the whole\norder is in stock")
        app.key("Escape")
        app.drag((x + 180, y), (x + 270, y))
        line = by_text(app.save(path))[1]["One", "Two"]
        self.assertEqual(line["text"], "only if the whole\norder is in stock")
        self.assertAlmostEqual(line["label"]["along"], 0.75, delta=0.03)

        def route():
            return by_text(app.save(path))[1]["One", "Two"]["route"]

        for straighten in (lambda: app.drag((x + 60, y + 100), (x + 60, y), steps=2), lambda: app.key("r")):
            app.drag((x + 60, y), (x + 60, y + 100), steps=2)
            self.assertEqual(max(down for _, down in route()), 130)
            straighten()
            self.assertEqual(route(), [[140, 30], [500, 30]])

    def test_pan_zoom_and_edge_scrolling(self):
        app, path = self.open_chart([box("a", 0, 0, "One")])
        x, y = app.centre("Step: One")
        app.drag((x, y), (x - 100, y - 50), button=2)
        app.hold("space")
        app.drag((x, y), (x - 40, y))
        app.hold("space", down=False)
        app.wait(lambda: app.centre("Step: One") == (x - 140, y - 50), "the pan")

        corner = app.extents("Step: One")[:2]
        app.hold("ctrl")
        app.click(*corner, button=4, count=3)
        app.hold("ctrl", down=False)
        app.wait(lambda: app.extents("Step: One")[2] > 200, "the zoom")
        self.assertLess(math.dist(app.extents("Step: One")[:2], corner), 2)

        app.move(*app.centre("Step: One"))
        app.press()
        left, top, _, height = app.extents("Canvas")
        xdotool("mousemove_relative", 0, round(top + height + 20 - app.centre("Step: One")[1]), "sleep", 1.5)
        app.release()
        self.assertGreater(by_text(app.save(path))[0]["One"]["y"], height / 2)

    def test_typed_text_lies_on_the_drawn_text(self):
        text = "Check that the address is complete and that we deliver there"
        app, _ = self.open_chart([box("a", 0, 0, text, width=180, height=80)])
        app.key("alt+Down")
        for _ in range(2):
            x, y, width, height = app.extents("Step: " + text)
            inks = []
            for keys in (("Return", "Right"), ("Escape",)):
                app.key(*keys)
                app.screenshot(self.home / "shot.png")
                inks.append([int(number) for number in subprocess.check_output(
                    ["convert", self.home / "shot.png", "-crop", f"{width - 12}x{height - 12}+{x + 11}+{y + 11}",
                     "+repage", "-threshold", "60%", "-trim", "-format", "%w %h %X %Y", "info:"]).split()])
            for typed, drawn in zip(*inks):
                self.assertAlmostEqual(typed, drawn, delta=height / 20)  # The cursor is a little taller.
            app.key("ctrl+plus", "ctrl+plus", "ctrl+plus")
            app.wait(lambda: app.extents("Step: " + text)[2] > width, "the zoom")

    def test_a_large_page_rests(self):
        app, _ = self.open_chart([box(f"b{i}", i % 40 * 150, i // 40 * 70, str(i)) for i in range(1000)])
        app.key("alt+Down")
        self.assertLessEqual(app.find("Boxes").childCount, 301)

        def rests():
            before = activity([app.process.pid])
            xdotool("sleep", 1.5)
            return before and activity([app.process.pid]) == before
        app.wait(rests, "the program to rest")


main()
