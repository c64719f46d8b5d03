"""Scores the hard cases and generated scenes. Run as `test_quality.py BENCH_ROUTING CLI [TEST...]`."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from judge_routes import judge

HERE = Path(__file__).resolve().parent
BENCH, CLI = (Path(sys.argv.pop(1)).resolve() for _ in range(2))
# A scene, its crossings and cost from tools/libavoid_peer.mjs --few-crossings, and the share of that cost to beat.
LIBAVOID = [
    ("flow", 300, 1, 43, 105920, 0.95),
    ("flow", 300, 6, 22, 90307, 0.95),
    ("scatter", 100, 1, 63, 73685, 0.98),
    ("scatter", 100, 8, 53, 77428, 0.98),
    ("scatter", 100, 20, 45, 71446, 0.98),
    ("scatter", 100, 29, 35, 70101, 0.98),
]


class Quality(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def reroute(self, path):
        output = self.folder / "rerouted.flowline"
        subprocess.run([CLI, "export", path, "--reroute", "-o", output], check=True)
        return judge([output], verbose=True)

    def generate(self, kind, size, seed):
        stem = self.folder / "scene"
        subprocess.run([sys.executable, "-B", HERE.parent / "tools/make_scene.py", kind, str(size), str(seed), stem],
                       check=True)
        return stem.with_suffix(".flowline"), stem.with_suffix(".moves.json")

    def drag(self, scene, moves):
        output = self.folder / "dragged.flowline"
        subprocess.run([BENCH, scene, moves, output], check=True, stdout=subprocess.DEVNULL)
        return output

    def assert_sound(self, score):
        self.assertGreater(score["connectors"], 0)
        self.assertEqual((score["faults"], score["overlaps"]), (0, 0))

    def test_hard_cases(self):
        scores = {path.stem: self.reroute(path) for path in HERE.glob("cases/*.flowline")}
        for name, score in scores.items():
            with self.subTest(name):
                self.assert_sound(score)
                self.assertTrue(score["crossings"] == 0 or name == "dense")
        self.assertEqual(scores["nearly-aligned"]["bends"], 0)

    def test_generated_scenes_beat_libavoid(self):
        for kind, size, seed, crossings, cost, share in LIBAVOID:
            with self.subTest(f"{kind} {size} {seed}"):
                score = self.reroute(self.generate(kind, size, seed)[0])
                self.assert_sound(score)
                self.assertLessEqual(score["crossings"], crossings)
                self.assertLessEqual(score["cost"], share * cost)

    def test_dragging_leaves_routes_as_good_as_fresh_ones(self):
        for kind, size, seed in [(kind, size, seed) for kind, size in (("flow", 300), ("scatter", 100))
                                 for seed in range(4)]:
            with self.subTest(f"{kind} {size} {seed}"):
                dragged = self.drag(*self.generate(kind, size, seed))
                score = judge([dragged], verbose=True)
                self.assert_sound(score)
                self.assertLessEqual(score["cost"], 1.02 * self.reroute(dragged)["cost"])

    def test_a_connector_across_a_large_chart_follows_a_drag(self):
        scene, moves = self.generate("flow", 2000, 1)
        chart = json.loads(scene.read_text())
        chart["pages"][0]["connectors"].append({"id": "long", "from": {"box": "b0"}, "to": {"box": "b1999"}})
        scene.write_text(json.dumps(chart))
        moves.write_text(json.dumps([["b0", -9, -7]] * 20 + [["b1999", 11, 3]] * 20))
        self.assert_sound(judge([self.drag(scene, moves)], verbose=True))


if __name__ == "__main__":
    unittest.main(verbosity=2)
