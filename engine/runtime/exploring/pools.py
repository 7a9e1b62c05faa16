"""Handfuls of dice that between them give every result of a roll, without trying every roll."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement
from operator import add
from typing import TypeAlias

from engine.language.ir.program import Roll
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data, Number, Row, as_number
from engine.problems import RuleproofError
from engine.runtime.operations import exact
from engine.runtime.replay.interpreter import Interpreter
from engine.runtime.run_state import OpenRuling

Throw: TypeAlias = tuple[Data, ...]
"""One die's face, and its second face if it is rolled again."""
Handful: TypeAlias = tuple[tuple[Throw, int], ...]

_ENDS = frozenset([""])
"""In place of a face's rules. No rule has this id."""


def scripted(handful: Handful) -> list[Data]:
    """As at the table: the whole pool, then the dice that are rolled again."""
    throws = [throw for throw, times in handful for _ in range(times)]
    return [throw[0] for throw in throws] + [throw[1] for throw in throws if len(throw) > 1]


@dataclass(frozen=True)
class Pool:
    """One roll from one state. `interpreter.applied` gains every rule that some die could apply."""

    roll: Roll
    interpreter: Interpreter
    watched: frozenset[str]

    def _noting(self, formula: Formula, face: Data) -> tuple[Data, frozenset[str]]:
        run = self.interpreter.run
        applied = run.applied = set()
        try:
            return self.interpreter.of_face(formula, face), frozenset(applied & self.watched)
        finally:
            self.interpreter.applied |= applied
            run.applied = self.interpreter.applied

    def _faces(self) -> list[Data]:
        return list(reversed(self.roll.ranking))

    def _first_faces(
        self, may_end: bool = False
    ) -> tuple[dict[Data, frozenset[str]], dict[Data, frozenset[str]]]:
        """The faces that stand and those that are rolled again, with the watched rules that each applies.

        With `may_end`, a face at which the run is open or refused stands, and is told from the others.
        """
        stand: dict[Data, frozenset[str]] = {}
        again: dict[Data, frozenset[str]] = {}
        for face in self._faces():
            rerolled: Data = False
            rules = frozenset[str]()
            try:
                if self.roll.reroll:
                    rerolled, rules = self._noting(self.roll.reroll, face)
            except (OpenRuling, RuleproofError):
                if not may_end:
                    raise
                rules = _ENDS
            (again if rerolled else stand)[face] = rules
        return stand, again

    def sums(self, count: int) -> Iterator[tuple[Handful, Row, frozenset[str]]]:
        """For a roll that only adds up: each set of tallies, with the watched rules applied on the way."""
        stand, again = self._first_faces() if count else ({}, {})
        throws: dict[Throw, frozenset[str]] = {(face,): rules for face, rules in stand.items()}
        for rules, face in {rules: face for face, rules in again.items()}.items():
            throws |= {(face, second): rules for second in self._faces()}
        kinds: dict[tuple[tuple[Number, ...], frozenset[str]], Throw] = {}
        for throw, rules in throws.items():
            scores = [self._noting(each.formula, throw[-1]) for each in self.roll.tallies]
            kinds.setdefault(
                (tuple(as_number(score) for score, _ in scores), rules.union(*(r for _, r in scores))), throw
            )
        if not kinds:
            yield (), (0,) * len(self.roll.tallies), frozenset()
            return
        # A watched rule is counted like a tally. Starting from a pool that is all of the first kind,
        # each result is reached by changing as few dice as possible.
        rules_met = sorted({rule for _, rules in kinds for rule in rules})
        vectors = [(*scores, *(int(rule in rules) for rule in rules_met)) for scores, rules in kinds]
        changes = [tuple(a - b for a, b in zip(vector, vectors[0], strict=True)) for vector in vectors]
        frontier = {tuple(count * part for part in vectors[0]): (count,) + (0,) * (len(kinds) - 1)}
        seen, width = set(frontier), len(self.roll.tallies)
        while frontier:
            self.interpreter.run.spend(2 * len(frontier) * len(kinds))
            later = {}
            for vector, times in frontier.items():
                applied = frozenset(rule for rule, n in zip(rules_met, vector[width:], strict=True) if n)
                yield (
                    tuple(zip(kinds.values(), times, strict=True)),
                    tuple(map(exact, vector[:width])),
                    applied,
                )
                for at in range(1, len(kinds) if times[0] else 0):
                    if (reached := tuple(map(add, vector, changes[at]))) not in seen:
                        seen.add(reached)
                        later[reached] = (times[0] - 1, *times[1:at], times[at] + 1, *times[at + 1 :])
            frontier = later

    def handfuls(self, count: int, reroll_limit: int, keep: int) -> Iterator[Handful]:
        """For any roll: every handful that could differ in what it keeps or applies."""
        if not count:
            yield ()
            return
        stand, again = self._first_faces(may_end=True)
        if not again and len(set(stand.values())) == 1:
            worst = self.roll.ranking[0 if self.roll.keep_lowest else -1]
            for kept in combinations_with_replacement([(face,) for face in stand], keep):
                yield *Counter(kept).items(), ((worst,), count - keep)
            return
        firsts = {rules: face for face, rules in again.items()}.values()
        twice = [(first, second) for first in firsts for second in self._faces()]
        for rerolled in range(reroll_limit + 1):
            once = [(face,) for face in (self._faces() if rerolled == reroll_limit else stand)]
            for a in combinations_with_replacement(twice, rerolled):
                self.interpreter.run.spend(1 + rerolled)
                for b in combinations_with_replacement(once, count - rerolled):
                    yield tuple(Counter(a + b).items())
