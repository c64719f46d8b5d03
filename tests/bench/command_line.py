"""Whole runs of flowline-cli."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import median

from charts import PNG_OPTIONS, Charts
from report import Report, numbers
from setting import Setting

INPUTS = ("flowline", "drawio", "dia", "svg", "png", "mmd", "dot")
OUTPUTS = ("flowline", "svg", "png", "pdf", "drawio", "mmd")
# The output, the boxes, how many times faster than Dia it should be, and the runs of each.
DIA_TARGETS = (("svg", 30, 8, 9), ("svg", 300, 5, 7), ("svg", 3000, 3, 5), ("png", 300, 4, 5))
CHILDREN_FIELDS = slice(13, 15)  # cutime and cstime in /proc/PID/stat, counted from after the name


@dataclass(frozen=True)
class Run:
    wall_ms: float
    cpu_ms: float  # without that of child processes, such as Graphviz


def run(command: Sequence[str | Path]) -> Run:
    with tempfile.TemporaryFile() as errors:
        start = time.monotonic()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        wall = time.monotonic() - start
        ticks = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[CHILDREN_FIELDS]
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            raise RuntimeError(f"{command} failed: {errors.read().decode()}")
    children = sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
    return Run(wall * 1e3, (usage.ru_utime + usage.ru_stime - children) * 1e3)


def run_with_memory(setting: Setting, command: Sequence[str | Path]) -> tuple[float, float]:
    """Wall ms, and the peak MB of the program or of Graphviz. A child of Python would inherit Python's peak."""
    log = setting.scratch / "peak"
    wall_ms = run(["time", "--format=%M", "--output", log, *command]).wall_ms
    return wall_ms, int(log.read_text()) / 1024


def formats(setting: Setting, charts: Charts, report: Report) -> None:
    cells: dict[tuple[int, str], dict[str, str]] = {}
    times: dict[str, dict[int, float]] = {}
    peaks: dict[str, dict[int, float]] = {}
    for size, source, output in product(setting.sizes, INPUTS, OUTPUTS):
        row = f"{source} to {output}"
        if not setting.wants(row):
            continue
        command = setting.export(charts.saved(size, source), setting.scratch / f"out.{output}",
                                 *(PNG_OPTIONS if output == "png" else ()))
        wall_ms, peak = run_with_memory(setting, command)
        cells.setdefault((size, source), {})[output] = numbers(wall_ms, peak)
        peaks.setdefault(row, {})[size] = peak
        times.setdefault(row, {})[size] = run(command).cpu_ms
    report.add_table("Command line: wall ms / peak MB", ["Boxes", "From", *(f"To {output}" for output in OUTPUTS)],
                     [[f"{size:,}", source, *(cell.get(output, "") for output in OUTPUTS)]
                      for (size, source), cell in cells.items()])
    report.growth("command line, CPU time without Graphviz", times)
    report.growth("command line, memory", peaks)


def against_dia(setting: Setting, charts: Charts, report: Report) -> None:
    if not shutil.which("dia"):
        return report.skip("dia", "Dia")
    rows = []
    for output, size, target, n_runs in DIA_TARGETS:
        files = [setting.scratch / f"{name}.{output}" for name in ("flowline", "dia")]
        commands = (setting.export(charts.scene(size), files[0]), ["dia", "-e", files[1], charts.saved(size, "dia")])
        turns = [[run(command) for command in commands] for _ in range(n_runs)]
        walls = [median(process.wall_ms for process in runs) for runs in zip(*turns)]
        cpus = [median(process.cpu_ms for process in runs) for runs in zip(*turns)]
        sizes = [file.stat().st_size / 1024 for file in files]
        name = f"{output.upper()} export, {size:,} boxes"
        rows.append([name, *map(numbers, cpus, walls, sizes)])
        report.at_least(f"{name}: faster than Dia", walls[1] / walls[0], target)
        if output == "png":
            report.at_most(f"{name}: file size against Dia's", sizes[0] / sizes[1], 2)
    report.add_table("Against Dia: CPU ms / wall ms / KB",
                     ["Whole process", "Flowline, with routing", "`dia -e`"], rows)
