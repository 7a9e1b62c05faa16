"""Looks for a smallest situation that shows something, within a budget of work and not of time."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from engine.runtime.run_state import Run
from engine.verify.situations.situation import Situation
from engine.verify.situations.space import Space

Found = TypeVar("Found")

_WHOLE = 50_000
_LITTLE = 20_000
_TRIAL_SAMPLES = 24
"""How many samples are tried to learn what a situation costs."""
_DRAW_UNITS, _RUN_UNITS = 30, 60
TRACE_WEIGHT = 3


class WorkMeter:
    """Adds up the work of many runs, each of which has a limit of its own."""

    def __init__(self) -> None:
        self.spent = 0

    @contextmanager
    def run(self, most: int, weight: int = 1) -> Iterator[Run]:
        """`weight` is for work that costs more than it counts, as a run with a trace does."""
        run = Run(most)
        try:
            yield run
        finally:
            self.spent += _RUN_UNITS + weight * (most - max(run.left, 0))


@dataclass(frozen=True)
class Search(Generic[Found]):
    """A `whole` search went through all situations from the smallest up, until it `found` something."""

    found: Found | None
    whole: bool
    tried: int


class _Searcher(Generic[Found]):
    def __init__(self, space: Space, test: Callable[[Situation], Found | None], meter: WorkMeter) -> None:
        self._space, self._test, self._meter = space, test, meter
        self.tried: dict[tuple[Hashable, ...], Found | None] = {}

    def first(self, situations: Iterable[Situation], until: int) -> tuple[Situation, Found] | None:
        """It gives up when the meter passes `until`."""
        for situation in situations:
            if self._meter.spent > until:
                break
            self._meter.spent += _DRAW_UNITS
            key = frozenset(situation.given.items()), situation.dice, situation.choices
            if key not in self.tried and self._space.is_valid(situation):
                self.tried[key] = self._test(situation)
            if (found := self.tried.get(key)) is not None:
                return situation, found
        return None

    def shrunk(self, situation: Situation, found: Found, until: int) -> Found:
        while smaller := self.first(self._space.simpler(situation), until):
            situation, found = smaller
        return found

    def result(self, found: Found | None, whole: bool) -> Search[Found]:
        return Search(found, whole, len({key[0] for key in self.tried}))


def search(
    space: Space, test: Callable[[Situation], Found | None], meter: WorkMeter, work: int, hurry: bool = False
) -> Search[Found]:
    """`test` gives None where there is nothing to see, and spends from `meter`.

    The search is whole if `work` looks enough for that. To finish or to shrink, it may spend twice as much.
    In a `hurry`, an early find is only shrunk, unless a whole search costs next to nothing.
    """
    searcher, samples, start = _Searcher(space, test, meter), space.samples(), meter.spent
    hit = searcher.first(islice(samples, _TRIAL_SAMPLES), start + work)
    each = (meter.spent - start) // max(1, len(searcher.tried)) + 1
    if whole := space.whole(min(_WHOLE, (_LITTLE if hit and hurry else work) // each)):
        smallest = searcher.first(whole, start + 2 * work)
        if smallest or meter.spent <= start + 2 * work:
            return searcher.result((smallest or hit or (None, None))[1], whole=True)
    hit = hit or searcher.first(samples, max(start + work, meter.spent + work // 2))
    return searcher.result(searcher.shrunk(*hit, meter.spent + work) if hit else None, whole=False)
