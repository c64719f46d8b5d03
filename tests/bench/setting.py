"""What one run of the benchmark works with."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / "tests/tools"


@dataclass(frozen=True)
class Setting:
    build: Path
    scratch: Path
    seed: int
    sizes: list[int]
    row_pattern: str
    corpus: Path | None
    libavoid: Path | None

    def wants(self, *rows: str) -> bool:
        return any(re.search(self.row_pattern, row, re.IGNORECASE) for row in rows)

    def export(self, source: Path, target: Path, *options: str) -> list[str | Path]:
        return [self.build / "src/cli/flowline-cli", "export", "--quiet", source, "-o", target, *options]
