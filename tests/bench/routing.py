"""The router, through bench-routing."""

import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from charts import Charts, read_page, write_page
from report import Report, numbers
from setting import TOOLS, Setting

# The scene, how many times faster routing all and a drag step should be, and the steps that libavoid is given.
PEER_TARGETS = (("flow", 100, 20, 100, 190), ("scatter", 100, 10, 50, 190), ("flow", 1000, 200, 5000, 3))
N_RUNS = 5
COLUMNS = "route all / median step / worst step, in ms"


@dataclass(frozen=True)
class Times:
    all: float
    steps: list[float]

    def __str__(self) -> str:
        return numbers(self.all, median(self.steps), max(self.steps))


def route(setting: Setting, program: Sequence[str | Path], scene: Path, moves: Path) -> Times:
    output = subprocess.run([*program, scene, moves, setting.scratch / "routed.flowline"], cwd=setting.libavoid,
                            check=True, stdout=subprocess.PIPE).stdout
    times = json.loads(output)
    return Times(times["full_ms"], times["move_ms"])


def route_here(setting: Setting, scene: Path, moves: Path) -> Times:
    """Each time is the median of several runs."""
    runs = [route(setting, [setting.build / "tests/bench/bench-routing"], scene, moves) for _ in range(N_RUNS)]
    return Times(median(run.all for run in runs), [median(step) for step in zip(*(run.steps for run in runs))])


def moves_of(scene: Path) -> Path:
    return scene.with_suffix(".moves.json")


def against_libavoid(setting: Setting, charts: Charts, report: Report) -> None:
    if not setting.libavoid:
        return report.skip("libavoid", "--libavoid")
    rows = []
    for kind, size, all_target, step_target, n_steps in PEER_TARGETS:
        scene, name, few = charts.scene(size, kind), f"`{kind} {size}`", setting.scratch / "few-moves.json"
        few.write_text(json.dumps(json.loads(moves_of(scene).read_text())[:n_steps]))
        ours = route_here(setting, scene, moves_of(scene))
        peer = route(setting, ["node", TOOLS / "libavoid_peer.mjs"], scene, few)
        rows.append([name, str(ours), str(peer)])
        report.at_least(f"Route all, {name}: faster than libavoid", peer.all / ours.all, all_target)
        report.at_least(f"Drag step, {name}: faster than libavoid", median(peer.steps) / median(ours.steps),
                        step_target)
    report.add_table(f"Against libavoid: {COLUMNS}", ["Scene", "Flowline", "libavoid"], rows)


def with_diagonals(scene: Path) -> Path:
    page = read_page(scene)
    for connector in page["connectors"]:
        connector["routing"] = "diagonal"
    return write_page(scene.with_name("diagonal.flowline"), page)


def with_long_connector(scene: Path) -> tuple[Path, Path]:
    """Joins the first box to the last, and drags the first."""
    page, moves = read_page(scene), scene.with_name("long.moves.json")
    first, last = page["boxes"][0]["id"], page["boxes"][-1]["id"]
    page["connectors"].append({"id": "long", "from": {"box": first}, "to": {"box": last}})
    moves.write_text(json.dumps([[first, -5, -3]] * 10))
    return write_page(scene.with_name("long.flowline"), page), moves


def growth(setting: Setting, charts: Charts, report: Report) -> None:
    scenes = charts.scene(1000), charts.scene(10000), charts.scene(100, "scatter")
    small, large, square = (route_here(setting, scene, moves_of(scene)) for scene in scenes)
    diagonal = route_here(setting, with_diagonals(scenes[2]), moves_of(scenes[2]))
    spanning = route_here(setting, *with_long_connector(scenes[1]))
    report.add_table(f"Routing: {COLUMNS}", ["Scene", "Flowline"], [
        ["`flow 1000`", str(small)], ["`flow 10000`", str(large)],
        ["`flow 10000`, dragging the end of a connector from corner to corner", str(spanning)],
        ["`scatter 100`", str(square)], ["`scatter 100`, all diagonal", str(diagonal)]])
    report.growth("routing", {"route all": {1000: small.all, 10000: large.all}})
    report.at_most("Routing a drag step, 10,000 boxes against 1,000", median(large.steps) / median(small.steps), 2)
    report.each_at_most("Diagonal against orthogonal routing, `scatter 100`", {
        "route all": diagonal.all / square.all, "drag step": median(diagonal.steps) / median(square.steps)}, 5)
