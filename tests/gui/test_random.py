"""Seeded random pointer and key actions. FL_RANDOM_ACTIONS and FL_RANDOM_SEED choose a longer or another run."""

import os
import random
import subprocess
import time

from app import BORDER, PRESS_SECONDS, xdotool
from harness import NO_LEAK_CHECK, WindowTest, box, connector, main

ACTIONS = int(os.environ.get("FL_RANDOM_ACTIONS", 200))
SEED = int(os.environ.get("FL_RANDOM_SEED", 1))
BATCH = 10
ROUND = 150
WIDTH, HEIGHT = 1000, 700
HEADER = 60  # Its buttons close or move the window.
EDGE = 12  # A drag there resizes the window.
ARROWS = ["Up", "Down", "Left", "Right"]
KEYS = (["Return", "Escape"] * 6 + ["ctrl+z"] * 4 + ARROWS
        + [f"{modifier}+{arrow}" for modifier in ("ctrl", "alt", "shift") for arrow in ARROWS]
        + [f"ctrl+{key}" for key in "a b c d f g i u v x s 0 1 plus minus shift+z shift+g alt+c alt+v".split()]
        + "Delete shift+Delete BackSpace Tab F2 Home End space c f i l m r s t".split())


def random_action(rng):
    """Returns xdotool's arguments."""
    def move():
        if rng.random() < 0.8:
            x, y = rng.gauss(WIDTH / 2, 110), rng.gauss(HEIGHT / 2, 110)
        else:
            x, y = rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)
        x, y = min(max(x, EDGE), WIDTH - EDGE), min(max(y, HEADER), HEIGHT - EDGE)
        return ["mousemove", round(x) + BORDER, round(y) + BORDER, "sleep", 0.02]

    def key():
        return ["key", "--delay", 5, rng.choice(KEYS), "sleep", 0.01]

    kind = rng.choices(["key", "click", "double", "menu", "scroll", "drag"], [10, 4, 1, 0.3, 0.5, 5])[0]
    if kind == "key":
        return key()
    if kind == "drag":
        button, interruption = rng.choice([1] * 12 + [2]), key() if rng.random() < 0.15 else []
        held = rng.choice([None] * 6 + ["shift", "ctrl", "alt"]) if not interruption else None
        drag = ["mousedown", button, *move(), *interruption, *move(), "mouseup", button]
        return move() + (["keydown", held, *drag, "keyup", held] if held else drag)
    button = {"menu": 3, "scroll": rng.choice([4, 5])}.get(kind, 1)
    return move() + ["click", "--repeat", 2 if kind == "double" else 1, "--delay", 10, button]


class RandomTest(WindowTest):
    def return_to(self, app, window):
        """Leaves any dialog, and discards any other chart that a template has opened."""
        def is_back():
            return xdotool("getactivewindow", check=False) == window

        def discard():
            app.key("ctrl+w", "alt+d")
            time.sleep(PRESS_SECONDS)
            app.settle()
        app.wait(lambda: is_back() or app.key("Escape") or is_back() or discard(), "the window")

    def start_again(self, app):
        """Left alone, the chart scatters and loses its connectors, and few actions then hit anything."""
        app.key("Escape")
        while app.enabled("win.undo"):
            app.action("win.undo")
        app.action("win.zoom-to-fit")

    def test_random_actions_leave_a_valid_document(self):
        rng = random.Random(SEED)
        shapes = ["process", "decision", "ellipse"]
        boxes = [box("lane", -60, -60, "Lane", shape="lane", width=640, height=160)]
        boxes += [box(f"b{n}", n % 3 * 200, n // 3 * 140, f"Step {n}", shape=shapes[n % 3],
                      parent="lane" if n < 3 else None) for n in range(9)]
        path = self.write_chart(boxes, [connector(f"c{n}", f"b{n}", f"b{(n * 4 + 1) % 9}") for n in range(9)])
        before = path.read_text()
        # GTK 4.8's text view leaks on Up and Down and on a failed paste.
        app = self.launch(path, **NO_LEAK_CHECK)
        app.resize(WIDTH, HEIGHT)
        window = xdotool("getactivewindow")
        for done in range(0, ACTIONS, BATCH):
            xdotool(*[word for _ in range(BATCH) for word in random_action(rng)])
            app.settle()
            self.assertIsNone(app.process.poll(), f"after {done + BATCH} actions:\n{app.output()}")
            self.return_to(app, window)
            if done % ROUND == 0:
                self.start_again(app)
        app.action("win.save")
        app.wait(lambda: app.title() == path.name, "the save")
        app.action("app.quit")
        app.wait_for_exit()
        self.assertNotEqual(path.read_text(), before)
        subprocess.run([self.build / "src/cli/flowline-cli", "export", path, "-o", self.home / "out.svg"], check=True)


if __name__ == "__main__":
    main()
