"""Compares two versions of a procedure, situation by situation."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import count

from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.json_values import Json, spelling
from engine.language.ir.values import Data
from engine.language.wording.values import localize
from engine.messages import _
from engine.verify.situations import answers as a
from engine.verify.situations.boundary_hints import Hints, differing, hints_for
from engine.verify.situations.fingerprints import Fingerprints
from engine.verify.situations.from_callers import caller_situation
from engine.verify.situations.migrate_inputs import migrate_inputs, renamed_inputs
from engine.verify.situations.search import TRACE_WEIGHT, Search, WorkMeter, search
from engine.verify.situations.seeded_runs import SeededScript
from engine.verify.situations.situation import Situation, as_json, as_yaml, known
from engine.verify.situations.space import Space, fits
from engine.verify.situations.values import Values
from engine.verify.situations.versions import OutOfWork, RunResult, Version

_PLAY_WORK = 50_000
_ODDS_WORK, _LEAST_ODDS_WORK = 200_000, 2_000
_PLAYS = 4


@dataclass(frozen=True)
class Difference:
    """A situation that two versions answer differently. `words` is `given` as an editor would write it,
    without the inputs that can be left to their defaults.

    `dice` and `choices` are those of the one run that is compared, unless it is odds that are.
    """

    procedure: str
    given: Mapping[str, Json]
    words: str
    before: a.Answer
    after: a.Answer
    situation: Situation = field(compare=False, repr=False)
    dice: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    stated: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """The inputs that `words` has."""

    @property
    def example(self) -> str | None:
        """The id of the example, or of its FAQ, whose own situation this is."""
        return self.situation.example

    def as_json(self) -> dict[str, Json]:
        return {
            "procedure": self.procedure,
            "given": self.given,
            "dice": list(self.dice),
            "choices": list(self.choices),
            "before": self.before.as_json(),
            "after": self.after.as_json(),
        }


def _gist(found: Difference) -> object:
    return found.before.words, found.after.words, found.dice, found.choices


class Comparison:
    """Situations are written for `new`. `exact` stays true while nothing has been left to seeded dice.

    With `by_dice`, two versions with the same odds differ too if the same dice give other results.
    The inputs that are `left_out` are given to neither, so that each takes its own default.
    """

    def __init__(
        self,
        old: Version,
        new: Version,
        work: int,
        meter: WorkMeter | None = None,
        by_dice: bool = False,
        left_out: Collection[str] = (),
    ) -> None:
        self.old, self.new, self._work, self._by_dice = old, new, work, by_dice
        self._left_out = left_out
        self.meter, self.exact, self.compared = meter or WorkMeter(), True, 0
        self._odds_work = min(_ODDS_WORK, work // 8)
        self._seeds, self._on_odds = count(1), 0
        self._needs_replays = old.has_events_or_choices or new.has_events_or_choices
        self._aspects = sorted(
            old.terms.keys() & new.terms.keys() | {a.BOARD} & (old.terms | new.terms).keys()
        )
        self._aspects.sort(key=lambda each: list(new.labels).index(each[1]) if each[1] else len(new.labels))
        if a.VERDICT in self._aspects and not self._compares_verdicts():
            self._aspects.remove(a.VERDICT)

    def _compares_verdicts(self) -> bool:
        """Not if they are reworded, nor if they follow from the other results in the same way."""
        ours, theirs = ({each.say.text for each in side.program.verdict} for side in (self.old, self.new))
        mark = Fingerprints()
        is_same = mark(self.old.terms[a.VERDICT]) == mark(self.new.terms[a.VERDICT])
        return ours == theirs and (self._by_dice or not is_same)

    def known(self) -> Iterator[Situation]:
        own = list(known(self.new.compiler, self.new.program))
        yield from own or caller_situation(self.new.compiler, self.new.program)
        for each in known(self.old.compiler, self.old.program):
            if (
                given := migrate_inputs(each.given, self.old.program.inputs, self.new.program.inputs)
            ) is not None:
                yield replace(each, given=given)

    def space(self, seeds: Iterable[Situation], rules: Iterable[str]) -> Space:
        """The examples that speak of these `rules` lead the way."""
        programs, seeds, ids = (self.old.program, self.new.program), list(seeds), set(rules)
        leads = [each for each in seeds if each.rules & ids]
        hints = hints_for(programs, differing(*programs))
        return Space(self.new.program.inputs, seeds, hints, leads, self._left_out)

    def search(
        self, seeds: Iterable[Situation], rules: Iterable[str], hurry: bool = False
    ) -> Search[Difference]:
        done = search(self.space(seeds, rules), self.difference, self.meter, self._work, hurry)
        return replace(done, found=done.found and self.brief(done.found))

    def brief(self, found: Difference) -> Difference:
        """Its words leave out each input that is at its smallest only because it plays no part."""
        shortest, exact = found, self.exact
        for name, wanted in self.new.program.inputs.items():
            given = shortest.situation.given
            if (
                wanted.default in (None, given[name])
                or wanted.type == t.BOARD
                or t.mentions_pieces(wanted.type)
            ):
                continue
            if given[name] == Values(Hints()).smallest(wanted):
                other = self.difference(replace(found.situation, given={**given, name: wanted.default}))
                shortest = other if other and _gist(other) == _gist(found) else shortest
        self.exact = exact
        return replace(found, words=shortest.words, stated=shortest.stated)

    def _earlier(self, situation: Situation) -> dict[str, Data] | None:
        inputs = self.old.program.inputs
        if not self._left_out:
            return migrate_inputs(situation.given, self.new.program.inputs, inputs)
        stated = {name: each for name, each in self.new.program.inputs.items() if name not in self._left_out}
        earlier = migrate_inputs(situation.given, stated, inputs)
        return earlier if earlier is not None and fits(earlier, inputs) else None

    def _stated(self, given: Mapping[str, Data]) -> dict[str, Input]:
        """The inputs that an editor must write, for both versions to be in this situation."""
        old, new = self.old.program.inputs, self.new.program.inputs
        was = renamed_inputs(old, new)
        stated = {
            name
            for name, wanted in new.items()
            if name not in self._left_out
            and not given[name] == wanted.default == old.get(was.get(name, name), wanted).default
        }
        has_board = any(new[name].type == t.BOARD for name in stated)
        return {
            name: wanted
            for name, wanted in new.items()
            if name in stated
            or (has_board and isinstance(wanted.type, t.Piece) and name not in self._left_out)
        }

    def difference(
        self, situation: Situation, earlier: Mapping[str, Data] | None = None
    ) -> Difference | None:
        """None also if `old` does not take this situation. `earlier` gives `old` other values."""
        earlier = self._earlier(situation) if earlier is None else earlier
        if earlier is None:
            return None
        self.compared += 1
        try:
            first = self._plays(situation, earlier, 0)
            in_first = self._between(situation, *first)
            if all(each.play.is_only_run for each in first) or (in_first and self._by_dice):
                return in_first
            in_odds, is_exact = self._odds(situation, earlier)
            self.exact &= is_exact and not self._needs_replays
            if in_odds or (is_exact and not self._needs_replays and not self._by_dice):
                return in_odds
            more = 1 if self._needs_replays else _PLAYS - 1
            others = (self._plays(situation, earlier, next(self._seeds)) for _play in range(more))
            return in_first or next(filter(None, (self._between(situation, *each) for each in others)), None)
        except OutOfWork:
            self.exact = False
            return None

    def _plays(
        self, situation: Situation, earlier: Mapping[str, Data], seed: int
    ) -> tuple[RunResult, RunResult]:
        def played(version: Version, given: Mapping[str, Data]) -> RunResult:
            with self.meter.run(_PLAY_WORK, TRACE_WEIGHT) as run:
                return version.play(given, SeededScript(situation, seed), self._aspects, run)

        return played(self.old, earlier), played(self.new, situation.given)

    def _between(self, situation: Situation, old: RunResult, new: RunResult) -> Difference | None:
        facts, longer = (old.facts, new.facts), max(old.play, new.play, key=lambda play: len(play.rolled))
        choices = longer.chosen
        for at, legal in enumerate(zip(old.play.legal, new.play.legal, strict=False)):
            if legal[0] != legal[1]:
                # From here the two runs choose differently, so what follows cannot be compared.
                asked = old.play.decisions[at], new.play.decisions[at]
                where = [
                    "" if asked[0] == asked[1] else " " + _("(at the decision `{name}`)", name=localize(each))
                    for each in asked
                ]
                ours, theirs = (
                    {
                        a.LEGAL: {
                            a.words(
                                ", ".join(" ".join(map(localize, name.split())) for name in each) + place
                            ): Fraction(1)
                        }
                    }
                    for each, place in zip(legal, where, strict=True)
                )
                found = self._as_difference(situation, (ours, theirs))
                dice = tuple(map(spelling, longer.rolled[: longer.rolled_before[at]]))
                return found and replace(found, dice=dice, choices=tuple(choices[:at]))
        found = self._as_difference(situation, facts, (old.verdict, new.verdict))
        return found and replace(found, dice=tuple(map(spelling, longer.rolled)), choices=tuple(choices))

    def _odds(self, situation: Situation, earlier: Mapping[str, Data]) -> tuple[Difference | None, bool]:
        """Of all results together if that is affordable, else of each alone; and whether it was."""

        def compared(aspects: Sequence[a.Aspect]) -> Difference | None:
            with self.meter.run(self._odds_work) as run:
                try:
                    facts = self.old.odds(earlier, aspects, run), self.new.odds(situation.given, aspects, run)
                finally:
                    self._on_odds += self._odds_work - run.left
            return self._as_difference(situation, facts)

        # Odds know nothing of events, nor of any choice but the first, so runs then need most of the work.
        must_wait = self._needs_replays and (self._by_dice or 4 * self._on_odds > self.meter.spent)
        if must_wait or self._odds_work < _LEAST_ODDS_WORK:
            return None, False
        with suppress(OutOfWork):
            return compared(self._aspects), True
        self._odds_work = self._odds_work * 2 // 3  # Heavy odds must not use up the whole search.
        with suppress(OutOfWork):
            return next(filter(None, (compared([each]) for each in self._aspects)), None), False
        return None, False

    def _as_difference(
        self,
        situation: Situation,
        facts: tuple[a.Facts, a.Facts],
        verdicts: tuple[str | None, str | None] | None = None,
    ) -> Difference | None:
        """Only a whole run has `verdicts`."""
        if not (found := a.differences(*facts)):
            return None
        given, program = situation.given, self.new.program
        before, after = (
            a.answer(ours, found, self.new.labels, said, verdicts is None)
            for ours, said in zip(facts, verdicts or (None, None), strict=True)
        )
        inputs = {name: each for name, each in program.inputs.items() if name not in self._left_out}
        stated = self._stated(given)
        words = as_yaml(given, stated)
        return Difference(
            program.id, as_json(given, inputs), words, before, after, situation, stated=tuple(stated)
        )
