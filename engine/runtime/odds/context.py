"""What the steps of one question share: its budget, what it remembers, and the runs that gave no answer."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf

from engine.language.ir.terms import Formula
from engine.language.ir.values import as_number
from engine.language.plan.steps import Block, Forget, Step
from engine.problems import Place
from engine.runtime.odds.states import MEAN, Lost, Outcome, Row, States
from engine.runtime.odds.work import STEP_UNITS, products
from engine.runtime.python_codegen import Function
from engine.runtime.run_state import EvaluationError, Run


@dataclass(slots=True)
class Context:
    run: Run
    act: Callable[["Context", Step, States], States]
    every_choice: bool
    lost: Lost = field(default_factory=dict)
    stopped: dict[str, list[States]] = field(default_factory=dict)
    outcomes: defaultdict[Step, dict[Row, Outcome]] = field(default_factory=lambda: defaultdict(dict))
    functions: dict[Formula, tuple[Function, int]] = field(default_factory=dict)
    met: defaultdict[Step, set[Row]] = field(default_factory=lambda: defaultdict(set))
    solvers: dict[object, object] = field(default_factory=dict)
    assumed: dict[str, None] = field(default_factory=dict)
    """The decisions at which the first of several legal choices was taken."""
    last_roll: Place | None = None
    """Where the weights last grew, which is to blame if they are too long to write as fractions."""
    room: float = inf
    """In a `Memo`: how many times over its steps so far could be taken, within each one's `most`."""

    def follow(self, block: Block, states: States) -> States:
        for step in block:
            if not states.weights:
                break
            try:
                if type(step) is not Forget:
                    self.run.spend(STEP_UNITS)
                states = self.act(self, step, states)
            except EvaluationError as error:
                raise error.at(step.place) from None
        return states

    def lose(self, rule: str | None, weight: int, total: int) -> None:
        """Notes a share of runs as open at a rule, or with no rule as unresolved."""
        known = self.lost.get(rule, Fraction())
        bits = max(total, known.denominator).bit_length()
        self.run.spend(4 + products(6, bits, bits))
        self.lost[rule] = known + Fraction(weight, total)

    def add_to_mean(self, states: States, variable: str) -> None:
        weighed = states.weighed(self.run, (variable,))
        gain = sum(as_number(value) * weight for (value,), weight in weighed.items())
        self.lose(MEAN, gain.numerator, gain.denominator * states.total)

    def end(self, states: States, rule: str | None) -> None:
        self.lose(rule, sum(states.weights), states.total)
        states.weights = ()
