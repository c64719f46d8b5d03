"""What a screen reader is told."""

import re

from gi.repository import GLib

from app import role_of
from harness import WindowTest, box, by_text, connector, main

FOCUS_EVENT = "object:state-changed:focused"
NO_NAME = re.compile(r"((Gtk|Adw|Fl)[A-Z]\w+)?")  # GTK falls back on the name of a widget's type.
CONTROLS = {"button", "toggle button", "check box", "radio button", "switch", "spin button", "text",
            "entry", "combo box", "slider", "menu item", "radio menu item", "check menu item", "table cell"}


def describe(node):
    return f"{describe(node.parent)} > {node.getRoleName()} “{node.name}”" if node.getRoleName() != "frame" else ""


class Accessibility(WindowTest):
    def listen(self):
        """Follows the focus by its events, as a screen reader does."""
        import pyatspi

        def on_focus(event):
            if event.detail1:
                self.heard.append(event.source)

        self.heard = []
        pyatspi.Registry.registerEventListener(on_focus, FOCUS_EVENT)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, on_focus, FOCUS_EVENT)

    def hear(self, app, keys, name, description=None):
        def is_heard():
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                self.heard[-1].clear_cache()
                return self.heard[-1].name == name and description in (None, self.heard[-1].description)
            except (IndexError, GLib.Error):
                return False

        app.key(*keys.split())
        app.wait(is_heard, f"the focus on “{name}”")

    def test_a_chart_is_built_by_ear(self):
        app, path = self.open_chart()
        self.listen()
        self.hear(app, "Return", "Text of the Selection")
        app.type("Valid?")
        self.assertEqual(self.heard[-1].queryText().getText(0, -1), "Valid?")
        self.hear(app, "Escape", "Decision: Valid?")
        app.key("ctrl+Down")
        app.type("Ship")
        self.hear(app, "Escape s", "Search shapes")
        app.type("doc")
        self.hear(app, "Right", "Documents")
        self.hear(app, "u", "Search shapes")
        self.hear(app, "Right Left", "Document")
        self.hear(app, "Return", "Document: Ship")
        self.hear(app, "l", "Link to the box that says…")
        app.type("valid")
        self.hear(app, "Return", "Document: Ship", "Leads to Valid?")
        self.hear(app, "c t", "Connector from Ship to Valid?", "Start side: Automatic. End side: Top.")
        self.assertEqual(set(by_text(app.save(path))[1]), {("Valid?", "Ship"), ("Ship", "Valid?")})
        self.hear(app, "Delete", "Canvas")

    def test_a_chart_is_read_by_ear(self):
        app, _ = self.open_chart(
            [box("l", -60, -40, "Sales", shape="container", width=260, height=280), box("c", 250, 0, "Reject"),
             box("a", 0, 0, "Valid?", shape="decision", parent="l"), box("b", 0, 150, "Ship", parent="l")],
            [connector("y", "a", "b", text="Yes"), connector("n", "a", "c", text="No")])
        self.listen()
        self.hear(app, "Home", "Decision: Valid?", "Leads to Ship (Yes), Reject (No). In Sales")
        self.heard.clear()
        self.hear(app, "n", "Step: Ship", "In Sales")
        self.hear(app, "shift+n c", "Connector “No” from Valid? to Reject")
        self.hear(app, "n", "Step: Reject")
        self.hear(app, "alt+Left", "Decision: Valid?")
        self.assertEqual(len(self.heard), 5, "Each key is answered by one announcement")
        action = app.find("Step: Ship").queryAction()
        action.doAction([action.getName(i) for i in range(action.nActions)].index("item.select"))
        self.hear(app, "", "Step: Ship")
        self.hear(app, "Tab", "Page 1")

    def check(self, app, expected):
        def names():
            named = [(node.name, node) for node in app.nodes()]
            return any(name == expected for name, _ in named) and named

        self.assertEqual([describe(node) for name, node in app.wait(names, f"“{expected}”")
                          if NO_NAME.fullmatch(name) and role_of(node) in CONTROLS], [])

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
