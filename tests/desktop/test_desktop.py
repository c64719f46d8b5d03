"""The files that `meson install` brings are all there and valid, and the translations are whole."""

import gettext
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[2]
BUILD = sys.argv.pop(1)
APP_ID = "io.github.flowline.Flowline"
XGETTEXT = ("xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2")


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


def mnemonics(menu, translate):
    """The underlined letters in one level of a menu."""
    for child in menu:
        if child.tag == "section":
            yield from mnemonics(child, translate)
        elif (label := child.find("attribute[@name='label']")) is not None:
            yield from re.findall("_(.)", translate(label.text).lower())


class Translations(unittest.TestCase):
    languages = (SOURCE / "po" / "LINGUAS").read_text().split()

    def test_potfiles_lists_each_file_with_a_message(self):
        patterns = ("*.[ch]", "*.ui", "*.gschema.xml", "*.desktop.in", "*.metainfo.xml.in")
        files = [path.relative_to(SOURCE) for pattern in patterns
                 for folder in ("src", "data") for path in (SOURCE / folder).rglob(pattern)]
        found = run(*XGETTEXT, "--add-location=file", "-o", "-", *files, cwd=SOURCE).stdout
        self.assertEqual(set((SOURCE / "po" / "POTFILES").read_text().split()),
                         set(" ".join(re.findall("^#: (.*)", found, re.MULTILINE)).split()))

    def test_each_language_has_every_message(self):
        template = Path(self.enterContext(tempfile.TemporaryDirectory())) / "flowline.pot"
        run(*XGETTEXT, "-f", "po/POTFILES", "-o", template, cwd=SOURCE)
        self.assertLessEqual({"de", "es"}, set(self.languages))
        for language in self.languages:
            catalogue = SOURCE / "po" / f"{language}.po"
            run("msgfmt", "--check", "-o", os.devnull, catalogue)
            run("msgcmp", catalogue, template)

    def test_each_text_of_a_template_is_a_message(self):
        folder = SOURCE / "src" / "ui" / "templates"
        pages = [page for path in folder.glob("*.flowline") for page in json.loads(path.read_text())["pages"]]
        texts = {item["text"] for page in pages for item in page["boxes"] + page["connectors"] if "text" in item}
        self.assertEqual(set(re.findall(r'N_ \("(.*)"\)', (folder / "texts.h").read_text())), texts)

    def test_no_menu_has_a_mnemonic_twice(self):
        root = ElementTree.parse(SOURCE / "src" / "ui" / "fl-menus.ui").getroot()
        root.find("menu[@id='box']").extend(root.find("menu[@id='alignment']"))  # as for several boxes
        for language in ["en", *self.languages]:
            catalogue = gettext.translation("flowline", Path(BUILD) / "po", [language], fallback=language == "en")
            for menu in root.findall("menu") + root.findall(".//submenu"):
                letters = sorted(mnemonics(menu, catalogue.gettext))
                self.assertEqual(letters, sorted(set(letters)), f"{language}: {menu.get('id') or menu[0].text}")


if __name__ == "__main__":
    unittest.main(verbosity=2)
