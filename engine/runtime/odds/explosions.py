"""A die that explodes, as a die with a face for each total up to some ceiling."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import comb
from typing import NamedTuple

from engine.language.ir.values import Data, Number, as_number
from engine.language.plan.steps import Pool
from engine.runtime.odds.faces import per_face
from engine.runtime.odds.work import NEGLIGIBLE, products
from engine.runtime.run_state import EvaluationError, OpenRuling, Run
from engine.runtime.tails import TAIL

_ROLLS = 100
"""So many rolls may each leave a tail, and together still leave a negligible share."""


class Throw(NamedTuple):
    """`mark` is what its first face leaves for `Rerolls`."""

    face: Data
    weight: int
    mark: int


class Exploded(NamedTuple):
    """The weights have grown by `scale`. No kept total over the `ceiling` need be told from another."""

    throws: list[Throw]
    scale: int = 1
    ceiling: Number | None = None


def exploding(run: Run, pool: Pool, state: Mapping[str, Data]) -> dict[Number, int]:
    """The faces that explode, with their weights."""
    assert pool.explode
    verdicts = per_face(run, pool.explode, [face for face, _ in pool.faces], state)
    again = {
        as_number(face): weight for (face, weight), held in zip(pool.faces, verdicts, strict=True) if held
    }
    if any(isinstance(each, OpenRuling) for each in verdicts) or min(again, default=1) <= 0:
        raise EvaluationError(
            "limit", "For exact odds, the rules must settle which faces explode, and those must be above 0."
        )
    return again


def exploded(
    run: Run, pool: Pool, state: Mapping[str, Data], first: list[Throw], count: int, keep: int
) -> Exploded:
    """With a cap, totals from it up become one face. With none, the last traces are left out."""
    again = exploding(run, pool, state)
    faces = [(as_number(face), weight) for face, weight in pool.faces]
    sides = sum(weight for _, weight in faces)
    if len(again) in (0, len(faces)):
        return Exploded([] if again else first)
    cap = run.cap if pool.capped else None
    depth = 0 if cap else _depth(run, first, again, sides, count)
    least = min(0, *(face for face, _ in faces))
    done: dict[tuple[Number, int], int] = defaultdict(int)
    going: dict[tuple[Number, int], int] = defaultdict(int)

    def land(before: Number, face: Number, mark: int, weight: int) -> None:
        total = before + face
        if cap and total + (least if face in again else 0) >= cap:
            done[TAIL + cap, mark] += weight
        else:
            (going if face in again else done)[total, mark] += weight

    for face, weight, mark in first:
        land(0, as_number(face), mark, weight)
    scale, rounds = 1, 1
    while going and rounds != depth:
        run.spend(products(len(done) + len(going) * len(faces), scale.bit_length()))
        scale, rounds, rolling = scale * sides, rounds + 1, list(going.items())
        going.clear()
        for key in done:
            done[key] *= sides
        for (before, mark), weight in rolling:
            for face, ways in faces:
                land(before, face, mark, weight * ways)
    throws = [Throw(total, weight, mark) for (total, mark), weight in sorted(done.items(), reverse=True)]
    ceiling = cap - 1 if cap else (depth - 1) * max(again) + keep * max(face for face, _ in faces)
    return Exploded(throws, scale, None if least else ceiling)


def _depth(run: Run, first: Sequence[Throw], again: Mapping[Number, int], sides: int, count: int) -> int:
    """A number of explosions that the whole pool reaches only in a negligible share of rolls."""
    ways = sum(again.values())
    starts, out_of = (
        sum(each.weight for each in first if each.face in again),
        sum(each.weight for each in first),
    )
    if starts * sides > ways * out_of:
        ways, sides = starts, out_of
    depth = 1
    while comb(count + depth - 1, depth) * ways**depth * NEGLIGIBLE * _ROLLS >= sides**depth:
        depth += 1
        run.spend(products(4, depth * sides.bit_length(), depth * sides.bit_length()))
    return depth
