"""Exact odds: follows a plan with whole-number weights, and turns them into fractions at the end."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from engine.language.ir.program import Program
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data
from engine.language.plan import plan
from engine.language.plan.steps import ANSWER
from engine.runtime.odds.actions import act
from engine.runtime.odds.context import Context
from engine.runtime.odds.states import States
from engine.runtime.odds.work import products
from engine.runtime.replay.runner import opening_state
from engine.runtime.replay.trace import Json
from engine.runtime.run_state import EvaluationError, Run

__all__ = ["Odds", "odds"]


@dataclass(frozen=True, eq=False)
class Odds(Mapping[Json, Fraction]):
    """The chance of each value that can come up, in order. With `unresolved` and `open` they add up to 1."""

    _chances: Mapping[Json, Fraction]
    unresolved: Fraction = Fraction()
    open_at: Mapping[str, Fraction] = field(default_factory=dict)

    @property
    def open(self) -> Fraction:
        return sum(self.open_at.values(), Fraction())

    def __getitem__(self, value: Json) -> Fraction:
        return self._chances[value]

    def __iter__(self) -> Iterator[Json]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)


def odds(
    program: Program,
    given: Mapping[str, Data],
    of: Formula,
    *,
    every_choice: bool = False,
    run: Run | None = None,
) -> Odds:
    """`given` is complete and valid. Pass a `run` to share its budget.

    With `every_choice`, all legal choices are equally likely.
    """
    run = run or Run()
    context = Context(run, act, every_choice)
    states = context.follow(plan(program, of), States(opening_state(program, given), {}, (1,)))
    try:
        chances = _chances(run, states) if states else {}
    except EvaluationError as error:
        raise error.at(context.last_roll or program.place) from None
    lost = context.lost
    open_at = {rule: lost[rule] for rule in sorted(filter(None, lost))}
    return Odds(chances, lost.get(None, Fraction()), open_at)


def _chances(run: Run, states: States) -> dict[Data, Fraction]:
    states.forget([name for name in states.columns if name != ANSWER])
    states.merge(run)
    weights = dict(zip(states.column(ANSWER), states.weights, strict=True))
    values: list[Json]
    values, total = list(weights), states.total
    run.spend(products(3 * len(values), total.bit_length(), total.bit_length()))
    with suppress(TypeError):  # Boards have no order.
        values.sort()
    return {value: Fraction(weights[value], total) for value in values}
