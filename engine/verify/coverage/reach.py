"""Which logic an example gets to. It may count too much, but never too little."""

from collections.abc import Collection, Hashable, Iterable
from contextlib import suppress
from functools import lru_cache
from typing import TypeAlias

from engine.language.ir import program as p
from engine.language.ir.terms import Cancel, Formula, Value
from engine.language.ir.values import Data
from engine.language.ir.walk import find_all, steps_in
from engine.problems import RuleproofError
from engine.runtime.replay.interpreter import Interpreter
from engine.runtime.replay.runner import opening_state
from engine.runtime.replay.script import Script
from engine.runtime.run_state import OpenRuling, Run
from engine.verify.examples.assertions import OddsAssertion, ValueAssertion
from engine.verify.examples.example_prover import Prepared
from engine.verify.examples.judge_assertions import script_of

Location: TypeAlias = tuple[str, Hashable]
"""A `value`, `window`, cancelling `rule` or `procedure` by its name, or a `step` by its place."""


class _Recorder(Interpreter):
    def __init__(self, state: dict[str, Data], script: Script) -> None:
        super().__init__(Run(), state, script)
        self.met: set[object] = set()
        self.taken: set[p.Step] = set()

    def value(self, formula: Formula) -> Data:
        self.met.add(formula)
        return super().value(formula)

    def of_face(self, formula: Formula, face: Data) -> Data:
        self.met.add(formula)
        return super().of_face(formula, face)

    def fires(self, trigger: p.Trigger) -> bool:
        self.met.update(trigger.cancels)
        return super().fires(trigger)

    def steps(self, steps: p.Steps) -> None:
        for step in steps:
            self.taken.add(step)
            super().steps((step,))


@lru_cache(maxsize=20_000)
def _read_by(part: Hashable) -> frozenset[Location]:
    found = find_all([part], object)
    values = (("value", each.name) for each in found if isinstance(each, Value))
    return frozenset([*values, *(("rule", each.rule) for each in found if isinstance(each, Cancel))])


def _locations(steps: Collection[p.Step], read: Iterable[Hashable]) -> set[Location]:
    windows = (("window", each.name) for each in steps if isinstance(each, p.Window))
    return {*(("step", each.place) for each in steps), *windows}.union(*map(_read_by, read))


@lru_cache(maxsize=1_000)
def everywhere(program: p.Program) -> set[Location]:
    """What any run of the program could get to."""
    return {("procedure", program.id), *_locations(steps_in([program]), [program])}


def reach(prepared: Prepared) -> set[Location]:
    """An example that speaks of one run gets to what that run does. Any other may get everywhere."""
    program, example = prepared.program, prepared.ref.example
    asked = [each.formula for each in prepared.assertions if isinstance(each, ValueAssertion | OddsAssertion)]
    found = {
        ("procedure", program.id),
        *_locations((), [*asked, *prepared.printed.values(), *program.verdict]),
    }
    met: set[object] = set()
    taken: set[p.Step] = set()
    for case in prepared.cases:
        script = None if prepared.of_every_run else script_of(example)
        recorder = _Recorder(opening_state(program, case.given), script or Script((), ()))
        try:
            with suppress(OpenRuling):
                recorder.procedure(program)
        except RuleproofError:
            return found | everywhere(program)  # It needs dice or choices that it does not script.
        met |= recorder.met
        taken |= recorder.taken
    return found | _locations(taken, met)
