"""The files that `meson install` brings are all there and valid, and the translations are whole."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = sys.argv.pop(1)
APP_ID = "io.github.flowline.Flowline"


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, f"{command}: {result.stdout}{result.stderr}"
    return result


class Installed(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", self.root)
        self.share = next(self.root.rglob("metainfo")).parent
        self.example = self.share / "flowline" / "examples" / "order-process.flowline"

    def test_every_file_is_installed(self):
        for name in ("../bin/flowline", "../bin/flowline-cli", f"icons/hicolor/scalable/apps/{APP_ID}.svg",
                     f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg", "man/man1/flowline.1",
                     "man/man1/flowline-cli.1", "bash-completion/completions/flowline-cli",
                     "locale/de/LC_MESSAGES/flowline.mo", "locale/es/LC_MESSAGES/flowline.mo"):
            self.assertTrue((self.share / name).exists(), name)

    def test_desktop_file(self):
        self.assertEqual(run("desktop-file-validate", self.share / "applications" / f"{APP_ID}.desktop").stdout, "")

    def test_metainfo(self):
        run("appstreamcli", "validate", "--no-net", self.share / "metainfo" / f"{APP_ID}.metainfo.xml")

    def test_settings_schema(self):
        self.assertTrue((self.share / "glib-2.0" / "schemas" / f"{APP_ID}.gschema.xml").exists())
        run("glib-compile-schemas", "--strict", "--dry-run", self.share / "glib-2.0" / "schemas")

    def test_man_pages(self):
        for page in (self.share / "man" / "man1").iterdir():
            self.assertEqual(run("man", "--warnings", "--local-file", page).stderr, "", page)

    def test_a_chart_has_our_mime_type(self):
        environment = {**os.environ, "XDG_DATA_DIRS": str(self.share)}
        run("update-mime-database", self.share / "mime", env=environment)
        self.assertIn("application/x-flowline",
                      run("gio", "info", "-a", "standard::content-type", self.example, env=environment).stdout)

    def test_thumbnailer_makes_a_picture_of_the_size_asked(self):
        entry = (self.share / "thumbnailers" / "flowline.thumbnailer").read_text()
        program, *arguments = re.search(r"^Exec=/(.*)", entry, re.MULTILINE)[1].split()
        values = {"%s": 128, "%i": self.example, "%o": self.root / "thumbnail"}
        run(self.root / program, *(values.get(word, word) for word in arguments))
        self.assertEqual(max(map(int, run("identify", "-format", "%w %h", values["%o"]).stdout.split())), 128)


class Translations(unittest.TestCase):
    def test_potfiles_lists_each_file_with_a_message(self):
        marked = re.compile(r"\b(_|N_|C_|NC_|ngettext) ?\(\s*\"|translatable=\"yes\"")
        expected = {str(path.relative_to(SOURCE)) for path in (SOURCE / "src").rglob("*")
                    if path.suffix in (".c", ".h", ".ui") and marked.search(path.read_text())}
        expected |= {f"data/{APP_ID}.desktop.in", f"data/{APP_ID}.metainfo.xml.in"}
        self.assertEqual(set((SOURCE / "po" / "POTFILES").read_text().split()), expected)

    def test_each_language_has_every_message(self):
        template = Path(self.enterContext(tempfile.TemporaryDirectory())) / "flowline.pot"
        run("xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2", "-f", "po/POTFILES",
            "-o", template, cwd=SOURCE)
        languages = (SOURCE / "po" / "LINGUAS").read_text().split()
        self.assertLessEqual({"de", "es"}, set(languages))
        for language in languages:
            catalogue = SOURCE / "po" / f"{language}.po"
            run("msgfmt", "--check", "-o", os.devnull, catalogue)
            run("msgcmp", catalogue, template)


if __name__ == "__main__":
    unittest.main(verbosity=2)
