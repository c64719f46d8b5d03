"""Times Flowline through the interfaces that users call, and prints Markdown. Exits 1 if a target is missed."""

import argparse
import os
import platform
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import command_line
import corpus
import routing
import window
from charts import Charts
from report import Report
from setting import ROOT, Setting

SECTIONS = {
    "start": window.start,
    "window": window.features,
    "memory": window.memory,
    "dia": command_line.against_dia,
    "formats": command_line.formats,
    "corpus": corpus.run,
    "libavoid": routing.against_libavoid,
    "routing": routing.growth,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; all by default")
    parser.add_argument("--build", type=Path, default=ROOT / "_build", help="an optimised build folder")
    parser.add_argument("--row", default="", help="only the rows of `window` and `formats` that match this pattern")
    parser.add_argument("--sizes", type=int, nargs="+", default=[30, 1000, 10000], help="numbers of boxes")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="a fresh one by default")
    parser.add_argument("--corpus", type=Path, help="a folder of real charts")
    parser.add_argument("--libavoid", type=Path, help="a folder in which `npm install libavoid-js@0.5.0` was run")
    arguments = parser.parse_args()
    for name in set(arguments.sections) - set(SECTIONS):
        parser.error(f"there is no section {name}")
    return arguments


def describe_machine() -> str:
    processor = Path("/proc/cpuinfo").read_text().partition("model name")[2].partition("\n")[0].strip("\t: ")
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    gtk = subprocess.check_output(["pkg-config", "--modversion", "gtk4"], text=True).strip()
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    return f"{os.cpu_count()} cores of {processor or platform.machine()}, {memory:.0f} GiB, {system}, GTK {gtk}."


def main() -> int:
    arguments = parse_arguments()
    build = arguments.build.resolve()
    report = Report()
    subprocess.run(["ninja", "-C", build, "src/ui/flowline", "src/cli/flowline-cli", "tests/bench/bench-routing",
                    "tests/bench/empty-window", "tests/bench/probe.so"], check=True, stdout=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="flowline-bench-") as folder:
        setting = Setting(build, Path(folder), arguments.seed, sorted(arguments.sizes), arguments.row,
                          arguments.corpus, arguments.libavoid)
        charts = Charts(setting)
        for name in arguments.sections or SECTIONS:
            with report.attempt(f"The section `{name}`"):
                SECTIONS[name](setting, charts, report)
    print(f"{describe_machine()} Seed {arguments.seed}.\n\n{report}")
    return 0 if report.all_met() else 1


if __name__ == "__main__":
    sys.exit(main())
