"""Figures, and the targets that they are held to."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """One row. `held` is whether it met its `target`; one that is only reported has none."""

    name: str
    cells: Sequence[str]
    target: str = ""
    held: bool = True


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    figures: Sequence[Figure]

    @property
    def missed(self) -> list[str]:
        return [f"{self.title}: {figure.name}" for figure in self.figures if not figure.held]

    def __str__(self) -> str:
        rows = [[self.title, *self.columns, "target"], ["---", *["---:"] * len(self.columns), "---"]]
        rows += [
            [each.name, *each.cells, each.target + ("" if each.held else " (missed)")]
            for each in self.figures
        ]
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"
