"""Markdown tables, and the verdict on each target."""

import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

MAX_GROWTH = 15


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.1f}" if value >= 1 else f"{value:.2g}"


def numbers(*values: float) -> str:
    return " / ".join(map(number, values))


def exact(value: float) -> str:
    """With enough digits to tell which side of a target it is on."""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ("| " + " | ".join(row) + " |" for row in (header, ["---"] * len(header), *rows))
    return "\n".join([f"### {title}\n", *lines])


class Report:
    def __init__(self) -> None:
        self.targets: list[tuple[str, str, str, bool]] = []
        self.parts: list[str] = []

    def add_table(self, title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        self.parts.append(table(title, header, rows))

    def at_most(self, measure: str, value: float, limit: float, unit: str = "×") -> None:
        self.targets.append((measure, f"≤ {limit:,g}{unit}", exact(value) + unit, value <= limit))

    def at_least(self, measure: str, value: float, limit: float) -> None:
        self.targets.append((measure, f"≥ {limit:,g}×", exact(value) + "×", value >= limit))

    def each_at_most(self, measure: str, values: Mapping[str, float], limit: float, unit: str = "×") -> None:
        """Names every row that is over the limit, or else the nearest to it."""
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        named = [row for row in ranked if values[row] > limit] or ranked[:1]
        if named:
            text = "; ".join(f"{exact(values[row])}{unit} ({row})" for row in named)
            self.targets.append((measure, f"≤ {limit:,g}{unit}", text, values[named[0]] <= limit))

    def growth(self, measure: str, costs: Mapping[str, Mapping[int, float]]) -> None:
        """Takes each row's cost by its number of boxes."""
        ratios = {row: cost[10 * size] / cost[size]
                  for row, cost in costs.items() for size in cost if 10 * size in cost}
        self.each_at_most(f"Ten times the boxes: {measure}", ratios, MAX_GROWTH)

    def skip(self, section: str, need: str) -> None:
        self.parts.append(f"The section `{section}` was left out: it needs {need}.")

    @contextmanager
    def attempt(self, name: str) -> Iterator[None]:
        """A part that fails counts as a missed target, and the rest still run."""
        print(name, file=sys.stderr)
        try:
            yield
        except Exception:
            traceback.print_exc()
            self.targets.append((name, "Runs", "Failed", False))

    def all_met(self) -> bool:
        return all(target[-1] for target in self.targets)

    def __str__(self) -> str:
        verdicts = [(*target[:3], "met" if target[3] else "**missed**") for target in self.targets]
        return "\n\n".join([table("Targets", ["Measure", "Target", "Measured", "Verdict"], verdicts), *self.parts])
