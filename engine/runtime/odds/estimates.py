"""Seeded estimates, for questions whose exact odds are past the limit. Nothing is proved by one."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from engine import limits
from engine.language.ir.json_values import Json
from engine.language.ir.program import Choose, Program
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data
from engine.problems import RuleproofError, refusal
from engine.runtime.odds import Odds
from engine.runtime.odds.formulas import value
from engine.runtime.replay.interpreter import Interpreter
from engine.runtime.replay.runner import opening_state
from engine.runtime.replay.script import Script
from engine.runtime.replay.trace import Offer
from engine.runtime.run_state import EvaluationError, OpenRuling, Run

_SIGMAS = 1.96
"""A margin of so many standard errors holds the true figure 19 times in 20."""


@dataclass(frozen=True)
class Estimate:
    """`shares` are those of the `runs` that were played."""

    shares: Odds
    runs: int

    @property
    def margin(self) -> float:
        """Of a chance of one half. Any other has less."""
        return _SIGMAS / 2 / sqrt(self.runs)

    @property
    def margin_of_mean(self) -> float:
        mean = sum(each * share for each, share in self.shares.items())
        variance = sum((each - mean) ** 2 * share for each, share in self.shares.items())
        return _SIGMAS * sqrt(variance / (self.runs - 1))


class _Sample(Script):
    def choice(self, decision: Choose, offers: Sequence[Offer]) -> int:
        if decision.goal:
            message = (
                f"Best play at the decision `{decision.name}` cannot be estimated. Ask a smaller question."
            )
            raise refusal("limit", message, decision.place)
        return super().choice(decision, offers)


def estimate(program: Program, given: Mapping[str, Data], of: Formula, seed: int) -> Estimate:
    """Plays as many runs as the work of one question pays for, within the limits on their number."""
    seeds, left = random.Random(seed), limits.WORK
    answers: Counter[Json] = Counter()
    opened: Counter[str] = Counter()
    assumed: dict[str, None] = {}
    runs = unresolved = 0
    while runs < limits.FEWEST_SAMPLES or (left > 0 and runs < limits.SAMPLES):
        run = Run(limits.WORK // 50)
        left -= run.left
        script = _Sample(seed=seeds.getrandbits(64))
        interpreter = Interpreter(run, opening_state(program, given), script)
        try:
            interpreter.procedure(program)
            answers[value(run, of, interpreter.state)] += 1
        except OpenRuling as opening:
            opened[opening.rule] += 1
        except EvaluationError as error:
            raise error.at(program.place) from None
        except RuleproofError as error:
            if error.problems[0].code != "unresolved":
                raise
            unresolved += 1
        assumed |= dict.fromkeys(script.assumed)
        runs, left = runs + 1, left + run.left
    values = list(answers)
    with suppress(TypeError):  # Boards have no order.
        values.sort()
    shares = {each: Fraction(answers[each], runs) for each in values}
    open_at = {rule: Fraction(opened[rule], runs) for rule in sorted(opened)}
    return Estimate(Odds(shares, Fraction(unresolved, runs), open_at, assumed=tuple(assumed)), runs)
