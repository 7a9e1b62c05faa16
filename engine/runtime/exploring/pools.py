"""Handfuls of dice that between them give every result of a roll, without trying every roll."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations_with_replacement, zip_longest
from math import comb
from operator import add
from typing import NamedTuple, TypeAlias

from engine.language.ir.dice import Dice, as_dice
from engine.language.ir.program import Roll
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data, Number, Row, as_number
from engine.problems import RuleproofError
from engine.runtime.operations import exact
from engine.runtime.replay.interpreter import Interpreter
from engine.runtime.run_state import OpenRuling

_ENDS = frozenset([""])
"""In place of a face's rules. No rule has this id."""
_EXPLOSIONS = 8
"""How many a pool is followed through, shared among its dice."""


class Throw(NamedTuple):
    """One die or card: what it comes to, and what a script gives for it at each stage."""

    face: Data
    first: Row
    again: Row = ()
    explosions: Row = ()


Handful: TypeAlias = tuple[tuple[Throw, int], ...]


def scripted(handful: Handful) -> list[Data]:
    """As at the table: the whole pool, then the dice that are rolled again, then each round of explosions."""
    throws = [throw for throw, times in handful for _ in range(times)]
    rounds = zip_longest(*(throw.explosions for throw in throws))
    stages = chain((throw.first for throw in throws), (throw.again for throw in throws), rounds)
    return [face for stage in stages for face in stage if face is not None]


def _totals(dice: Dice) -> dict[Data, Row]:
    """Each total, lowest first, with faces that make it."""
    totals: dict[Data, Row] = {}
    for total in range(dice.number, dice.number * dice.sides + 1):
        low, more = divmod(total, dice.number or 1)
        totals[total + dice.bonus] = (low + 1,) * more + (low,) * (dice.number - more)
    return totals


@dataclass(frozen=True)
class Pool:
    """One roll from one state. `interpreter.applied` gains every rule that some die could apply."""

    roll: Roll
    interpreter: Interpreter
    watched: frozenset[str]
    source: Data = None

    def noting(self, formula: Formula, face: Data) -> tuple[Data, frozenset[str]]:
        run = self.interpreter.run
        applied = run.applied = set()
        try:
            return self.interpreter.of_face(formula, face), frozenset(applied & self.watched)
        finally:
            self.interpreter.applied |= applied
            run.applied = self.interpreter.applied

    @cached_property
    def _faces(self) -> dict[Data, Row]:
        """Lowest first, each with what a script gives for it."""
        if self.roll.source:
            return _totals(as_dice(self.source))
        return {face: (face,) for face in reversed(self.roll.ranking)}

    @cached_property
    def exploding(self) -> list[Data]:
        """A face at which the run is open or refused is among them, so that a handful is played past it."""
        faces = []
        for face in self._faces if self.roll.explode else ():
            with suppress(OpenRuling, RuleproofError):
                if self.roll.explode and not self.noting(self.roll.explode, face)[0]:
                    continue
            faces.append(face)
        return faces

    def _throws(self, firsts: Iterable[Data], count: int, again: bool = False) -> list[Throw]:
        """What dice with these first faces may come to, as far as explosions are followed."""
        faces = self._faces
        if again:
            live = [Throw(second, faces[first], faces[second]) for first in firsts for second in faces]
        else:
            live = [Throw(first, faces[first]) for first in firsts]
        throws = [throw for throw in live if throw.face not in self.exploding]
        live = [throw for throw in live if throw.face in self.exploding]
        for _ in range(max(1, _EXPLOSIONS // count) if live else 0):
            self.interpreter.run.spend(len(live) * len(faces))
            later = {
                (total := exact(as_number(throw.face) + as_number(face)), throw.first, face): throw._replace(
                    face=total, explosions=(*throw.explosions, face)
                )
                for throw in live
                for face in faces
            }
            throws += [throw for throw in later.values() if throw.explosions[-1] not in self.exploding]
            live = [throw for throw in later.values() if throw.explosions[-1] in self.exploding]
        return throws

    def _first_faces(
        self, may_end: bool = False
    ) -> tuple[dict[Data, frozenset[str]], dict[Data, frozenset[str]]]:
        """The faces that stand and those that are rolled again, with the watched rules that each applies.

        With `may_end`, a face at which the run is open or refused stands, and is told from the others.
        """
        stand: dict[Data, frozenset[str]] = {}
        again: dict[Data, frozenset[str]] = {}
        for face in self._faces:
            rerolled: Data = False
            rules = frozenset[str]()
            try:
                if self.roll.reroll:
                    rerolled, rules = self.noting(self.roll.reroll, face)
            except (OpenRuling, RuleproofError):
                if not may_end:
                    raise
                rules = _ENDS
            (again if rerolled else stand)[face] = rules
        return stand, again

    def sums(self, count: int) -> Iterator[tuple[Handful, Row, frozenset[str]]]:
        """For a roll that only adds up: each set of tallies, with the watched rules applied on the way."""
        stand, again = self._first_faces() if count else ({}, {})
        throws = {throw: rules for face, rules in stand.items() for throw in self._throws([face], count)}
        for rules, face in {rules: face for face, rules in again.items()}.items():
            throws |= dict.fromkeys(self._throws([face], count, again=True), rules)
        kinds: dict[tuple[tuple[Number, ...], frozenset[str]], Throw] = {}
        for throw, rules in throws.items():
            scores = [self.noting(each.formula, throw.face) for each in self.roll.tallies]
            kinds.setdefault(
                (tuple(as_number(score) for score, _ in scores), rules.union(*(r for _, r in scores))), throw
            )
        if not count:
            yield (), (0,) * len(self.roll.tallies), frozenset()
        if not kinds:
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
        standing = self._throws(stand, count)
        if standing and not again and len(set(stand.values())) == 1:
            worst = standing[-1 if self.roll.keep_lowest else 0]
            self.interpreter.run.spend(comb(len(standing) + keep - 1, keep))
            for kept in combinations_with_replacement(standing, keep):
                yield *Counter(kept).items(), (worst, count - keep)
            return
        twice = self._throws({rules: face for face, rules in again.items()}.values(), count, again=True)
        for rerolled in range(reroll_limit + 1):
            once = self._throws(self._faces, count) if rerolled == reroll_limit else standing
            for a in combinations_with_replacement(twice, rerolled):
                self.interpreter.run.spend(1 + rerolled)
                for b in combinations_with_replacement(once, count - rerolled):
                    yield tuple(Counter(a + b).items())
