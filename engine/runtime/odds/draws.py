"""The outcome of a draw from a deck."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from math import comb
from operator import add, call
from typing import Any, NamedTuple

from engine.language.ir.program import DIE
from engine.language.ir.values import Data, Row, as_int, as_number, copies_in
from engine.language.plan.steps import Pool
from engine.problems import RuleproofError
from engine.runtime.odds.faces import blank, scored
from engine.runtime.odds.pool import without_opens
from engine.runtime.odds.states import Outcome
from engine.runtime.odds.work import products
from engine.runtime.operations import exact
from engine.runtime.python_codegen import function
from engine.runtime.replay.rolls import ranked
from engine.runtime.run_state import OpenRuling, Run


class _Kind(NamedTuple):
    """Cards that a draw need not tell apart, and what each adds to each result if it is kept."""

    card: Data
    copies: int
    scores: tuple[Any, ...]


def drawn(run: Run, pool: Pool, deck: Row, state: Mapping[str, Data]) -> Outcome:
    """Takes the kinds of card in the order in which they are kept, asking how many of each are drawn."""
    count = as_int(state[pool.count])
    keep = as_int(min(count, as_number(state[pool.kept]))) if pool.kept else count
    copies = _merged(run, pool, deck, state)
    if pool.matched and [tally.fold for tally in pool.tallies] == ["join"]:
        return Outcome(_patterns(run, copies, count), comb(len(deck), count))
    cards = ranked(copies, pool.ranking)[:: -1 if pool.keep_lowest else 1]
    keepable, places = [], len(deck) - count + keep if keep else 0
    for card in cards:  # The last cards can only ever be among those that are not kept.
        keepable += [card] * (places > 0)
        places -= copies[card]
    columns, openings = scored(run, pool.tallies, keepable, state)
    opens = sorted({*openings.values()})
    folds = ["sum"] * len(opens) + [tally.fold for tally in pool.tallies if tally.fold != "none"]
    columns = [column for column, tally in zip(columns, pool.tallies, strict=True) if tally.fold != "none"]
    columns[:0] = [[int(openings.get(at) == each) for at in range(len(keepable))] for each in opens]
    nothing = (0,) * len(opens) + tuple(blank(tally) for tally in pool.tallies if tally.fold != "none")
    kinds = [
        _Kind(card, copies[card], tuple(column[at] for column in columns) if at < len(keepable) else nothing)
        for at, card in enumerate(cards)
    ]
    if not pool.rest:
        kinds = _by_score(kinds, keep < count or "join" in folds)
    hands = _hands(run, pool, kinds, folds, (*nothing, ()) if pool.rest else nothing, count, keep)
    outcome = Outcome(hands, comb(len(deck), count)).reduced()
    return without_opens(run, outcome, opens) if opens else outcome


def _merged(run: Run, pool: Pool, deck: Row, state: Mapping[str, Data]) -> dict[Data, int]:
    """How many there are of each card. Of cards that are alike, the highest stands for all."""
    copies = copies_in(deck)
    run.spend(10 + (len(deck) >> 3) + len(copies) * (2 + len(pool.tallies)))
    if pool.alike is None:
        return copies
    representatives: dict[Hashable, Data] = {}
    merged: dict[Data, int] = defaultdict(int)
    views = [(function(view, (DIE,)), [state.get(name) for name in view.reads]) for view in pool.alike]
    for card in ranked(copies, pool.ranking):
        try:
            key: Hashable = tuple([view(run, card, *reads) for view, reads in views])
        except (RuleproofError, OpenRuling):
            run.spend(0)
            key = frozenset([card])  # It ends any run that gets that far, in words that may name this card.
        merged[representatives.setdefault(key, card)] += copies[card]
    return merged


def _by_score(kinds: list[_Kind], ordered: bool) -> list[_Kind]:
    """Kinds that score alike merge; if `ordered`, only neighbours."""
    merged: list[_Kind] = []
    positions: dict[Row, int] = {}
    for kind in kinds:
        at = positions.get(kind.scores)
        if at is None or (ordered and at != len(merged) - 1):
            positions[kind.scores] = len(merged)
            merged.append(kind)
        else:
            merged[at] = kind._replace(copies=merged[at].copies + kind.copies)
    return merged


def _hands(
    run: Run, pool: Pool, kinds: list[_Kind], folds: Sequence[str], start: Row, count: int, keep: int
) -> dict[Row, int]:
    """The number of hands that give each row of results. `layers[n]` has those with n cards so far."""
    left = size = sum(kind.copies for kind in kinds)
    bits = comb(size, min(count, size >> 1)).bit_length()
    each = 1 + len(start) + (size >> 6 if pool.rest else 0)
    if pool.rest or "join" in folds:  # There is then a row for each choice of different kinds, at least.
        distinct = len(kinds) if pool.rest else len({kind.scores for kind in kinds}) * (keep == count)
        if (least := comb(distinct, count) * each) > run.left:
            run.spend(least)
    folding = [_FOLDS.get(fold, add) for fold in folds] + [add] * bool(pool.rest)
    only_adds = all(fold is add for fold in folding)
    layers: dict[int, dict[Row, int]] = {0: {start: 1}}
    for card, copies, scores in kinds:
        left -= copies
        ways = [comb(copies, taken) for taken in range(min(copies, count) + 1)]
        gains = [tuple([score * kept for score in scores]) for kept in range(min(copies, keep) + 1)]
        later: dict[int, dict[Row, int]] = defaultdict(dict)
        for placed, rows in layers.items():
            takings = range(max(0, count - placed - left), min(copies, count - placed) + 1)
            run.spend(len(rows) * len(takings) * each + products(len(rows) * len(takings), bits, bits >> 1))
            room = max(0, keep - placed)
            for taken in takings:
                known, gain = later[placed + taken], gains[taken if taken < room else room]
                if pool.rest:
                    gain = *gain, (card,) * (copies - taken)
                changes, hands = any(gain), ways[taken]
                for row, weight in rows.items():
                    if changes:
                        pair = (gain, row) if pool.keep_lowest else (row, gain)  # Lists stay highest first.
                        row = tuple(map(add, *pair) if only_adds else map(call, folding, *pair))
                    known[row] = known.get(row, 0) + weight * hands
        layers = later
    if all(type(score) in (int, tuple) for kind in kinds for score in kind.scores):
        return layers[count]
    return {
        tuple(exact(each) if isinstance(each, Fraction) else each for each in row): weight
        for row, weight in layers[count].items()
    }


_FOLDS: dict[str, Callable[[Any, Any], Data]] = {
    "greatest": lambda a, b: (max(a + b),) if a or b else (),
    "least": lambda a, b: (min(a + b),) if a or b else (),
}
"""Sums and lists are both added."""


def _patterns(run: Run, copies: Mapping[Data, int], count: int) -> dict[Row, int]:
    """For cards that are only matched with each other: one hand for each pattern, such as two pairs.

    Kinds with as many copies are interchangeable, so it asks only how many of them give so many cards.
    """
    hands: dict[Row, int] = {(): 1}
    for size in dict.fromkeys(copies.values()):
        cards = [card for card, number in copies.items() if number == size]
        partial = [(hand, ways, 0) for hand, ways in hands.items()]
        for taken in range(min(size, count), 0, -1):
            run.spend(len(partial) * (4 + count))
            partial = [
                (
                    hand + tuple(cards[used : used + kinds]) * taken,
                    ways * comb(len(cards) - used, kinds) * comb(size, taken) ** kinds,
                    used + kinds,
                )
                for hand, ways, used in partial
                for kinds in range(min(len(cards) - used, (count - len(hand)) // taken) + 1)
            ]
        hands = {hand: ways for hand, ways, _ in partial}
    return {(hand,): ways for hand, ways in hands.items() if len(hand) == count}
