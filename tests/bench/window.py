"""The real window under Xvfb, driven by real input."""

from pathlib import Path
from statistics import median

import editing
from charts import Charts, read_page, write_page
from probed import Cost, Probed, launch
from report import Report, number, numbers
from setting import Setting

N_STARTS = 11
SMALL, LARGE = 100, 10000  # the sizes that the targets for a drag compare
FRAME_MS = 1000 / 60
MAX_STALL_MS = 100
IDLE_SECONDS = 3.5  # GTK hides the focus ring three seconds after a key
DRAG, REDRAW, FAR_DRAG = "Drag one box, a frame", "Redraw with all in view", "Drag with all in view, a frame"
RENDERERS = {"cairo": {}, "GL": {"GSK_RENDERER": "gl", "GDK_DEBUG": "", "GDK_DISABLE": ""}}


def first_frame(probed: Probed, title: str) -> tuple[float, float]:
    """CPU and wall time from the launch to the first frame with this title."""
    turn = probed.wait_for_turn(0, lambda turn: turn.frames and title in turn.title)
    return turn.process_cpu, turn.end - probed.launched


def start(setting: Setting, charts: Charts, report: Report) -> None:
    chart = charts.saved(30)
    empty_runs, editor_runs = [], []
    for _ in range(N_STARTS):
        with launch(setting, program="tests/bench/empty-window") as probed:
            empty_runs.append(first_frame(probed, "Empty"))
        with launch(setting, chart) as probed:
            editor_runs.append(first_frame(probed, chart.stem))
    empty, editor = ([median(times) for times in zip(*runs)] for runs in (empty_runs, editor_runs))
    report.add_table("Start to first frame", ["Program", "CPU ms / wall ms"],
                     [["An empty libadwaita window", numbers(*empty)], ["Flowline with 30 boxes", numbers(*editor)]])
    report.at_most("Start to first frame, 30 boxes, against an empty window", editor[1] / empty[1], 1.5)


def open_chart(probed: Probed, path: Path) -> Cost:
    return probed.until(lambda: probed.app.action(f"app.open-uri::{path.as_uri()}"),
                        lambda turn: turn.frames and path.stem in turn.title)


def find_canvas(setting: Setting) -> tuple[int, int, int, int]:
    """In a window of its own, as being inspected makes a window keep its accessible objects up to date."""
    with launch(setting) as probed:
        x, y, width, height = probed.app.extents("Canvas")
    return x, y, width, height


def edit_chart(setting: Setting, charts: Charts, size: int, canvas: tuple[int, int, int, int],
               costs: dict[str, dict[int, Cost]], wakes: dict[str, float]) -> None:
    page = read_page(charts.saved(size))
    editing.add_closed_room(page)
    editing.add_detour(page)
    path = write_page(setting.scratch / "edited.flowline", page)
    groups = [group for words, group in editing.GROUPS if setting.wants(words)]
    with launch(setting) as probed:
        costs.setdefault("Open", {})[size] = open_chart(probed, path)
        session = editing.Editing(probed, path, canvas)
        for group in groups if size in setting.sizes else [editing.drag_one]:
            for row, cost in group(session):
                costs.setdefault(row, {})[size] = cost
        if size == setting.sizes[-1] and setting.wants("idle"):
            wakes[f"{size:,} boxes"] = editing.idle_turns(session, IDLE_SECONDS)


def features(setting: Setting, charts: Charts, report: Report) -> None:
    canvas = find_canvas(setting)
    costs: dict[str, dict[int, Cost]] = {}
    wakes: dict[str, float] = {}
    for size in sorted({*setting.sizes, *([SMALL] if LARGE in setting.sizes and setting.wants("drag one") else [])}):
        with report.attempt(f"The window with {size:,} boxes"):
            edit_chart(setting, charts, size, canvas, costs, wakes)
    report.add_table("Window: CPU ms / wall ms / longest stall in ms",
                     ["Action", *(f"{size:,} boxes" for size in setting.sizes)],
                     [[row, *(str(cost.get(size, "")) for size in setting.sizes)] for row, cost in costs.items()])
    judge(costs, report)
    report.each_at_most("Turns of the main loop while idle", wakes, 0, "")


def judge(costs: dict[str, dict[int, Cost]], report: Report) -> None:
    large = {row: cost[LARGE] for row, cost in costs.items() if LARGE in cost}
    if DRAG in large:
        report.at_most("Drag frame, 10,000 boxes against 100", large[DRAG].cpu / costs[DRAG][SMALL].cpu, 1.5)
        report.at_most("Drag frame, 10,000 boxes: half a 60 Hz frame", large[DRAG].cpu, round(FRAME_MS / 2, 1), " ms")
    if FAR_DRAG in large:
        report.at_most("Drag frame with 10,000 boxes in view, against a full redraw",
                       large[FAR_DRAG].cpu / large[REDRAW].cpu, 0.1)
    report.growth("window, CPU time", {row: {size: each.cpu for size, each in cost.items() if size != SMALL}
                                       for row, cost in costs.items()})
    report.each_at_most("Longest stall of the window",
                        {row: max(each.stall for each in cost.values()) for row, cost in costs.items()},
                        MAX_STALL_MS, " ms")


def memory(setting: Setting, charts: Charts, report: Report) -> None:
    rows = []
    for name, env in RENDERERS.items():
        with launch(setting, **env) as probed:
            probed.rest()
            empty = probed.resident_mb()
        above = {}
        for size in setting.sizes:
            with launch(setting, charts.saved(size), **env) as probed:
                first_frame(probed, charts.saved(size).stem)
                probed.rest()
                probed.app.key("ctrl+0", "ctrl+minus", "ctrl+minus", "ctrl+minus", "ctrl+minus", "ctrl+9")
                probed.rest()
                above[size] = probed.resident_mb() - empty
        rows.append([name, number(empty), *map(number, above.values())])
        if LARGE in above:
            report.at_most(f"Memory for 10,000 boxes, {name} renderer", above[LARGE], 100, " MB")
    report.add_table("Resident memory in MB, after opening and zooming",
                     ["Renderer", "Empty window", *(f"More for {size:,} boxes" for size in setting.sizes)], rows)
