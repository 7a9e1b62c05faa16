"""Judges an example's assertions in one situation."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial, reduce

from engine.content.models.entries import Example, Refused
from engine.language.ir.json_values import format_value, plain
from engine.language.ir.program import Program
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data
from engine.language.wording import format_literal
from engine.problems import RuleproofError, refusal
from engine.runtime.exploring import Ending, Explorer, Watch
from engine.runtime.odds import Odds, endless_mean, formulas, odds
from engine.runtime.odds.advice import BestPlayScript
from engine.runtime.replay.runner import ReplayError, replay
from engine.runtime.replay.script import MustRefuse, Script
from engine.runtime.replay.trace import Replay, is_event
from engine.runtime.run_state import OpenRuling, Run
from engine.verify.examples.assertions import (
    Assertion,
    BestAssertion,
    OddsAssertion,
    TraceAssertion,
    ValueAssertion,
)
from engine.verify.examples.proof import Claim
from engine.verify.examples.run_cache import RunCache
from engine.verify.examples.stated_figures import NEGLIGIBLE, Figure
from engine.verify.logic_digest import logic_key


@dataclass(frozen=True)
class Judgement:
    """`breach` finds a run that goes against the claim. It is slow, so is left until someone asks."""

    claim: Claim
    breach: Callable[[], Ending | None] = lambda: None


def script_of(example: Example) -> Script | None:
    if example.dice is None and example.choices is None:
        return None
    choices = example.choices and [
        MustRefuse(each.refused, each.by) if isinstance(each, Refused) else getattr(each, "best", each)
        for each in example.choices
    ]
    place = example.faces[-1].place if example.dice else example.place
    return Script(example.faces, choices, place=place)  # type: ignore[arg-type]


def _event_counter(events: tuple[tuple[str, ...], ...]) -> Callable[[int, tuple[str, ...]], int]:
    """Counts how many of these events have happened, in this order."""

    def fold_log(count: int, event: tuple[str, ...]) -> int:
        return count + (count < len(events) and is_event(events[count], event))

    return fold_log


class AssertionJudge:
    """Making one replays the script, if the example has one, and raises if that is refused."""

    def __init__(
        self, program: Program, example: Example, given: Mapping[str, Data], run: Run, cache: RunCache
    ) -> None:
        self._program, self._given, self._run = program, given, run
        self._odds: dict[tuple[Formula, bool], Odds] = {}
        self._example, script = example, script_of(example)
        self.scripted = script is not None
        self._cache, self._case = cache, tuple(given.items())
        key = self._case, "replay", logic_key([example.dice, example.choices])
        self.replay = cache.get(program, key, run, partial(self._replay, script))

    def _replay(self, script: Script | None) -> Replay | None:
        try:
            return replay(self._program, self._given, script or Script((), ()), self._run)
        except ReplayError as error:
            if script or error.problems[0].code not in ("too-few-dice", "too-few-choices"):
                raise
        return None

    @cached_property
    def only_run(self) -> Replay | None:
        return self.replay if self.replay and not (self.replay.dice or self.replay.choices) else None

    def _value(self, formula: Formula, state: Mapping[str, Data]) -> Odds:
        try:
            return Odds({formulas.value(self._run, formula, state): Fraction(1)})
        except OpenRuling as opened:
            return Odds({}, open_at={opened.rule: Fraction(1)})

    def spread(self, formula: Formula, of_script: bool, every_choice: bool = True) -> Odds:
        """The formula's odds: over the scripted run alone, if there is one and it is wanted."""
        if one := (self.replay if of_script else self.only_run):
            return Odds({}, open_at={one.open: Fraction(1)}) if one.open else self._value(formula, one.state)
        if (formula, every_choice) not in self._odds:
            program, run = self._program, self._run
            key = self._case, "odds", every_choice, run.left  # The work that is left can decide the method.
            make = partial(odds, program, self._given, formula, every_choice=every_choice, run=run)
            self._odds[formula, every_choice] = self._cache.get(program, key, run, make, formula)
        return self._odds[formula, every_choice]

    def find(self, wrong: Callable[[Ending], bool], needed: Iterable[str] = ()) -> Ending | None:
        """The shortest such run, if it can be found within a budget of its own."""
        try:
            endings = Explorer(Run()).endings(self._program, self._given, needed)
            return next(filter(wrong, endings), None)
        except RuleproofError:
            return None

    def judge(self, assertion: Assertion) -> Judgement:
        if isinstance(assertion, BestAssertion):
            return self._best(assertion)
        if isinstance(assertion, ValueAssertion):
            return self._certain(assertion)
        return self._likely(assertion) if isinstance(assertion, OddsAssertion) else self._happens(assertion)

    def _certain(self, wanted: ValueAssertion) -> Judgement:
        formula, of_script = wanted.formula, wanted.kind in ("expect", "verdict")
        spread = self.spread(formula, of_script)
        held = spread.get(wanted.value) == 1

        def words(value: Data) -> str:
            """A list or a record that fails is spelt as the editor would write it."""
            is_literal = isinstance(value, tuple) and not held
            return format_literal(plain(value, formula.term.type)) if is_literal else format_value(value)

        values = [words(value) for value in spread]
        actual = " or ".join(values[:6]) + (" or others" if len(values) > 6 else "") + _shortfall(spread)
        claim = Claim(wanted.kind, wanted.subject, words(wanted.value), actual.removeprefix(", or "), held)
        if self.replay if of_script else self.only_run:
            return Judgement(claim)

        def wrong(end: Ending) -> bool:
            return end.failed or bool(end.open) or wanted.value not in self._value(formula, end.state)

        return Judgement(claim, lambda: self.find(wrong, formula.reads))

    def _exact_mean(self, wanted: OddsAssertion) -> Odds | None:
        """Odds with the same mean, where the question's own would have a tail."""
        if wanted.kind != "mean" or self.only_run:
            return None
        make = partial(endless_mean, self._program, self._given, wanted.formula, self._run)
        key = self._case, "mean", self._run.left
        mean = self._cache.get(self._program, key, self._run, make, wanted.formula)
        return None if mean is None else Odds({mean: Fraction(1)})

    def _likely(self, wanted: OddsAssertion) -> Judgement:
        spread = self._exact_mean(wanted) or self.spread(wanted.formula, of_script=False, every_choice=False)
        rest = spread.unresolved + spread.open
        if wanted.kind == "odds":
            least = spread.get(True, Fraction())
            most, known = least + rest, True
        else:
            # Nothing bounds what an unfinished run would have scored, unless next to none are left.
            known = not spread.open and rest < NEGLIGIBLE
            mean = sum((value * chance for value, chance in spread.items()), Fraction())
            least, most = mean + rest * min(spread, default=0), mean + rest * max(spread, default=0)
        held = known and wanted.figure.holds(least, most) and not (rest and wanted.figure.decimals is None)
        actual = wanted.figure.beside(least, most) if known else "no figure"
        if spread.assumed and not held:
            actual += (
                f", taking the first legal choice at {' and '.join(f'`{each}`' for each in spread.assumed)}"
            )
        actual += _shortfall(spread)
        if not held and 0 < rest < NEGLIGIBLE and known:
            actual += f". A rounded figure would pass: write {wanted.figure.passing(least, most)}"
        stated = wanted.figure.value
        is_true = least <= stated <= most and rest < NEGLIGIBLE
        overstates = wanted.kind == "odds" and stated in (0, 1) and not is_true
        return Judgement(Claim(wanted.kind, wanted.subject, wanted.written, actual, held, overstates))

    def _best(self, wanted: BestAssertion) -> Judgement:
        example, program = self._example, self._program
        script = BestPlayScript(program, example.faces, example.chosen, asked=[wanted.earlier], run=self._run)
        made = replay(program, self._given, script).choices[wanted.earlier]
        if not (advice := script.advice[wanted.earlier]):
            message = (
                f"No choice is best where `{made}` is made. Give that decision `maximise` or `minimise`."
            )
            raise refusal("no-goal", message, wanted.place)
        worths, figure = dict(advice.worths), wanted.figure
        held = advice.best == made and (not figure or figure.holds(worths[made], worths[made]))
        shown = figure or Figure(Fraction(), None, False)
        listed = ", ".join(f"{name}: {shown.beside(worth, worth)}" for name, worth in advice.worths[:8])
        lacking = f"some runs are open at `{advice.open}`" if advice.open else "some runs do not finish"
        actual = f"`{advice.best}` is best ({listed})" if advice.best else f"none is best, as {lacking}"
        expected = f"best, and worth {wanted.written}" if figure else "best"
        return Judgement(Claim(wanted.kind, wanted.subject, expected, actual, held))

    def _happens(self, wanted: TraceAssertion) -> Judgement:
        fold_log, breach = _event_counter(wanted.events), None
        if self.replay:
            log = [step.logged for step in self.replay.trace if step.kind == "event"]
            count = reduce(fold_log, log, 0)
            violation = _violation(wanted, Ending({}, count, self.replay.applied, open=self.replay.open))
        else:
            watch = Watch(frozenset([wanted.subject]), fold_log, 0)
            endings = Explorer(self._run, watch).endings(self._program, self._given)
            breach = next((each for each in endings if _violation(wanted, each)), None)
            violation = _violation(wanted, breach) if breach else None
        expected = _EXPECTED[wanted.kind]
        return Judgement(
            Claim(wanted.kind, wanted.subject, expected, violation or expected, not violation), lambda: breach
        )

    def applied(self, run: Run) -> frozenset[str]:
        if self.only_run:
            return self.only_run.applied

        def explored() -> frozenset[str]:
            explorer = Explorer(run)
            explorer.endings(self._program, self._given)
            return frozenset(explorer.applied)

        return self._cache.get(self._program, (self._case, "applied"), run, explored)


_EXPECTED = {
    "applies": "applies",
    "not_applies": "does not apply",
    "open": "leaves it open",
    "events": "happen in this order",
    "no_events": "does not happen",
}


def _violation(wanted: TraceAssertion, end: Ending) -> str | None:
    """What this run did instead, if it goes against the assertion."""
    if end.failed:
        return "a run does not finish"
    match wanted.kind:
        case "open" if end.open != wanted.subject:
            return f"the run is open at `{end.open}`" if end.open else "the run has an answer"
        case "applies" if wanted.subject not in end.applied:
            return "does not apply"
        case "not_applies" if wanted.subject in end.applied:
            return "applies"
        case "events" if end.log < len(wanted.events):
            after = f" after `{' '.join(wanted.events[end.log - 1])}`" if end.log else ""
            return f"`{' '.join(wanted.events[end.log])}` does not happen{after}"
        case "no_events" if end.log:
            return "happens"
    if end.open and not wanted.may_be_open:
        return f"the run is open at `{end.open}`"
    return None


def _shortfall(spread: Odds) -> str:
    unresolved = [f"unresolved in {float(spread.unresolved):.2g} of runs"] if spread.unresolved else []
    return "".join(
        f", or {each}" for each in [*(f"open at `{rule}`" for rule in spread.open_at), *unresolved]
    )
