"""Every control has a name for screen readers."""

import re

from harness import WindowTest, box, connector, main

CONTROLS = {"push button", "button", "toggle button", "check box", "radio button", "switch", "spin button", "text",
            "entry", "combo box", "slider", "menu item", "radio menu item", "check menu item", "table cell"}


def is_unnamed(node):
    """GTK falls back on the name of a widget's type."""
    return node.getRoleName() in CONTROLS and re.fullmatch(r"((Gtk|Adw|Fl)[A-Z]\w+)?", node.name)


def describe(node):
    return f"{describe(node.parent)} > {node.getRoleName()} “{node.name}”" if node.getRoleName() != "frame" else ""


class Names(WindowTest):
    def check(self, app, expected):
        app.find(expected)
        self.assertEqual([describe(node) for node in app.nodes() if is_unnamed(node)], [])

    def test_every_control_has_a_name(self):
        line = connector("c", "a", "b", text="next", to={"box": "b", "side": "top", "at": 0.3})
        lane = box("l", 300, 0, "Lane", shape="lane", width=400, height=160)
        app = self.launch(self.write_chart([lane, box("a", 0, 0, "One"), box("b", 0, 160, "Two")], [line]))
        self.check(app, "Slate")
        app.key("ctrl+h")
        self.check(app, "Replacement")
        app.key("Escape", "ctrl+a")
        self.check(app, "End Place in Percent")
        for button, inside in (("Main Menu", "Keyboard Shortcuts"), ("More Shapes", "Paper Tape"),
                               ("Zoom and View", "Show Grid"), ("Fill Color", "No Color"), ("End Arrowhead", "Bar"),
                               ("Font", "Default Font")):
            app.activate(button)
            self.check(app, inside)
            app.key("Escape")


main()
