"""Best play in a replay: a script that makes the best choice where it has none, or holds one to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from engine.language.ir.program import Choose, Program
from engine.language.ir.values import as_row
from engine.language.plan import best_play
from engine.language.plan.steps import Turn
from engine.problems import RuleproofError
from engine.runtime.odds.actions import act
from engine.runtime.odds.best_play import Unknown, Worth, best_of
from engine.runtime.odds.context import Context
from engine.runtime.odds.decisions import solver_for
from engine.runtime.odds.formulas import value
from engine.runtime.replay.script import Script
from engine.runtime.replay.trace import Offer
from engine.runtime.run_state import EvaluationError, Run
from engine.runtime.tails import deepening


@dataclass(frozen=True)
class Advice:
    """What each legal choice is worth. There is no `best` if the runs that follow have no mean."""

    worths: tuple[tuple[str, Fraction], ...]
    best: str | None
    open: str | None = None


class BestPlayScript(Script):
    """It weighs the decisions whose positions in `choices` are `asked`, and any that it has no choice for."""

    def __init__(
        self, program: Program, *args: Any, asked: Sequence[int] = (), run: Run | None = None
    ) -> None:
        """`run` pays for the weighing, and must not be the replay's own."""
        super().__init__(*args)
        self._program, self._asked = program, asked
        self._run = run or Run()
        self._contexts: dict[int | None, Context] = {}
        self.advice: dict[int, Advice | None] = {}
        """By the number of choices made before. None at a decision with no goal."""

    def choice(self, decision: Choose, offers: Sequence[Offer]) -> int:
        if len(self.chosen) in self._asked:
            self.advice[len(self.chosen)] = self._advise(decision, offers)
        return super().choice(decision, offers)

    def unscripted(self, decision: Choose, offers: Sequence[Offer]) -> str:
        """A run goes on with the first legal choice if the best is too hard to find."""
        try:
            advice = self._advise(decision, offers) if sum(each.legal for each in offers) > 1 else None
        except (RuleproofError, EvaluationError) as error:
            if (error.problems[0] if isinstance(error, RuleproofError) else error).code != "limit":
                raise
            advice = None
        return (advice and advice.best) or super().unscripted(decision, offers)

    def _advise(self, decision: Choose, offers: Sequence[Offer]) -> Advice | None:
        step = best_play(self._program)[decision.goal] if decision.goal else None
        if not (step and step.policy and step.knows):
            return None
        run, policy = self._run, step.policy
        position = as_row(value(run, step.knows, self.state))

        def weigh() -> tuple[list[Worth] | Unknown, Turn]:
            solver = solver_for(self._contexts.setdefault(run.cap, Context(run, act, False)), policy)
            return solver.weigh(position), solver.turn(position)

        worths, turn = deepening(run, weigh)
        if isinstance(worths, Unknown):
            return Advice((), None, worths.rule)
        names = [offer.name for offer in offers if offer.legal]
        means = (worth.mean(turn.aim) for worth in worths)
        return Advice(tuple(zip(names, means, strict=True)), names[best_of(turn, worths)])
