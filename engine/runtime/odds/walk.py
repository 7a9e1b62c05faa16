"""Rolls a pool face by face, best first, asking how many dice show each. Rolls that agree so far merge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb
from typing import NamedTuple, TypeAlias, cast

from engine.language.ir.values import Number
from engine.language.plan.steps import Fold
from engine.runtime.odds.states import Row
from engine.runtime.odds.work import products
from engine.runtime.run_state import Run

Lists: TypeAlias = tuple[Row, ...]
Sums: TypeAlias = dict[Lists, dict[int, int]]
"""The weight of each packed sum, for each value of the tallies that are lists."""


class Face(NamedTuple):
    """A kept die adds `score` and `lists`. Every die, kept or not, adds `mark`."""

    score: int
    mark: int = 0
    lists: Lists = ()


@dataclass(frozen=True, slots=True)
class Walk:
    """`faces` pairs each with its weight, in the order of keeping. Sums over `top` are left out."""

    faces: Sequence[tuple[Face, int]]
    count: int
    keep: int
    folds: Sequence[Fold] = ()
    lowest_first: bool = False
    top: int | None = None

    def sums(self, run: Run) -> Sums:
        # Once enough dice are kept, the rest matter only if they leave marks.
        goal = self.count if any(face.mark for face, _ in self.faces) else max(self.keep, 1)
        rest = sum(weight for _, weight in self.faces)
        bits = self.count * (rest - 1).bit_length()
        self._foresee(run, goal, bits)
        listing = 1 + len(self.folds) + (self.keep >> 4 if "join" in self.folds else 0)
        layers: list[Sums] = [{((),) * len(self.folds): {0: 1}}, *({} for _ in range(goal))]
        for face, weight in self.faces:
            rest -= weight
            for placed in reversed(range(goal)):
                if source := layers[placed]:
                    size = sum(map(len, source.values()))
                    units = products(size, bits >> 1, bits >> 1) + len(source) * listing
                    run.spend((1 + units) * (goal - placed if rest else 1))
                    ways = list(_ways(self.count - placed, goal - placed, weight, rest))
                    self._place(source, layers, placed, face, ways)
        return layers[goal]

    def _foresee(self, run: Run, goal: int, bits: int) -> None:
        """Refuses at once if the least that the walk could take is too much."""
        least = products(max(0, len(self.faces) - 2) * goal * goal >> 1, bits >> 1, bits >> 1)
        if "join" in self.folds:
            at = self.folds.index("join")
            kinds = len({face.lists[at] for face, _ in self.faces if len(face.lists[at]) == 1})
            least = max(least, 2 * comb(self.keep + kinds - 1, self.keep) if kinds else 0)
        if least > run.left:
            run.spend(least)

    def _place(
        self, source: Sums, layers: list[Sums], placed: int, face: Face, ways: list[tuple[int, int]]
    ) -> None:
        room, joins = max(0, self.keep - placed), "join" in self.folds
        for before, sums in source.items():
            lists = self._folded(before, face.lists, 1) if before and room and not joins else before
            for dice, orders in ways:
                kept = dice if dice < room else room
                gain = face.score * kept + face.mark * dice
                if joins:
                    lists = self._folded(before, face.lists, kept) if kept else before
                if (known := layers[placed + dice].get(lists)) is None:
                    layers[placed + dice][lists] = known = {}
                for score, weight in sums.items() if self.top is None else _up_to(sums, self.top - gain):
                    known[score + gain] = known.get(score + gain, 0) + weight * orders

    def _folded(self, before: Lists, lists: Lists, dice: int) -> Lists:
        after = []
        for fold, old, new in zip(self.folds, before, lists, strict=True):
            if fold == "join":
                after.append(new * dice + old if self.lowest_first else old + new * dice)
            else:
                after.append(
                    ((max if fold == "greatest" else min)(cast("tuple[Number, ...]", old + new)),)
                    if new
                    else old
                )
        return tuple(after)


def _up_to(sums: dict[int, int], top: int) -> list[tuple[int, int]]:
    return [pair for pair in sums.items() if pair[0] <= top] if top >= 0 else []


def _ways(left: int, need: int, weight: int, rest: int) -> Iterator[tuple[int, int]]:
    """The ways for 1, 2, ... of the dice that are left to show a face. `rest` weighs the later faces.

    The last is for `need` or more, and so counts every way for the other dice to fall as well.
    """
    if not rest:
        yield need, weight**left
        return
    ways, fewer = 1, rest**left if need < left else 0
    for dice in range(1, need):
        ways = ways * (left - dice + 1) * weight // dice
        yield dice, ways
        if need < left:
            fewer += ways * rest ** (left - dice)
    yield need, (weight + rest) ** left - fewer if need < left else weight**left
