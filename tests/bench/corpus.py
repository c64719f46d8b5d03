"""Real charts, through the command line and the window."""

from math import ceil
from pathlib import Path
from statistics import median

import command_line
from charts import Charts
from probed import launch
from report import Report, numbers
from setting import Setting
from window import open_chart

N_OPENED = 5  # of each folder: the largest, and others spread down to the smallest


def time_opening(setting: Setting, path: Path) -> float:
    with launch(setting) as probed:
        return open_chart(probed, path).wall


def run(setting: Setting, charts: Charts, report: Report) -> None:
    if not setting.corpus:
        return report.skip("corpus", "--corpus")
    rows = []
    for folder in sorted(path for path in setting.corpus.resolve().iterdir() if path.is_dir()):
        files = sorted((path for path in folder.rglob("*") if path.is_file()), key=lambda path: -path.stat().st_size)
        walls = [[time_opening(setting, file) for file in files[::ceil(len(files) / N_OPENED)]]]
        walls += [[command_line.run(setting.export(file, setting.scratch / f"out.{output}")).wall_ms for file in files]
                  for output in command_line.OUTPUTS]
        rows.append([folder.name, str(len(files)), *(numbers(median(times), max(times)) for times in walls)])
    report.add_table("Real charts: wall ms, median / worst",
                     ["Folder", "Files", "Open", *(f"To {output}" for output in command_line.OUTPUTS)], rows)
