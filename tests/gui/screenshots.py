"""Makes the manual's screenshots from the real window. Usage: screenshots.py BUILD-FOLDER"""

import shutil
import subprocess
from pathlib import Path

from app import BORDER
from harness import WindowTest, box, connector, main

SOURCE = Path(__file__).resolve().parents[2]


def keep(app, name, *operations):
    """Saves the window with a thin frame, in few enough colours to make a small file."""
    path = SOURCE / "docs" / "images" / name
    path.parent.mkdir(exist_ok=True)
    app.screenshot(path)
    subprocess.run(["convert", path, "-shave", f"{BORDER}x{BORDER}", "+repage", *operations, "+repage",
                    "-bordercolor", "#999", "-border", "1", "+dither", "-colors", "256", "-strip", f"PNG8:{path}"],
                   check=True)


class Screenshots(WindowTest):
    def test_window(self):
        for name, scheme in (("window.png", "prefer-light"), ("window-dark.png", "prefer-dark")):
            (self.home / "Documents").mkdir(exist_ok=True)
            path = shutil.copy(SOURCE / "data" / "examples" / "order-process.flowline", self.home / "Documents")
            app = self.launch(path, ADW_DEBUG_COLOR_SCHEME=scheme)
            app.resize(1400, 770)
            app.action("win.zoom-to-fit")
            app.click(*app.centre("Step: Book payment"))
            app.move(400, 20)
            keep(app, name)
            app.key("ctrl+q")
            app.wait_for_exit()

    def test_send_to(self):
        boxes = [box("a", 0, 110, "Pack"), box("b", 0, 0, "Pick"), box("c", 240, -10, "Invoice"),
                 box("d", 240, 100, "Paid?", shape="decision", height=80)]
        app, _ = self.open_chart(boxes, [connector("x", "b", "a"), connector("y", "c", "d")])
        app.resize(1400, 700)
        app.action("win.zoom(1.0)")
        x, y = app.centre("Step: Pack")
        app.click(x, y)
        app.key("m")
        app.move(x + 480, y - 60)
        keep(app, "send-to.png", "-crop", f"690x310+{round(x) - 105}+{round(y) - 180}")


main()
