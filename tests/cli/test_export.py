"""Runs flowline-cli as a user would. Run as `test_export.py PROGRAM [TEST...]`."""

import json
import os
import re
import resource
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = ROOT / "tests/fuzz/seeds/flowline/every-field.flowline"
SCHEMA = json.loads((ROOT / "docs/flowline.schema.json").read_text())
PROGRAM = Path(sys.argv.pop(1)).resolve()
LIBRARIES = subprocess.run(["ldd", PROGRAM], capture_output=True, text=True, check=True).stdout
SANITIZED = b"__asan_init" in PROGRAM.read_bytes()


def box(key, x=0, y=0, **fields):
    return {"id": key, "x": x, "y": y, "width": 120, "height": 60, **fields}


def chart(boxes, **fields):
    return json.dumps({"format": "flowline", "version": 1, "pages": [{"boxes": boxes, **fields}]})


def cap_memory():
    if not SANITIZED:  # ASan reserves terabytes of addresses.
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


class ExportTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run_cli(self, *arguments, status=0, **options):
        result = subprocess.run([PROGRAM, *arguments], capture_output=True, cwd=self.folder, preexec_fn=cap_memory,
                                **options)
        self.assertEqual(result.returncode, status, f"{arguments}: {result.stderr.decode()}")
        return result.stderr.decode() if status else result.stdout

    def convert(self, source, name="flowline", *arguments, **options):
        return self.run_cli("export", source, "-o", "-", "--format", name, *arguments, **options)

    def test_help_and_version(self):
        self.assertRegex(self.run_cli("--version").decode(), r"^flowline-cli \d+\.\d+")
        self.assertNotIn("gtk", LIBRARIES)
        options = re.findall(r"--[a-z-]+", self.run_cli("--help").decode())
        self.assertIn("--reroute", options)
        for path in ("docs/command-line.md", "data/flowline-cli.1", "data/flowline-cli.bash"):
            text = (ROOT / path).read_text().replace("\\-", "-")
            self.assertEqual([option for option in options if option not in text], [], path)

    def test_bad_usage(self):
        self.write("a.flowline", chart([]))
        for arguments in ("", "import", "export", "export a.flowline", "export -o a.svg", "export a.flowline -o a.xyz",
                          "export a.flowline -o -", "export a.flowline -o a.svg --format xyz",
                          "export a.flowline -o a.svg --page 0", "export a.flowline -o a.svg --scale 0",
                          "export a.flowline -o a.svg --scale nan", "export a.flowline -o a.svg --what",
                          "export a.flowline b.flowline -o a.svg", "export a.flowline b/a.dot -o out/ -f svg"):
            self.assertIn("--help", self.run_cli(*arguments.split(), status=2))
        self.assertEqual(os.listdir(self.folder), ["a.flowline"])

    def test_pages(self):
        self.assertEqual(len(json.loads(self.convert(SAMPLE))["pages"]), 2)
        pages = json.loads(self.convert(SAMPLE, "flowline", "--page", "2"))["pages"]
        self.assertEqual([page["name"] for page in pages], ["Empty"])
        self.assertIn("has 2 pages", self.convert(SAMPLE, "svg", "--page", "3", status=1))

    def test_standard_input(self):
        self.assertEqual(self.convert("-", input=SAMPLE.read_bytes()), self.convert(SAMPLE))
        self.assertIn(b">Hello<", self.convert("-", "svg", "--input-format", "mmd", input=b"graph TD\nHello"))
        self.assertIn("standard input", self.convert("-", input=b"{", status=1))

    def test_a_bad_input_does_not_stop_the_others(self):
        inputs = [self.write("bad.flowline", "{"), self.write("good.v2.flowline", chart([box("a")]))]
        self.assertIn("bad.flowline", self.run_cli("export", *inputs, "-o", "new/folder", "-f", "svg", status=1))
        self.assertEqual(os.listdir(self.folder / "new/folder"), ["good.v2.svg"])

    def test_an_input_is_not_overwritten_by_less(self):
        for name, arguments in (("drawio", []), ("svg", []), ("flowline", ["--page", "1"])):
            content = self.convert(SAMPLE, name, "--embed")
            path = self.write(f"a.{name}", content)
            for output in (path, "./"):
                self.assertIn("its own export", self.run_cli("export", path, "-o", output, "-f", name, *arguments,
                                                             status=1))
            self.assertEqual(path.read_bytes(), content)
        self.run_cli("export", "a.flowline", "-o", "a.flowline", "--reroute")

    def test_routes_are_kept_unless_asked(self):
        detour = [[120, 30], [400, 30], [400, 230], [120, 230]]
        line = {"id": "c", "from": {"box": "a"}, "to": {"box": "b"}, "route": detour}
        path = self.write("a.flowline", chart([box("a"), box("b", 0, 200)], connectors=[line]))
        for arguments, route in (([], detour), (["--reroute"], [[60, 60], [60, 200]])):
            page = json.loads(self.convert(path, "flowline", *arguments))["pages"][0]
            self.assertEqual(page["connectors"][0]["route"], route)

    def test_saving_is_stable(self):
        saved = self.convert(SAMPLE)
        self.assertEqual(self.convert("-", input=saved), saved)

    def test_files_fit_the_schema(self):
        validator = jsonschema.Draft202012Validator(SCHEMA)
        self.assertFalse(validator.is_valid(json.loads(chart([box("a", shape="blob")]))))
        for path in [SAMPLE, *ROOT.glob("data/**/*.flowline"), *ROOT.glob("examples/*.flowline")]:
            validator.validate(json.loads(path.read_text()))
            validator.validate(json.loads(self.convert(path)))

    def test_the_schema_and_the_sample_have_the_same_fields(self):
        def names(value):
            children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
            return set(value if isinstance(value, dict) else []).union(*map(names, children))
        used = {name for name in names(json.loads(SAMPLE.read_text())) if not name.startswith("x_")}
        parts = [SCHEMA, *SCHEMA["$defs"].values()]
        self.assertEqual({name for part in parts for name in part.get("properties", [])}, used)

    def test_the_schema_has_every_shape(self):
        shapes = re.findall(r'^  \{ "([\w-]+)"', (ROOT / "src/model/fl-shape.c").read_text(), re.MULTILINE)
        self.assertCountEqual(SCHEMA["$defs"]["box"]["properties"]["shape"]["enum"], shapes)

    def test_ordinary_forms(self):
        clean, text = self.convert(SAMPLE), SAMPLE.read_text()
        forms = {"bom.flowline": "\ufeff" + text, "crlf.flowline": text.replace("\n", "\r\n"), "no extension": text,
                 "Café plan.FLOWLINE": text, "escaped.flowline": json.dumps(json.loads(text), indent="\t"),
                 "sorted.flowline": json.dumps(json.loads(text), sort_keys=True)}
        for name, content in forms.items():
            self.assertEqual(json.loads(self.convert(self.write(name, content))), json.loads(clean), name)
        self.run_cli("export", SAMPLE, "-o", "Café plan.SVG")
        self.assertEqual((self.folder / "Café plan.SVG").read_bytes(), self.convert(SAMPLE, "svg"))

    def test_decimal_comma_locale(self):
        if subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"]).returncode:
            self.skipTest("the locales package is missing")
        env = {**os.environ, "LOCPATH": str(self.folder), "LC_ALL": "", "LC_NUMERIC": "de_DE.UTF-8"}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=env), b",\n")
        for name in ("flowline", "svg", "png", "drawio", "mermaid"):
            written = self.convert(SAMPLE, name, "--scale", "1.5", "--embed")
            self.assertEqual(self.convert(SAMPLE, name, "--scale", "1.5", "--embed", env=env), written, name)
            self.assertEqual(self.convert("-", input=written, env=env), self.convert("-", input=written), name)

    def test_bad_files_leave_the_output_alone(self):
        nested = [box(f"g{n}", shape="group", parent=f"g{n - 1}" if n else None) for n in range(5000)]
        cases = [
            ("the file is empty", ""),
            ("ends too early", SAMPLE.read_text()[:700]),
            ("newer Flowline", '{"format": "flowline", "version": 2}'),
            ("not UTF-8", SAMPLE.read_text().encode("utf-16")),
            ("depth", '{"deep": ' + "[" * 100000),
            ("too many values", '{"wide": [' + "{}," * 5000000 + "{}]}"),
            ("nested deeper", chart(nested)),
            ("2000 pages", '{"format": "flowline", "version": 1, "pages": [' + "{}," * 100000 + "{}]}"),
            ("20000 bytes", chart([box("a", text="x" * 1000000)])),
            ("100 MiB", b"{" + b" " * (101 << 20)),
        ]
        output = self.write("out.svg", "old")
        for cause, content in cases:
            message = self.run_cli("export", self.write("bad.flowline", content), "-o", output, status=1)
            self.assertIn("bad.flowline: ", message)
            self.assertIn(cause, message)
        self.assertIn("No such file", self.run_cli("export", "missing.flowline", "-o", output, status=1))
        self.assertEqual(output.read_text(), "old")
        self.assertIn("missing/out.svg", self.run_cli("export", SAMPLE, "-o", "missing/out.svg", status=1))

    def test_a_message_names_the_file_in_any_locale(self):
        self.assertIn("Café.dia", self.convert("Café.dia", status=1, env={**os.environ, "LC_ALL": "C"}))

    def test_a_png_too_large_suggests_a_scale_that_fits(self):
        path = self.write("wide.flowline", chart([box("a"), box("b", 1000000)]))
        scale = re.search(r"scale\D+(0\.\d+)", self.convert(path, "png", status=1))[1]
        self.assertGreater(struct.unpack(">I", self.convert(path, "png", "--scale", scale)[16:20])[0], 10000)

    def test_100000_boxes(self):
        path = self.write("many.flowline", chart([box(f"b{n}", n % 300 * 200, n // 300 * 100) for n in range(100000)]))
        self.assertEqual(len(json.loads(self.convert(path))["pages"][0]["boxes"]), 100000)


if __name__ == "__main__":
    unittest.main(verbosity=2)
