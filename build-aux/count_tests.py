"""Print how many test cases passed and failed in the Meson build folders given."""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def count(result: str, output: str) -> Counter[str]:
    """The cases of one test program, from its TAP or unittest lines; one that prints none is one case."""
    cases: Counter[str] = Counter()
    for line in re.findall(r"^(?:not )?ok\b.*", output, re.MULTILINE):
        cases["failed" if line.startswith("not") else "skipped" if "# SKIP" in line else "passed"] += 1
    for verdict in re.findall(r"^test_.* \.\.\. (ok|skipped|FAIL|ERROR)", output, re.MULTILINE):
        cases[{"ok": "passed", "skipped": "skipped"}.get(verdict, "failed")] += 1
    if result not in ("OK", "SKIP"):
        cases["failed"] = max(cases["failed"], 1)
    return cases or Counter(["passed" if result == "OK" else "skipped"])


def main() -> None:
    total: Counter[str] = Counter()
    for folder in sys.argv[1:]:
        with Path(folder, "meson-logs", "testlog.json").open(encoding="utf-8") as log:
            for program in map(json.loads, log):
                total += count(program["result"], program.get("stdout", "") + program.get("stderr", ""))
    if total["skipped"]:
        print(f"{total['skipped']} skipped")
    print(f"{total['passed']} passed, {total['failed']} failed")


if __name__ == "__main__":
    main()
