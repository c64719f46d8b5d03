"""Makes the manual's screenshots from the real window. Usage: screenshots.py BUILD-FOLDER"""

import shutil
import subprocess
from pathlib import Path

from harness import WindowTest, box, connector, main

SOURCE = Path(__file__).resolve().parents[2]


def keep(app, name, *operations):
    path = SOURCE / "docs" / "images" / name
    app.screenshot(path)
    subprocess.run(["mogrify", "-shave", "5x5", *operations, "+repage", "-strip", path], check=True)


def keep_canvas(app, name):
    x, y, width, height = app.extents("Chart")
    keep(app, name, "+repage", "-crop", f"{width}x{height}+{x}+{y}")


class Screenshots(WindowTest):
    def test_window(self):
        for name, scheme in (("window.png", "prefer-light"), ("window-dark.png", "prefer-dark")):
            path = shutil.copy(SOURCE / "data" / "examples" / "order-process.flowline", self.home)
            app = self.launch(path, ADW_DEBUG_COLOR_SCHEME=scheme)
            app.resize(1500, 900)
            app.action("win.zoom-to-fit")
            keep(app, name)
            app.key("ctrl+q")
            app.wait_for_exit()

    def test_send_to(self):
        boxes = [box("a", 0, 100, "Pack"), box("b", 0, -40, "Pick"), box("c", 240, -40, "Invoice"),
                 box("d", 240, 60, "Paid?", shape="decision", height=80), box("e", 240, 180, "Remind")]
        app = self.launch(self.write_chart(boxes, [connector("x", "b", "a"), connector("y", "c", "d"),
                                                   connector("z", "d", "e")]))
        app.action("win.show-inspector")
        app.resize(860, 560)
        app.action("win.zoom-to-fit")
        app.click(*app.centre("Step: Pack"))
        app.key("m", *["ctrl+Right"] * 5, "ctrl+Up")
        keep_canvas(app, "send-to.png")


if __name__ == "__main__":
    main()
