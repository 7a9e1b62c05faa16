"""Takes a program's steps one at a time, as a player would, and writes down what happens."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from engine import limits
from engine.language.ir import program as p
from engine.language.ir.json_values import Json, format_value, plain
from engine.language.ir.terms import Formula, Read
from engine.language.ir.values import Data, as_number, as_row, as_text
from engine.problems import RuleproofError, refusal
from engine.runtime.operations import bounded, counted
from engine.runtime.python_codegen import function
from engine.runtime.replay.rolls import roll_pool
from engine.runtime.replay.script import Script
from engine.runtime.replay.trace import Offer, TraceKind, TraceStep
from engine.runtime.rule_values import cancelled_by, supposing
from engine.runtime.run_state import EvaluationError, OpenRuling, Run

_STEP_UNITS = 10


class StopSignal(Exception):
    def __init__(self, what: str) -> None:
        self.what = what


def unresolved(loop: p.While) -> RuleproofError:
    message = (
        f"`{loop.test.text}` still holds after {loop.limit} rounds. Raise `limit`, or make the loop end."
    )
    return refusal("unresolved", message, loop.place)


def no_legal_choice(decision: p.Choose) -> RuleproofError:
    message = f"No choice is legal at the decision `{decision.name}`. Add an option that always is."
    return refusal("no-legal-choice", message, decision.place)


class Interpreter:
    """`trace` is kept only if the run notes readings; `events` always is."""

    def __init__(self, run: Run, state: dict[str, Data], script: Script) -> None:
        self.run = run
        self.state = state
        self.script = script
        self.applied = run.applied = set()
        self.trace: list[TraceStep] = []
        self.events: list[tuple[str, ...]] = []
        self.depth = 0

    def value(self, formula: Formula) -> Data:
        return function(formula)(self.run, *[self.state[name] for name in formula.reads])

    def note(self, kind: TraceKind, rule: str | None, title: str = "", **more: Any) -> None:
        """Adds a step to the trace, with all that was read and measured since the last one."""
        run = self.run
        if run.readings is None or run.measurements is None:
            return
        if len(self.trace) >= limits.REPLAY_STEPS:
            raise EvaluationError("limit", f"The run goes past the limit of {limits.REPLAY_STEPS:,} steps.")
        measurements = tuple(dict.fromkeys(run.measurements))
        if kind in ("event", "verdict"):
            measurements = tuple(replace(each, shown=True) for each in measurements)
        readings = tuple(run.readings.values())
        run.readings, run.measurements = {}, []
        self.trace.append(
            TraceStep(kind, self.depth, rule, title, readings=readings, measurements=measurements, **more)
        )

    def steps(self, steps: p.Steps) -> None:
        for step in steps:
            try:
                self.run.spend(_STEP_UNITS)
                if step.rule and not isinstance(step, p.Branch):
                    self.applied.add(step.rule)
                self._step(step)
            except EvaluationError as error:
                raise error.at(step.place) from None

    def _step(self, step: p.Step) -> None:
        match step:
            case p.Set():
                self.note(step.kind, step.rule, values=self.assign(step.assignments))
            case p.Branch():
                self.steps(self.side(step))
            case p.Roll():
                roll_pool(self, step)
            case p.Repeat():
                self._loop(step, step.count, self._repeat(step, self.rounds(step)))
            case p.While():
                self._loop(step, step.test, self._while(step))
            case p.For():
                self._loop(
                    step, step.items, self._for(step, bounded(self.run, as_row(self.value(step.items))))
                )
            case p.Call():
                self.note("call", step.rule, step.procedure.title, values=self.assign(step.enter))
                with self._deeper():
                    self.procedure(step.procedure)
                self.assign(step.leave)
            case p.Window():
                self.note("window", step.rule, step.label, name=step.name)
                with self._deeper():
                    for trigger in filter(self.fires, step.triggers):
                        self.nested(trigger.body)
            case p.Event():
                self._event(step)
            case p.Choose():
                self._choose(step)
            case p.Open():
                raise OpenRuling(step.at)
            case p.Stop():
                self.note("stop", step.rule, step.what)
                raise StopSignal(step.what)

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1

    def nested(self, steps: p.Steps) -> None:
        with self._deeper():
            self.steps(steps)

    def procedure(self, program: p.Program) -> None:
        with suppress(StopSignal):  # Loading makes sure that `stop: loop` is inside a loop.
            self.steps(program.body)
        self.steps((program.finish,))

    def assign(self, assignments: tuple[p.Assignment, ...]) -> dict[str, Json]:
        values = {}
        for each in assignments:
            self.state[each.variable] = value = self.value(each.formula)
            if each.label and self.run.readings is not None:
                if type(value) is tuple:
                    bounded(self.run, value)
                values[each.label] = plain(value, each.formula.term.type)
        return values

    def words(self, formula: Formula) -> Data:
        """Works out something that is only told to the reader, and so applies no rule."""
        self.run.applied, self.run.drop_searches = set(), not isinstance(formula.term, Read)
        try:
            return self.value(formula)
        except OpenRuling as opened:
            message = f"`{formula.text}` reads an unknown cell of `{opened.rule}`. Read it in a step first."
            raise refusal("open-in-words", message, formula.place) from None
        finally:
            self.run.applied, self.run.drop_searches = self.applied, False

    def of_face(self, formula: Formula, face: Data) -> Data:
        return function(formula, (p.DIE,))(self.run, face, *[self.state[name] for name in formula.reads])

    def sizes(self, roll: p.Roll) -> tuple[int, int, int]:
        """How many dice are rolled, may be rolled again, and are kept."""
        count = counted(as_number(self.value(roll.count)), "The number of dice", limits.POOL_DICE)
        again, kept = (
            min(count, counted(min(as_number(self.value(formula)), limits.POOL_DICE), what, limits.POOL_DICE))
            if formula
            else count
            for formula, what in ((roll.reroll_limit, "`reroll_limit`"), (roll.keep, "The number to keep"))
        )
        return count, again, kept

    def side(self, branch: p.Branch) -> p.Steps:
        """The steps to take. A branch whose condition fails has run only if it has an `otherwise`."""
        held = self.value(branch.test)
        self.note("test", branch.rule, branch.test.text, held=held)
        if branch.rule and (held or branch.otherwise):
            self.applied.add(branch.rule)
        return branch.then if held else branch.otherwise

    def _loop(
        self, loop: p.Repeat | p.While | p.For, head: Formula, rounds: Iterable[dict[str, Json]]
    ) -> None:
        """`rounds` gives the values of each round, just before it is played."""
        self.note("loop", loop.rule, head.text)
        try:
            for number, values in enumerate(rounds, 1):
                self.run.spend(_STEP_UNITS)
                self.note("round", loop.rule, str(number), values=values)
                self.nested(loop.body)
        except StopSignal as stopped:
            if stopped.what != "loop":
                raise

    def rounds(self, loop: p.Repeat) -> int:
        return counted(as_number(self.value(loop.count)), "The number of rounds", limits.LOOP_ROUNDS)

    def _while(self, loop: p.While) -> Iterator[dict[str, Json]]:
        number = 0
        while self.value(loop.test):
            if (number := number + 1) > loop.limit:
                raise unresolved(loop)
            yield {}
        self.note("test", loop.rule, loop.test.text, held=False)

    def _repeat(self, loop: p.Repeat, rounds: int) -> Iterator[dict[str, Json]]:
        for left in reversed(range(rounds)):
            if loop.left:
                self.state[loop.left] = left
            yield {}

    def _for(self, loop: p.For, items: tuple[Data, ...]) -> Iterator[dict[str, Json]]:
        for at, written in enumerate(plain(items, loop.items.term.type)):
            self.state[loop.variable] = items[at]
            if loop.left:
                self.state[loop.left] = items[at + 1 :]
            yield {loop.variable.rpartition(".")[2]: written}

    def fires(self, trigger: p.Trigger) -> bool:
        by, deciders = cancelled_by(self.run, trigger.cancels, self.value)
        if by and supposing(self.run, trigger.when, self.value) is False:
            by, held = (), False
        else:
            held = not by and (trigger.when is None or bool(self.value(trigger.when)))
        if held or by:
            self.applied.update(deciders, [trigger.rule] if held else [])
        self.note("trigger", trigger.rule, trigger.when.text if trigger.when else "", held=held, by=by)
        return held

    def _event(self, event: p.Event) -> None:
        about = [format_value(self.words(each)) for each in event.about]
        said = as_text(self.words(event.say)) if event.say else ""
        for each in event.show:
            self.words(each)
        self.events.append((event.name, *about))
        self.note("event", event.rule, said, name=event.name, values={"about": about})

    def _combinations(self, over: tuple[tuple[str, Formula], ...]) -> Iterator[dict[str, Data]]:
        if not over:
            yield {}
            return
        (variable, items), *rest = over
        for item in as_row(self.value(items)):
            self.run.spend(_STEP_UNITS)
            self.state[variable] = item
            for later in self._combinations(tuple(rest)):
                yield {variable: item, **later}

    def _offer(self, option: p.Option) -> Offer:
        name, label = as_text(self.words(option.name)), as_text(self.words(option.label))
        for need in option.needs:
            if not self.value(need):
                by = self.run.refusers if isinstance(need.term, Read) else (option.rule,)
                return Offer(name, label, False, need.text, tuple(filter(None, by)))
        return Offer(name, label, True)

    def offers(self, decision: p.Choose) -> list[tuple[Offer, p.Option, dict[str, Data]]]:
        """Every choice, with its option and the variables that it would set."""
        offers = [
            (self._offer(option), option, items)
            for option in decision.options
            for items in self._combinations(option.over)
        ]
        if not any(offer.legal for offer, _, _ in offers):
            raise no_legal_choice(decision)
        return offers

    def _choose(self, decision: p.Choose) -> None:
        label = as_text(self.words(decision.label))
        choices = self.offers(decision)
        offers = tuple(offer for offer, _, _ in choices)
        made = None
        try:
            made, option, items = choices[self.script.choice(decision, offers)]
        finally:
            self.note("choose", decision.rule, label, name=made and made.name, offers=offers)
        self.state.update(items)
        if option.rule:
            self.applied.add(option.rule)
        self.nested(option.body)
