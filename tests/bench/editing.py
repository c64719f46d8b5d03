"""What a user does in the window, one function to a group of rows. Each leaves the chart as it was, and fails if its
input did not have the effect that it is meant to time."""

import time
from collections.abc import Callable, Iterator
from math import copysign
from pathlib import Path
from statistics import mean
from typing import Any

from app import xdotool  # type: ignore[import]

from charts import read_page
from probed import Cost, Point, Probed, Turn

FIT_MARGIN = 40  # as in fl-canvas-view.c
MAX_FIT_ZOOM = 2
N_STEPS = 30
N_DRAGGED = 500
N_BOXES_TRIED = 3
TYPED = " and then check it once more"
WALL = 200
ROOM_SHARE = 0.06  # of the chart's height, which makes the room large enough to click in with all in view

Rows = Iterator[tuple[str, Cost]]


def is_modified(turn: Turn) -> bool:
    return turn.title.startswith("•")


def centre_of(box: Any) -> Point:
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def extents_of(page: Any) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    points = [point for line in page["connectors"] for point in line["route"]]
    for box in page["boxes"]:
        points += [(box["x"], box["y"]), (box["x"] + box["width"], box["y"] + box["height"])]
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs), max(ys)


def add_closed_room(page: Any) -> None:
    """To the left of the chart, with a box to the right that can be sent there."""
    left, top, right, bottom = extents_of(page)
    side = max((bottom - top) * ROOM_SHARE, 2 * WALL) + 2 * WALL
    x = left - side - WALL
    rects = {"north": (x, top, side, WALL), "south": (x, top + side - WALL, side, WALL),
             "west": (x, top, WALL, side), "east": (x + side - WALL, top, WALL, side),
             "traveller": (right + WALL, (top + bottom) / 2, WALL / 2, WALL / 2)}
    page["boxes"] += [{"id": name, **dict(zip(("x", "y", "width", "height"), rect))} for name, rect in rects.items()]


def add_detour(page: Any) -> None:
    """A line that takes a needless turn, so that Reroute All is sure to change the chart."""
    left, top, _, _ = extents_of(page)
    route = [[left, top - 20], [left, top - 80], [left + WALL, top - 80], [left + WALL, top - 20]]
    start, end = ({"x": x, "y": y} for x, y in (route[0], route[-1]))
    page["connectors"].append({"id": "detour", "from": start, "to": end, "route": route})


class Editing:
    def __init__(self, probed: Probed, path: Path, canvas: tuple[int, int, int, int]) -> None:
        self.probed, self.app, self.path, self.canvas = probed, probed.app, path, canvas
        self.page = read_page(path)
        self.left, self.top, self.right, self.bottom = extents_of(self.page)
        self.middle = (self.left + self.right) / 2, (self.top + self.bottom) / 2
        self.zoom = 1.0
        self.steps = sorted((box for box in self.page["boxes"] if "text" in box), key=self._distance_from_middle)
        self.box = self.steps[0]

    def _distance_from_middle(self, box: Any) -> float:
        return sum((a - b) ** 2 for a, b in zip(centre_of(box), self.middle))

    def on_screen(self, point: Point) -> Point:
        x, y, width, height = self.canvas
        return (x + width / 2 + (point[0] - self.middle[0]) * self.zoom,
                y + height / 2 + (point[1] - self.middle[1]) * self.zoom)

    def at_box(self, dx: float = 0, dy: float = 0) -> Point:
        x, y = self.on_screen(centre_of(self.box))
        return x + dx, y + dy

    def show_all(self) -> None:
        self.app.key("ctrl+9")
        self.zoom = min(MAX_FIT_ZOOM, (self.canvas[2] - 2 * FIT_MARGIN) / (self.right - self.left),
                        (self.canvas[3] - 2 * FIT_MARGIN) / (self.bottom - self.top))
        self.probed.rest()

    def show_middle(self) -> None:
        """At 100%, with nothing selected."""
        xdotool("key", "Escape", "Escape", "ctrl+9", "ctrl+0")
        self.zoom = 1
        self.probed.rest()

    def key(self, key: str) -> Cost:
        return self.probed.measure(lambda: xdotool("key", key))

    def action(self, name: str) -> Cost:
        return self.probed.measure(lambda: self.app.action(name))

    def change(self, action: str) -> Cost:
        """Up to the frame that shows the change, which another thread may make."""
        return self.probed.until(lambda: self.app.action(action), is_modified)

    def undo(self) -> Cost:
        if not is_modified(self.probed.turns()[-1]):
            raise RuntimeError("The input did not change the chart")
        cost = self.key("ctrl+z")
        if is_modified(self.probed.turns()[-1]):
            raise RuntimeError("One undo did not bring the chart back")
        return cost

    def drag(self, start: Point, end: Point, button: int = 1) -> Cost:
        """The cost of a frame. The longest stall includes that of the release."""
        self.app.move(*start)
        self.app.press(button)
        frame = self.probed.per_frame(lambda: self.probed.glide(start, end, N_STEPS))
        release = self.probed.measure(lambda: xdotool("mouseup", button))
        return Cost(frame.cpu, frame.wall, max(frame.stall, release.stall), frame.frames)


def drag_one(self: Editing) -> Rows:
    """Several boxes in turn, as the cost depends on what each one crosses."""
    costs = []
    self.show_middle()
    for box in self.steps[:N_BOXES_TRIED]:
        x, y = centre_of(box)
        end = x + copysign(240, self.middle[0] - x), y + copysign(150, self.middle[1] - y)
        costs.append(self.drag(self.on_screen((x, y)), self.on_screen(end)))
        self.undo()
        self.show_middle()
    yield "Drag one box, a frame", Cost(mean(cost.cpu for cost in costs), mean(cost.wall for cost in costs),
                                        max(cost.stall for cost in costs), 0)


def drag_with_all_in_view(self: Editing) -> Rows:
    self.show_all()
    yield "Redraw with all in view", self.action("win.show-grid")
    self.app.action("win.show-grid")
    reach = max(240 * self.zoom, N_STEPS)
    yield "Drag with all in view, a frame", self.drag(self.at_box(), self.at_box(reach, reach))
    self.undo()


def drag_many(self: Editing) -> Rows:
    """A band across the middle rows selects them."""
    self.show_all()
    margin = FIT_MARGIN / 4 / self.zoom
    half = min((self.bottom - self.top) * N_DRAGGED / len(self.page["boxes"]), self.bottom - self.top) / 2
    half += min(margin, self.box["height"])
    corners = (self.left - margin, self.middle[1] - half), (self.right + margin, self.middle[1] + half)
    yield "Rubber band, a frame", self.drag(self.on_screen(corners[0]), self.on_screen(corners[1]))
    self.app.key("ctrl+0")
    self.zoom = 1
    yield "Drag 500 boxes, a frame", self.drag(self.at_box(), self.at_box(90, 60))
    moved = sum(a["x"] != b["x"] for a, b in zip(self.page["boxes"], self.app.save(self.path)["pages"][0]["boxes"]))
    if moved < 0.7 * min(N_DRAGGED, len(self.page["boxes"])):
        raise RuntimeError(f"Only {moved} boxes were dragged")
    self.app.key("ctrl+z")
    self.app.save(self.path)
    self.show_all()
    end = self.at_box(N_STEPS, min(2 * half * self.zoom, self.canvas[3] / 4))
    yield "Drag 500 onto others, a frame", self.drag(self.at_box(), end)
    self.undo()


def look_around(self: Editing) -> Rows:
    self.show_middle()
    start, end = (self.on_screen((self.middle[0] + reach, self.middle[1] + reach)) for reach in (-180, 180))
    yield "Hover, a frame", self.probed.per_frame(lambda: self.probed.glide(start, end, N_STEPS))
    yield "Pan, a frame", self.drag(end, start, button=2)
    self.show_middle()
    wheel = [word for button in (5, 4) for word in ("click", "--repeat", N_STEPS // 2, "--delay", 30, button)]
    yield "Zoom out and in, a frame", self.probed.per_frame(
        lambda: xdotool("keydown", "ctrl", *wheel, "keyup", "ctrl"))
    self.show_all()
    yield "Pan with all in view, a frame", self.drag(end, start, button=2)


def type_text(self: Editing) -> Rows:
    self.show_middle()
    self.app.click(*self.at_box())
    self.app.key("Return", "End")
    yield "Typing, a key", self.probed.measure(lambda: xdotool("type", "--delay", 60, TYPED)).each(len(TYPED))
    self.app.key("Escape")
    self.undo()


def small_edits(self: Editing) -> Rows:
    self.show_middle()
    self.app.move(*self.at_box())
    yield "Select one box", self.probed.measure(lambda: xdotool("click", 1))
    yield "Nudge one box", self.key("Right")
    yield "Undo one edit", self.undo()
    yield "Add a step", self.key("ctrl+Right")
    self.app.key("Escape")
    self.undo()
    self.show_middle()
    self.app.move(*self.at_box())
    target = next(box for box in self.steps if abs(box["x"] - self.box["x"]) > self.box["width"])
    port = self.at_box(self.box["width"] / 2, 0)
    yield "Draw a connector, a frame", self.drag(port, self.on_screen(centre_of(target)))
    self.undo()


def find(self: Editing) -> Rows:
    self.show_middle()
    self.app.key("ctrl+f")
    self.probed.rest()
    yield "Find", self.probed.measure(lambda: xdotool("type", "--delay", 0, "order\n"))
    self.app.key("ctrl+h", "ctrl+a")
    self.app.type("e")
    self.probed.rest()
    yield "Replace in every box", self.probed.until(lambda: xdotool("key", "alt+a"), is_modified, after_pause=True)
    self.app.key("Escape")
    self.undo()


def change_everything(self: Editing) -> Rows:
    self.show_middle()
    yield "Select all", self.key("ctrl+a")
    yield "Restyle all", self.change("win.dash::dashed")
    self.undo()
    yield "Make all bold", self.change("win.bold")
    self.undo()
    yield "Make all lines diagonal", self.change("win.routing::diagonal")
    self.undo()
    yield "Nudge all", self.change("win.nudge-right")
    self.undo()
    yield "Delete all", self.change("win.delete")
    yield "Undo the deletion", self.undo()


def copy_and_paste(self: Editing) -> Rows:
    self.show_middle()
    self.app.key("ctrl+a")
    self.probed.rest()
    yield "Copy all", self.probed.measure(lambda: xdotool("key", "ctrl+c"), paints=False)
    self.app.key("Delete")
    self.app.save(self.path)
    yield "Paste all", self.change("win.paste")
    self.app.key("ctrl+z", "ctrl+z")
    self.probed.rest()
    self.app.save(self.path)


def change_theme(self: Editing) -> Rows:
    self.show_middle()
    yield "Change the theme", self.change("win.theme::warm")
    self.undo()


def reroute(self: Editing) -> Rows:
    self.show_middle()
    yield "Reroute All", self.change("win.reroute-all")
    self.undo()


def send(self: Editing) -> Rows:
    def send_to(place: Point) -> Cost:
        self.app.key("m")
        self.app.move(*place)
        self.probed.rest()
        return self.probed.measure(lambda: xdotool("click", 1))

    north, west, traveller = (centre_of(next(box for box in self.page["boxes"] if box["id"] == name))
                              for name in ("north", "west", "traveller"))
    self.show_middle()
    self.show_all()
    self.app.click(*self.on_screen(traveller))
    yield "Send To, across the chart", send_to(self.on_screen((north[0], self.bottom - WALL / 2)))
    self.undo()
    yield "Send To, unreachable", send_to(self.on_screen((north[0], west[1])))
    if is_modified(self.probed.turns()[-1]):
        raise RuntimeError("The box got into the closed room")


def write(self: Editing) -> Rows:
    self.show_middle()
    self.app.click(*self.at_box())
    self.app.key("Right")
    self.probed.rest()
    yield "Draft write", self.probed.until_written(
        lambda: None, lambda: next(self.probed.home.glob(".local/state/**/*.flowline"), None))
    yield "Save", self.probed.until(lambda: xdotool("key", "ctrl+s"), lambda turn: not is_modified(turn))
    self.app.key("Left")
    self.app.save(self.path)


def export(self: Editing) -> Rows:
    self.show_middle()
    self.app.key("ctrl+e", "Return")
    self.app.wait(lambda: self.app.title() == "Export Chart", "the file chooser")
    picture = self.path.with_suffix(".svg")
    self.probed.rest()
    yield "Export SVG", self.probed.until_written(lambda: xdotool("key", "Return"),
                                                  lambda: picture.exists() and picture)
    picture.unlink()


def arrange(self: Editing) -> Rows:
    self.show_middle()
    yield "Arrange", self.change("win.arrange::down")
    self.undo()


def idle_turns(self: Editing, seconds: float) -> int:
    """How often the main loop wakes with a box selected and the pointer on it."""
    self.show_middle()
    self.app.click(*self.at_box())
    time.sleep(seconds)
    before = len(self.probed.turns())
    time.sleep(seconds)
    return len(self.probed.turns()) - before


# Each with words from the names of its rows.
GROUPS: tuple[tuple[str, Callable[[Editing], Rows]], ...] = (
    ("drag one box", drag_one),
    ("redraw, drag with all in view", drag_with_all_in_view),
    ("rubber band, drag 500 boxes", drag_many),
    ("hover, pan, zoom", look_around),
    ("typing", type_text),
    ("select one, nudge one, undo one, add a step, draw a connector", small_edits),
    ("find, replace", find),
    ("select all, restyle all, make all bold, diagonal, nudge, delete all, undo", change_everything),
    ("copy all, paste all", copy_and_paste),
    ("change the theme", change_theme),
    ("reroute all", reroute),
    ("send to", send),
    ("draft write, save", write),
    ("arrange", arrange),
    ("export", export),
)
