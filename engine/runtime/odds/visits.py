"""How often a loop visits each of its states on average, found by eliminating one state at a time."""

from collections.abc import Mapping, Sequence
from math import gcd
from typing import TypeAlias

from engine.runtime.odds.work import products
from engine.runtime.run_state import Run

Moves: TypeAlias = Sequence[Mapping[int, int]]
"""For each numbered state, the weight of a move to each state. What the weights lack leaves the loop."""

_START = -1


def trapped(moves: Moves, total: int) -> set[int]:
    """The states from which no run ever leaves."""
    sources: list[list[int]] = [[] for _ in moves]
    for at, targets in enumerate(moves):
        for to in targets:
            sources[to].append(at)
    free = [at for at, targets in enumerate(moves) if sum(targets.values()) < total]
    stuck = set(range(len(moves))).difference(free)
    for at in free:
        freed = stuck.intersection(sources[at])
        stuck -= freed
        free += freed
    return stuck


def visits(
    run: Run, moves: Moves, total: int, starts: Sequence[int], floor: int
) -> tuple[list[int], int] | None:
    """The visits to each state times a scale, and that scale. `starts` weighs the first few states.

    None if less work than `floor` would be left.
    """
    # For each state: its pivot times its visits is the sum of its terms, each a weight times other visits.
    pivots = [total] * len(moves)
    terms: list[dict[int, int]] = [{} for _ in moves]
    users = [set(targets) for targets in moves]
    for at, weight in enumerate(starts):
        terms[at][_START] = weight * total
    for at, targets in enumerate(moves):
        for to, weight in targets.items():
            terms[to][at] = weight
    for at, own in enumerate(terms):
        pivots[at] -= own.pop(at, 0)
        common = gcd(pivots[at], *own.values())
        pivot = pivots[at] = pivots[at] // common
        own = terms[at] = {source: weight // common for source, weight in own.items()}
        for user in users[at]:
            if user > at:
                bits = pivots[user].bit_length()
                run.spend(2 + products(len(own) + len(terms[user]), bits, pivot.bit_length()))
                factor = terms[user].pop(at)
                common = gcd(factor, pivot)
                _substitute(terms[user], pivot // common, factor // common, own)
                pivots[user] *= pivot // common
                for source in own.keys() - {_START}:
                    users[source].add(user)
        if run.left < floor:
            return None
    known = {_START: 1}
    for at in reversed(range(len(moves))):
        weight = sum(factor * known[source] for source, factor in terms[at].items())
        common = gcd(weight, pivots[at])
        scale = pivots[at] // common
        count = len(terms[at]) + (len(known) if scale > 1 else 0)
        run.spend(2 + products(count, known[_START].bit_length(), pivots[at].bit_length()))
        if scale > 1:
            known = {source: each * scale for source, each in known.items()}
        known[at] = weight // common
    return [known[at] for at in range(len(moves))], known[_START]


def _substitute(terms: dict[int, int], scale: int, factor: int, others: Mapping[int, int]) -> None:
    for source in terms:
        terms[source] *= scale
    for source, weight in others.items():
        terms[source] = terms.get(source, 0) + factor * weight
