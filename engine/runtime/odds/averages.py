"""The exact mean of a pool of exploding dice. Only a `mean` in Python asks for it."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb

from engine.language.ir.values import Data, Number, as_int, as_number
from engine.language.plan.steps import Pool
from engine.runtime.odds.explosions import exploding
from engine.runtime.odds.faces import per_face
from engine.runtime.odds.rerolls import Rerolls
from engine.runtime.odds.work import products
from engine.runtime.run_state import Run

_Die = Mapping[Number, Fraction]


def average(run: Run, pool: Pool, state: Mapping[str, Data]) -> Fraction | None:
    """The mean of the kept dice's total. None if there is no formula for this pool."""
    count = as_int(state[pool.count])
    again, keep = (as_int(min(count, as_number(state[n]))) if n else count for n in (pool.rerolls, pool.kept))
    faces, weights = zip(*pool.faces, strict=True)
    verdicts = per_face(run, pool.reroll, faces, state) if pool.reroll else [False] * len(faces)
    rerolls, explodes = Rerolls(weights, verdicts, count, again), exploding(run, pool, state)
    if rerolls.limited or rerolls.opening or len(explodes) == len(faces):
        return None
    run.spend(20 * len(faces))
    first = {face: Fraction(ways, rerolls.sides) for face, ways in zip(faces, rerolls.weights, strict=True)}
    later = {face: Fraction(ways, rerolls.faces) for face, ways in pool.faces if isinstance(face, Number)}
    fresh = sum(face * p for face, p in later.items()) / (
        1 - sum((later[face] for face in explodes), Fraction())
    )
    whole = count * sum((p * (face + fresh * (face in explodes)) for face, p in first.items()), Fraction())
    if keep in (0, count):
        return whole if keep else Fraction()
    if len(explodes) != 1 or not all(type(face) is int and face >= 0 for face in faces):
        return None
    best = _highest(run, first, later, as_int(*explodes), count, count - keep if pool.keep_lowest else keep)
    return whole - best if pool.keep_lowest else best


def _highest(run: Run, first: _Die, later: _Die, ace: int, count: int, keep: int) -> Fraction:
    """The kept total is the sum, over each n from 1, of how many kept dice reach n.

    The mean of that is a polynomial in one die's chance of reaching n. Past the highest face, that
    chance falls by one ratio with each further `ace`, so each power sums as a geometric series.
    """
    top = as_int(max(first))
    bits = count * count * later[ace].denominator.bit_length()
    run.spend(products(4 * (top + ace) * (count + len(first)), bits >> 2, bits >> 2))
    fresh: dict[int, Fraction] = {}

    def reaching(die: _Die, n: int) -> Fraction:
        stays = sum(p for face, p in die.items() if face != ace and face >= n)
        return stays + die[ace] * fresh.get(n - ace, 1)

    for n in range(1, top + 1):
        fresh[n] = reaching(later, n)
    chances = [reaching(first, n) for n in range(1, top + ace + 1)]
    factors = {
        j: (-1) ** (j - keep) * comb(count, j) * comb(j - 2, keep - 1) for j in range(keep + 1, count + 1)
    }
    mean = Fraction()
    for j, factor in {1: count, **factors}.items():
        powers = [p**j for p in chances]
        mean += factor * (sum(powers[:top]) + sum(powers[top:]) / (1 - later[ace] ** j))
    return mean
