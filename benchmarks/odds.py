"""Exact odds in Python, beside icepool."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import geometric_mean

from benchmarks.cold import cold
from benchmarks.problems import DECKS, ENDLESS, LARGE, LARGE_DECKS, LARGE_ENDLESS, OPPOSED, USUAL, Problem
from benchmarks.tables import Figure, Table, milliseconds

_COLUMNS = ("Ruleproof", "icepool", "times as fast")
_MORE_WHEN_SHORT, _SHORT = 3, 0.025
"""On a shared host, a few short turns may all fall in a slow spell for one side alone."""
_ENOUGH = 3
"""Turns that come to so many seconds have evened out such spells."""


@dataclass(frozen=True)
class Race:
    problem: Problem
    ours: float
    theirs: float
    agree: bool

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours

    def figure(self, target: str = "", held: bool = True) -> Figure:
        cells = (
            milliseconds(self.ours),
            milliseconds(self.theirs),
            f"{self.ratio:.{2 if self.ratio < 2 else 1}f}",
        )
        return Figure(str(self.problem), cells, "the same odds" + target, self.agree and held)


def race(problem: Problem, rounds: int) -> Race:
    """The two take turns, so that a busy machine slows both alike."""
    turns = []
    for turn in range(1, rounds * _MORE_WHEN_SHORT + 1):
        turns.append((cold("ruleproof", problem), cold("icepool", problem)))
        ours, theirs = (min(each.seconds for each in side) for side in zip(*turns, strict=True))
        if (turn >= rounds and theirs > _SHORT) or turn * (ours + theirs) > _ENOUGH:
            break
    return Race(problem, ours, theirs, all(a.odds == b.odds for a, b in turns))


def _table(title: str, usual: Sequence[Problem], large: Sequence[Problem], least: int, rounds: int) -> Table:
    races = [race(problem, rounds) for sizes in zip(usual, large, strict=True) for problem in sizes]
    mean = geometric_mean(each.ratio for each in races)
    figures = [each.figure(", no slower", each.ratio >= 1) for each in races]
    figures.append(Figure("geometric mean", ("", "", f"{mean:.1f}"), f"at least {least}", mean >= least))
    return Table(title, _COLUMNS, figures)


def tables(rounds: int) -> Iterator[Table]:
    yield _table("Exact odds", USUAL, LARGE, 5, rounds)
    yield _table("Endless rolls", ENDLESS, LARGE_ENDLESS, 3, rounds)
    yield _table("Decks", DECKS, LARGE_DECKS, 3, rounds)
    small, large = (race(problem, rounds) for problem in OPPOSED)
    yield Table("Opposed pools", _COLUMNS, [small.figure(", under 2 s", small.ours < 2), large.figure()])
