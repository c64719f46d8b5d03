"""Window tests: derive from WindowTest and call main(). Run as `test_NAME.py BUILD_FOLDER [PART_OF_A_NAME]`."""

import json
import os
import sys
import unittest
from pathlib import Path

from app import App
from desktop import Desktop

# For tests that reach GTK's own leaks, whose frames lie too deep to suppress.
NO_LEAK_CHECK = {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"}


def box(key, x, y, text="", **fields):
    return {"id": key, "x": x, "y": y, "width": 140, "height": 60, "text": text, **fields}


def connector(key, start, end, **fields):
    return {"id": key, "from": {"box": start}, "to": {"box": end}, **fields}


def by_text(document):
    """The first page's boxes by their text, and its connectors by the texts of their ends."""
    page = document["pages"][0]
    texts = {item["id"]: item.get("text", "") for item in page["boxes"]}
    return ({texts[item["id"]]: item for item in page["boxes"]},
            {(texts[item["from"]["box"]], texts[item["to"]["box"]]): item for item in page["connectors"]})


class WindowTest(unittest.TestCase):
    """Each test has an empty home folder, self.home, which is also the program's working folder."""

    desktop = None
    build = None

    def setUp(self):
        self.home, self.env = self.desktop.new_home()

    def launch(self, *arguments, **env):
        """Starts the editor. The test fails if it crashes or warns."""
        app = App(self.desktop, self.build / "src/ui/flowline", arguments, {**self.env, **env}, self.home)
        self.addCleanup(self._end, app)
        return app

    def _end(self, app):
        app.kill()
        output = app.output()
        app.log.close()
        self.assertIn(app.process.returncode, (0, -9), output)

    def write_chart(self, boxes=(), connectors=(), name="chart.flowline"):
        page = {"name": "Page 1", "boxes": list(boxes), "connectors": list(connectors)}
        path = self.home / name
        path.write_text(json.dumps({"format": "flowline", "version": 1, "pages": [page]}))
        return path

    def open_chart(self, *items, **env):
        """Returns the editor, once it shows a chart of these boxes and connectors, and the chart's path."""
        path = self.write_chart(*items)
        app = self.launch(path, **env)
        app.wait(lambda: app.title().startswith(path.name), "the chart")
        return app, path


def main():
    """Runs the calling module's tests and reports in TAP."""
    wanted = sys.argv[2] if len(sys.argv) > 2 else ""
    suites = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    tests = [test for suite in suites for test in suite if wanted in test.id()]
    failed = not tests
    print(f"1..{len(tests)}", flush=True)
    with Desktop() as WindowTest.desktop:
        WindowTest.build = Path(sys.argv[1]).resolve()
        for number, test in enumerate(tests, 1):
            result = unittest.TestResult()
            test.run(result)
            for _, trace in result.errors + result.failures:
                print("\n".join("# " + line for line in trace.splitlines()))
            skip = "".join(f" # SKIP {reason}" for _, reason in result.skipped)
            verdict = "ok" if result.wasSuccessful() else "not ok"
            print(f"{verdict} {number} {test.id().split('.')[-1]}{skip}", flush=True)
            failed |= not result.wasSuccessful()
    sys.exit(failed)
