"""The outcome of one pool: what each face scores, what re-rolls do to its weight, and the sum over dice."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import compress
from math import comb, gcd
from typing import TypeVar

from engine.language.ir.values import Data, Number, as_int, as_number, as_row
from engine.language.plan.steps import Fold, Pool
from engine.runtime.odds.explosions import Throw, exploded
from engine.runtime.odds.faces import Opening, blank, per_face, scored
from engine.runtime.odds.rerolls import Rerolls
from engine.runtime.odds.states import Outcome, Row
from engine.runtime.odds.sums import Packing, power
from engine.runtime.odds.walk import Face, Sums, Walk
from engine.runtime.odds.work import products
from engine.runtime.run_state import Run
from engine.runtime.tails import TAIL

Cell = TypeVar("Cell")

_SUM: tuple[Fold] = ("sum",)
_LISTS = ("join", "greatest", "least")


def repeated(run: Run, one: Outcome, count: int) -> Outcome:
    """The sum of `count` independent outcomes, each a row of numbers, or else lost in one way."""
    packing = Packing(zip(*one.rows, strict=True), len(one.rows), count)
    faces = [(Face(score), weight) for score, weight in zip(packing.packed, one.rows.values(), strict=True)]
    sums = _sums(run, Walk(faces, count, count))[()]
    columns = packing.columns(run, list(sums), count)
    total = one.total**count
    run.spend(products(4 * len(one.lost), total.bit_length(), total.bit_length()))
    lost = {rule: 1 - (1 - share) ** count for rule, share in one.lost.items()}
    return Outcome(dict(zip(_rows(columns, 1), sums.values(), strict=True)), total, lost)


def _sums(run: Run, walk: Walk) -> Sums:
    """A power is quicker unless the sums are so spread out that few rolls share one."""
    if walk.keep == walk.count and not walk.folds:
        die = {face.score + face.mark: weight for face, weight in walk.faces}
        if walk.top is not None:
            return {(): power(run, die, walk.count, walk.top)}
        if walk.count == 1:
            return {(): die}
        most = (max(die) - min(die)) * walk.count + 1
        if len(die) <= walk.count or most < comb(walk.count + len(die) - 1, walk.count):
            return {(): power(run, die, walk.count)}
    return walk.sums(run)


def _rows(columns: Sequence[Sequence[Cell]], length: int) -> Iterable[tuple[Cell, ...]]:
    return zip(*columns, strict=True) if columns else [()] * length


def rolled(run: Run, pool: Pool, state: Mapping[str, Data]) -> Outcome:
    count = as_int(state[pool.count])
    if not count:
        return Outcome({tuple(blank(tally) for tally in pool.tallies if tally.fold != "none"): 1}, 1)
    again = as_int(min(count, as_number(state[pool.rerolls]))) if pool.rerolls else count
    keep = as_int(min(count, as_number(state[pool.kept]))) if pool.kept else count
    run.spend(20 + len(pool.faces) * (3 + len(pool.tallies)))
    faces, weights = zip(*pool.faces, strict=True)
    verdicts = per_face(run, pool.reroll, faces, state) if pool.reroll else [False] * len(faces)
    rerolls = Rerolls(weights, verdicts, count, again)
    lost = rerolls.lost(run)
    throws = list(compress(map(Throw, faces, rerolls.weights, rerolls.marks), rerolls.weights))
    scale, ceiling = 1, None
    if pool.explode:
        throws, scale, ceiling = exploded(run, pool, state, throws, count, keep)
    if not throws:
        return _with_the_rest(run, pool, Outcome({}, 1, lost), None)
    possible, weights, marks = zip(*throws, strict=True)
    if keep:
        columns, openings = scored(run, pool.tallies, possible, state)
    else:
        columns, openings = [[blank(tally)] * len(possible) for tally in pool.tallies], {}
    folds = [tally.fold for tally in pool.tallies]

    # A face that opens is counted like any other, since it matters only if its die is kept.
    opens = sorted({*openings.values()})
    numbers: list[Sequence[Data]] = [
        [int(openings.get(at) == each) for at in range(len(possible))] for each in opens
    ]
    numbers += [column for column, fold in zip(columns, folds, strict=True) if fold == "sum"]
    lists = [[*map(as_row, column)] for column, fold in zip(columns, folds, strict=True) if fold in _LISTS]
    packing = Packing(numbers, len(possible), keep)
    scores = [score * rerolls.radix for score in packing.packed]
    marked = map(Face, scores, marks, _rows(lists, len(possible)))
    die = list(zip(marked, weights, strict=True))
    die, sides = _smallest(
        die[::-1] if pool.keep_lowest else die, rerolls.sides * scale, keep < count or "join" in folds
    )
    if rerolls.limited or lost or folds != ["sum"] or columns != [list(possible)]:
        ceiling = None  # It bounds only the dice's plain total.
    top = None if ceiling is None else packing.most(ceiling, keep)
    sums = _sums(
        run, Walk(die, count, keep, [each for each in folds if each in _LISTS], pool.keep_lowest, top)
    )
    if rerolls.limited:
        sums = {listed: rerolls.applied(run, each) for listed, each in sums.items()}
    outcome = Outcome(
        _unpacked(run, sums, packing, keep, [*_SUM * len(opens), *folds]), rerolls.total(sides), lost
    )
    outcome = without_opens(run, outcome, opens) if opens else outcome
    return _with_the_rest(run, pool, outcome, ceiling)


def _with_the_rest(run: Run, pool: Pool, outcome: Outcome, ceiling: Number | None) -> Outcome:
    """Exploding dice leave some rolls out. Those are totals from the cap up, or else unresolved."""
    if not pool.explode or not (rest := outcome.total - sum(outcome.rows.values())):
        return outcome
    if pool.capped and run.cap and ceiling is not None:
        return replace(outcome, rows={**outcome.rows, (TAIL + run.cap,): rest})
    share = Fraction(rest, outcome.total) - sum(outcome.lost.values())
    return replace(outcome, lost={**outcome.lost, None: share}) if share else outcome


def _smallest(die: list[tuple[Face, int]], sides: int, ordered: bool) -> tuple[list[tuple[Face, int]], int]:
    """The smallest die with the same odds. Faces that score alike merge; if `ordered`, only neighbours."""
    merged: list[tuple[Face, int]] = []
    positions: dict[Face, int] = {}
    for face, weight in die:
        at = positions.get(face)
        if at is None or (ordered and at != len(merged) - 1):
            positions[face] = len(merged)
            merged.append((face, weight))
        else:
            merged[at] = face, merged[at][1] + weight
    common = gcd(sides, *[weight for _, weight in merged])
    return [(face, weight // common) for face, weight in merged], sides // common


def _unpacked(run: Run, sums: Sums, packing: Packing, keep: int, folds: Sequence[Fold]) -> dict[Row, int]:
    weights = [weight for each in sums.values() for weight in each.values()]
    run.spend(len(weights) >> 1)
    if not weights:
        return {}
    numbers = iter(packing.columns(run, [score for each in sums.values() for score in each], keep))
    lists = (
        zip(*[listed for listed, each in sums.items() for _ in each], strict=True) if any(sums) else iter(())
    )
    columns = [next(numbers) if fold == "sum" else next(lists) for fold in folds if fold != "none"]
    return dict(zip(_rows(columns, len(weights)), weights, strict=True))


def without_opens(run: Run, outcome: Outcome, opens: Sequence[Opening]) -> Outcome:
    """Each row starts with how many dice opened in each way.

    The first tally to open does so on whichever of its dice comes first, each taken to be as likely.
    """
    rows: dict[Row, int] = {}
    opened: Counter[Row] = Counter()
    for row, weight in outcome.rows.items():
        if any(dice := row[: len(opens)]):
            opened[dice] += weight
        else:
            rows[row[len(opens) :]] = weight
    bits = outcome.total.bit_length()
    run.spend(products(len(opened) * len(opens) * 8, bits, bits))
    lost = dict(outcome.lost)
    for dice, weight in opened.items():
        first = next(compress(opens, dice)).tally
        rules = {
            each.rule: as_int(count)
            for each, count in zip(opens, dice, strict=True)
            if each.tally == first and count
        }
        for rule, count in rules.items():
            lost[rule] = lost.get(rule, 0) + Fraction(weight * count, outcome.total * sum(rules.values()))
    return Outcome(rows, outcome.total, lost)
