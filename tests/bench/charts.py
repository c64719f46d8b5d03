"""Seeded charts in every format that Flowline reads. Each is made once."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from setting import TOOLS, Setting

# A large chart at full size is past what a PNG can hold.
PNG_OPTIONS = ("--fit", "4000")


def read_page(path: Path) -> Any:
    return json.loads(path.read_text())["pages"][0]


def write_page(path: Path, page: Any) -> Path:
    path.write_text(json.dumps({"format": "flowline", "version": 1, "pages": [page]}))
    return path


def write_dot(scene: Path, path: Path) -> None:
    page = read_page(scene)
    nodes = [f'{box["id"]} [label="{box["text"]}", shape={"diamond" if box["shape"] == "decision" else "box"}]'
             for box in page["boxes"]]
    edges = [f'{line["from"]["box"]} -> {line["to"]["box"]}' for line in page["connectors"]]
    path.write_text("\n".join(["digraph {", *nodes, *edges, "}"]))


class Charts:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting

    def scene(self, boxes: int, kind: str = "flow") -> Path:
        """A chart with no routes. Its drag steps lie beside it, with the suffix `.moves.json`."""
        path = self.setting.scratch / f"{kind}-{boxes}.flowline"
        if not path.exists():
            subprocess.run([sys.executable, TOOLS / "make_scene.py", kind, str(boxes), str(self.setting.seed),
                            path.with_suffix("")], check=True)
        return path

    def saved(self, boxes: int, extension: str = "flowline") -> Path:
        """The `flow` scene as a file that a user would have."""
        scene, path = self.scene(boxes), self.setting.scratch / f"saved-{boxes}.{extension}"
        if path.exists():
            return path
        if extension == "dia":
            subprocess.run([sys.executable, TOOLS / "scene_to_dia.py", scene, path], check=True)
        elif extension == "dot":
            write_dot(scene, path)
        else:
            options = {"svg": ["--embed"], "png": ["--embed", *PNG_OPTIONS]}.get(extension, [])
            subprocess.run(self.setting.export(scene, path, *options), check=True)
        return path
