"""Exact odds: follows a plan with whole-number weights, and turns them into fractions at the end."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from engine.language.ir.json_values import Json
from engine.language.ir.program import Program
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data
from engine.language.plan import mean_plan, plan
from engine.language.plan.steps import ANSWER, Block
from engine.problems import RuleproofError
from engine.runtime.odds.actions import act
from engine.runtime.odds.context import Context
from engine.runtime.odds.states import MEAN, States
from engine.runtime.odds.work import products
from engine.runtime.replay.runner import opening_state
from engine.runtime.run_state import EvaluationError, Run
from engine.runtime.tails import deepening

__all__ = ["Odds", "endless_mean", "odds"]


@dataclass(frozen=True, eq=False)
class Odds(Mapping[Json, Fraction]):
    """The chance of each value that can come up, in order. With `unresolved` and `open` they add up to 1."""

    _chances: Mapping[Json, Fraction]
    unresolved: Fraction = Fraction()
    open_at: Mapping[str, Fraction] = field(default_factory=dict)
    assumed: tuple[str, ...] = field(default=(), kw_only=True)
    """The decisions at which the first of several legal choices was taken, for want of a goal."""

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
    context, states = _followed(plan(program, of), opening_state(program, given), run, every_choice)
    try:
        chances = _chances(run, states) if states else {}
    except EvaluationError as error:
        raise error.at(context.last_roll or program.place) from None
    lost = context.lost
    open_at = {rule: lost[rule] for rule in sorted(filter(None, lost))}
    return Odds(chances, lost.get(None, Fraction()), open_at, assumed=tuple(context.assumed))


def endless_mean(program: Program, given: Mapping[str, Data], of: Formula, run: Run) -> Fraction | None:
    """The exact mean of a question that may have no bound. None if it has one, or if a run has no answer."""
    if (steps := mean_plan(program, of)) is None:
        return None
    try:
        lost = _followed(steps, opening_state(program, given), run, every_choice=False)[0].lost
    except RuleproofError:
        if run.left < 0:
            raise
        return None  # Its odds will say what is wrong, in the words of the steps as written.
    mean = lost.pop(MEAN, Fraction())
    return None if lost else mean


def _followed(steps: Block, state: dict[str, Data], run: Run, every_choice: bool) -> tuple[Context, States]:
    def follow() -> tuple[Context, States]:
        context = Context(run, act, every_choice)
        return context, context.follow(steps, States(dict(state), {}, (1,)))

    return deepening(run, follow)


def _chances(run: Run, states: States) -> dict[Data, Fraction]:
    states.forget([name for name in states.columns if name != ANSWER])
    weights = dict(zip(states.column(ANSWER), states.weights, strict=True))
    if len(weights) < len(states.weights):
        states.merge(run)
        weights = dict(zip(states.column(ANSWER), states.weights, strict=True))
    values: list[Json]
    values, total = list(weights), states.total
    run.spend(products(3 * len(values), total.bit_length(), total.bit_length()))
    with suppress(TypeError):  # Boards have no order.
        values.sort()
    return {value: Fraction(weights[value], total) for value in values}
