"""A distribution over states, held by column so that a step touches only the variables that it names."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import compress
from math import gcd, lcm
from typing import Self, TypeAlias

from engine.language.ir.values import Data
from engine.language.ir.values import Row as Row
from engine.runtime.odds.work import lookups, products
from engine.runtime.run_state import Run

Lost: TypeAlias = dict[str | None, Fraction]
"""The share of runs that gave no answer, by the rule at which they are open. None is unresolved."""

MEAN = "#mean"
"""The mean so far is kept among those shares, since it is weighed and added up just as they are."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a step gives from one state: rows of values, each with its weight out of `total`."""

    rows: dict[Row, int]
    total: int
    lost: Lost = field(default_factory=dict)

    def reduced(self) -> "Outcome":
        """The same with the smallest weights."""
        if (common := gcd(self.total, *self.rows.values())) == 1:
            return self
        return Outcome(
            {row: weight // common for row, weight in self.rows.items()}, self.total // common, self.lost
        )


@dataclass(slots=True)
class States:
    """Each state has the share `weight / total` of all runs.

    A variable that is the same in every state is `fixed`, and costs nothing. Columns are shared
    between distributions, so they are replaced and never changed.
    """

    fixed: dict[str, Data]
    columns: dict[str, Sequence[Data]]
    weights: Sequence[int]
    total: int = 1
    distinct: bool = True

    def __bool__(self) -> bool:
        return bool(self.weights)

    def column(self, name: str) -> Sequence[Data]:
        return self.columns.get(name) or [self.fixed.get(name)] * len(self.weights)

    def rows(self, run: Run, names: Iterable[str]) -> Sequence[Row]:
        columns = [self.column(name) for name in names]
        run.spend(lookups(len(self.weights), columns))
        return list(zip(*columns, strict=True)) if columns else [()] * len(self.weights)

    def fix(self, name: str, value: Data) -> None:
        self.forget((name,))
        self.fixed[name] = value

    def put(self, name: str, column: Sequence[Data]) -> None:
        self.forget((name,))
        self.columns[name] = column

    def forget(self, names: Iterable[str]) -> None:
        for name in names:
            if name in self.columns:
                del self.columns[name]
                self.distinct = False
            else:
                self.fixed.pop(name, None)

    def where(self, mask: Sequence[object]) -> Self:
        return self.at(list(compress(range(len(mask)), mask)))

    def at(self, positions: Sequence[int]) -> Self:
        columns = {name: [column[at] for at in positions] for name, column in self.columns.items()}
        weights = [self.weights[at] for at in positions]
        return type(self)(dict(self.fixed), dict(columns), weights, self.total, self.distinct)

    def split(self, mask: Sequence[object]) -> tuple["States", "States"]:
        """Those states for which the mask holds, and the rest."""
        if all(mask):
            return self, nothing()
        if not any(mask):
            return nothing(), self
        return self.where(mask), self.where([not held for held in mask])

    def weighed(self, run: Run, names: Sequence[str]) -> dict[Row, int]:
        """The weight of each combination of some variables."""
        run.spend(products(len(self.weights), self.total.bit_length()))
        weights: dict[Row, int] = {}
        for row, weight in zip(self.rows(run, names), self.weights, strict=True):
            weights[row] = weights.get(row, 0) + weight
        return weights

    def merge(self, run: Run) -> None:
        """Makes one of each set of equal states."""
        if not self.distinct and self.weights:
            names = tuple(self.columns)
            self.become(names, self.weighed(run, names))

    def become(self, names: Sequence[str], rows: Mapping[Row, int]) -> None:
        """Takes these rows in place of all its columns."""
        self.columns, self.weights, self.distinct = {}, list(rows.values()), True
        for at, name in enumerate(names if rows else ()):
            column = [row[at] for row in rows]
            if column[0] == column[-1] and column.count(column[0]) == len(column):
                self.fixed[name] = column[0]
            else:
                self.fixed.pop(name, None)
                self.columns[name] = column


def nothing() -> States:
    return States({}, {}, ())


def joined(run: Run, parts: Iterable[States]) -> States:
    """All of the parts as one. A variable that some part lacks is one that nothing will read."""
    filled = [part for part in parts if part.weights]
    if len(filled) < 2:
        return filled[0] if filled else nothing()
    first = filled[0]
    total = common_total(run, {part.total for part in filled})
    weights: list[int] = []
    for part in filled:
        scale = total // part.total
        run.spend(2 + products(len(part.weights), part.total.bit_length(), scale.bit_length()))
        weights += part.weights if scale == 1 else [weight * scale for weight in part.weights]
    whole = States({}, {}, weights, total, distinct=False)
    run.spend((len(first.fixed) + len(first.columns)) * (len(weights) + 8 * len(filled)) >> 5)
    for name in (*first.fixed, *first.columns):
        value = first.fixed.get(name, whole)
        for part in filled:
            if (other := part.fixed.get(name, part)) is not value and (other is part or other != value):
                break
        else:
            whole.fixed[name] = first.fixed[name]
            continue
        if all(name in part.fixed or name in part.columns for part in filled):
            whole.columns[name] = [each for part in filled for each in part.column(name)]
    return whole


def common_total(run: Run, totals: Iterable[int]) -> int:
    common = 1
    for total in totals:
        run.spend(products(1, common.bit_length(), total.bit_length()))
        common = lcm(common, total)
    return common
