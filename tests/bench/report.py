"""Markdown tables, and the verdict on each target."""

from collections.abc import Iterable, Mapping, Sequence

MAX_GROWTH = 15


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.1f}" if value >= 1 else f"{value:.2g}"


def numbers(*values: float) -> str:
    return " / ".join(map(number, values))


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n## {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(row) + " |", flush=True)


class Report:
    def __init__(self) -> None:
        self.targets: list[tuple[str, str, str, bool]] = []

    def at_most(self, measure: str, value: float, limit: float, unit: str = "×") -> None:
        self.targets.append((measure, f"≤ {limit:,g}{unit}", number(value) + unit, value <= limit))

    def at_least(self, measure: str, value: float, limit: float) -> None:
        self.targets.append((measure, f"≥ {limit:,g}×", number(value) + "×", value >= limit))

    def each_at_most(self, measure: str, values: Mapping[str, float], limit: float, unit: str = "×") -> None:
        """Names every row that is over the limit, or else the nearest to it."""
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        named = [row for row in ranked if values[row] > limit] or ranked[:1]
        if named:
            text = "; ".join(f"{number(values[row])}{unit} ({row})" for row in named)
            self.targets.append((measure, f"≤ {limit:,g}{unit}", text, values[named[0]] <= limit))

    def growth(self, measure: str, costs: Mapping[str, Mapping[int, float]]) -> None:
        """Takes each row's cost by its number of boxes."""
        ratios = {row: cost[10 * size] / cost[size]
                  for row, cost in costs.items() for size in cost if 10 * size in cost}
        self.each_at_most(f"Ten times the boxes: {measure}", ratios, MAX_GROWTH)

    def skip(self, section: str, need: str) -> None:
        print(f"\nThe section `{section}` was left out: it needs {need}.")

    def print_targets(self) -> bool:
        """Returns whether all were met."""
        print_table("Targets", ["Measure", "Target", "Measured", "Verdict"],
                    [(*target[:3], "met" if target[3] else "**missed**") for target in self.targets])
        return all(target[-1] for target in self.targets)
