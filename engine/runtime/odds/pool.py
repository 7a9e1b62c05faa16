"""The outcome of one pool: what each face scores, what re-rolls do to its weight, and the sum over dice."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from math import comb, gcd

from engine.language.plan.steps import Pool
from engine.language.program import DIE
from engine.language.terms import Data, Formula
from engine.runtime.odds.rerolls import Rerolls
from engine.runtime.odds.states import Lost, Outcome, Row
from engine.runtime.odds.sums import Packing, power
from engine.runtime.odds.walk import Face, Sums, Walk
from engine.runtime.odds.work import products
from engine.runtime.run import Opened, Run
from engine.runtime.source import function


def repeated(run: Run, one: Outcome, count: int) -> Outcome:
    """The sum of `count` independent outcomes, each a row of numbers."""
    packing = Packing(list(one.rows), count)
    faces = [(Face(score), weight) for score, weight in zip(packing.packed, one.rows.values(), strict=True)]
    sums = _sums(run, Walk(faces, count, count))[()]
    columns = packing.columns(run, list(sums), count)
    rows = zip(*columns, strict=True) if columns else [()]
    return Outcome(dict(zip(rows, sums.values(), strict=True)), one.total**count)


def _sums(run: Run, walk: Walk) -> Sums:
    """A power is quicker unless the sums are so spread out that few rolls share one."""
    if walk.keep == walk.count and not walk.folds:
        die = {face.score + face.mark: weight for face, weight in walk.faces}
        if walk.count == 1:
            return {(): die}
        most = (max(die) - min(die)) * walk.count + 1
        if len(die) <= walk.count or most < comb(walk.count + len(die) - 1, walk.count):
            return {(): power(run, die, walk.count)}
    return walk.sums(run)


@dataclass(slots=True)
class _Rolling:
    """One pool, rolled in one state."""

    run: Run
    pool: Pool
    state: Mapping[str, Data]
    lost: Lost = field(default_factory=dict)

    def of_face(self, formula: Formula, face: Data) -> Data:
        """The formula's value, or the `Opened` that it raised."""
        try:
            return function(formula, (DIE,))(self.run, face, *[self.state[name] for name in formula.reads])
        except Opened as opened:
            return opened

    def scores(self, face: Data) -> list[Data] | tuple[int, str]:
        """What a face gives each tally; else the first tally that it opens, and at which rule."""
        values = []
        for at, tally in enumerate(self.pool.tallies):
            value = self.of_face(tally.formula, face)
            if isinstance(value, Opened):
                return at, value.rule
            values.append(value)
        return values

    def outcome(self) -> Outcome:
        pool, run = self.pool, self.run
        count = self.state[pool.count]
        again, keep = (min(count, self.state[name]) if name else count for name in (pool.rerolls, pool.kept))
        blank = [0 if tally.fold == "sum" else () for tally in pool.tallies]
        if not count:
            return Outcome({tuple(self._given(blank)): 1}, 1)
        run.spend(20 + len(pool.faces) * (3 + len(pool.tallies)))
        verdicts = [pool.reroll and self.of_face(pool.reroll, face) for face, _ in pool.faces]
        rerolls = Rerolls([weight for _, weight in pool.faces], verdicts, count, again)
        self.lost.update(rerolls.lost(run))
        possible = [at for at, weight in enumerate(rerolls.weights) if weight]
        if not possible:
            return Outcome({}, 1, self.lost)

        # A face that opens is counted like any other, since it matters only if its die is kept.
        scores = [self.scores(pool.faces[at][0]) if keep else blank for at in possible]
        opens = sorted({each for each in scores if isinstance(each, tuple)})
        numbers, lists = [], []
        for each in scores:
            values = list(zip(pool.tallies, blank if isinstance(each, tuple) else each, strict=True))
            counts = [int(each == opening) for opening in opens]
            numbers.append((*counts, *(value for tally, value in values if tally.fold == "sum")))
            lists.append(tuple(value for tally, value in values if tally.fold not in ("sum", "none")))
        packing = Packing(numbers, keep)
        faces = [
            (Face(score * rerolls.radix, rerolls.marks[at], listed), rerolls.weights[at])
            for at, score, listed in zip(possible, packing.packed, lists, strict=True)
        ]
        walk, sides = self._walk(faces, count, keep, rerolls.sides)
        sums = {listed: rerolls.applied(run, each) for listed, each in _sums(run, walk).items()}
        total = rerolls.total(sides)
        return Outcome(self._rows(sums, packing, keep, opens, total), total, self.lost)

    def _given(self, values: Sequence[Data]) -> list[Data]:
        return [value for tally, value in zip(self.pool.tallies, values, strict=True) if tally.fold != "none"]

    def _walk(self, faces: list[tuple[Face, int]], count: int, keep: int, sides: int) -> tuple[Walk, int]:
        """Merges faces that score alike, and gives the smallest die with the same odds."""
        folds = [tally.fold for tally in self.pool.tallies if tally.fold not in ("sum", "none")]
        if keep < count or "join" in folds:
            ordered = reversed(faces) if self.pool.keep_lowest else faces
            runs = groupby(ordered, key=lambda pair: pair[0])
            merged = [(face, sum(weight for _, weight in pairs)) for face, pairs in runs]
        else:
            weights = Counter[Face]()
            for face, weight in faces:
                weights[face] += weight
            merged = list(weights.items())
        common = gcd(sides, *(weight for _, weight in merged))
        merged = [(face, weight // common) for face, weight in merged]
        return Walk(merged, count, keep, folds, self.pool.keep_lowest), sides // common

    def _rows(
        self, sums: Sums, packing: Packing, keep: int, opens: list[tuple[int, str]], total: int
    ) -> dict[Row, int]:
        weights = [weight for each in sums.values() for weight in each.values()]
        self.run.spend(len(weights) >> 1)
        numbers = packing.columns(self.run, [score for each in sums.values() for score in each], keep)
        added = iter(numbers[len(opens) :])
        listed = iter(zip(*(lists for lists, each in sums.items() for _ in each), strict=True))
        folds = [tally.fold for tally in self.pool.tallies if tally.fold != "none"]
        columns = [next(added) if fold == "sum" else next(listed) for fold in folds]
        rows = zip(*columns, strict=True) if columns else [()] * len(weights)
        if not opens:
            return dict(zip(rows, weights, strict=True))
        answered: dict[Row, int] = {}
        opened = Counter[Row]()
        for row, weight, counts in zip(rows, weights, zip(*numbers[: len(opens)], strict=True), strict=True):
            if any(counts):
                opened[counts] += weight
            else:
                answered[row] = weight
        self.run.spend(products(len(opened) * len(opens) * 8, total.bit_length(), total.bit_length()))
        for counts, weight in opened.items():
            self._lose(dict(zip(opens, counts, strict=True)), Fraction(weight, total))
        return answered

    def _lose(self, dice: Mapping[tuple[int, str], int], share: Fraction) -> None:
        """The first tally to open does so on whichever of its dice comes first, each as likely as another."""
        first = min(tally for (tally, _), count in dice.items() if count)
        rules = {rule: count for (tally, rule), count in dice.items() if tally == first and count}
        for rule, count in rules.items():
            self.lost[rule] = self.lost.get(rule, 0) + share * count / sum(rules.values())


def rolled(run: Run, pool: Pool, state: Mapping[str, Data]) -> Outcome:
    return _Rolling(run, pool, state).outcome()
