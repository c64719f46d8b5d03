"""The window in German and in Spanish."""

import subprocess

from harness import WindowTest, by_text, main


class Languages(WindowTest):
    def open_in(self, locale):
        """An empty chart, under a locale that the machine need not have."""
        subprocess.run(["localedef", "-f", "UTF-8", "-i", locale, self.home / f"{locale}.UTF-8"], check=True)
        return self.open_chart(LOCPATH=str(self.home), LC_ALL=f"{locale}.UTF-8",
                               FLOWLINE_LOCALEDIR=str(self.build / "po"))

    def test_german_window_and_template(self):
        app, path = self.open_in("de_DE")
        app.find("Hauptmenü")
        app.key("ctrl+shift+n")
        app.activate("Einfacher Ablauf")
        app.find("Verzweigung: Gut genug?")
        _, connectors = by_text(app.save(path))
        self.assertEqual(connectors["Gut genug?", "Verbessern"]["text"], "Nein")

    def test_guesses(self):
        for locale, question, end, labels in (("de_DE", "Bezahlt?", "Ende", ["Ja", "Nein"]),
                                              ("es_ES", "¿Pagado?", "Fin", ["Sí", "No"])):
            app, path = self.open_in(locale)
            app.key("Return")
            app.type(question)
            app.key("ctrl+Down")
            app.type(end)
            app.key("alt+Up", "ctrl+Right")
            app.type("B")
            app.key("Escape")
            boxes, connectors = by_text(app.save(path))
            self.assertEqual([boxes[question]["shape"], boxes[end]["shape"]], ["decision", "terminator"])
            self.assertEqual([connectors[question, text]["text"] for text in (end, "B")], labels)
            app.key("ctrl+q")
            app.wait_for_exit()


main()
