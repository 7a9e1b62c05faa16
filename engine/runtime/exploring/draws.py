"""Hands of cards that between them give every result of a draw, without trying every order."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from contextlib import suppress

from engine.language.ir.values import Data, as_row
from engine.problems import RuleproofError
from engine.runtime.exploring.pools import Handful, Pool, Throw
from engine.runtime.run_state import OpenRuling

_HAND_UNITS = 20


def hands(pool: Pool, count: int, only_tallied: bool) -> Iterator[Handful]:
    """If cards are `only_tallied`, those that score alike and apply the same rules stand for each other."""
    kinds: dict[Hashable, list[Data]] = defaultdict(list)
    for card, copies in Counter(as_row(pool.source)).items():
        kind: Hashable = card
        with suppress(OpenRuling, RuleproofError):
            if only_tallied and count:
                kind = "scores", *(pool.noting(each.formula, card) for each in pool.roll.tallies)
        kinds[kind] += [card] * copies
    partial: list[tuple[Data, ...]] = [()]
    left = len(as_row(pool.source))
    for cards in kinds.values():
        left -= len(cards)
        partial = [
            (*hand, *cards[:taken])
            for hand in partial
            for taken in range(max(0, count - len(hand) - left), min(len(cards), count - len(hand)) + 1)
        ]
        # Each of these grows into at least one hand, so too many are refused before any is played.
        run = pool.interpreter.run
        run.spend(len(partial) * (_HAND_UNITS if len(partial) * _HAND_UNITS > run.left else 1))
    for hand in partial:
        yield tuple((Throw(card, (card,)), copies) for card, copies in Counter(hand).items())
