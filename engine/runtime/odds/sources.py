"""The outcome of a pool whose faces are known only in a state: dice such as `2D3+1`, or a deck."""

from collections.abc import Mapping
from dataclasses import replace

from engine import limits
from engine.language.ir.dice import as_dice
from engine.language.ir.values import Data, as_int, as_row
from engine.language.plan.steps import Pool
from engine.runtime.odds.averages import average
from engine.runtime.odds.draws import drawn
from engine.runtime.odds.formulas import value
from engine.runtime.odds.pool import rolled
from engine.runtime.odds.states import Outcome
from engine.runtime.odds.sums import power
from engine.runtime.operations import counted
from engine.runtime.run_state import Run


def pool_outcome(run: Run, pool: Pool, state: Mapping[str, Data]) -> Outcome:
    if pool.deck:
        return drawn(run, pool, as_row(value(run, pool.deck, state)), state)
    if pool.dice:
        number, sides, bonus = as_dice(value(run, pool.dice, state))
        counted(as_int(state[pool.count]) * number, "The number of dice", limits.POOL_DICE)
        totals = power(run, dict.fromkeys(range(1, sides + 1), 1), number)
        pool = replace(pool, faces=tuple((at + bonus, totals[at]) for at in sorted(totals, reverse=True)))
    if pool.averaged and (mean := average(run, pool, state)) is not None:
        return Outcome({(mean,): 1}, 1)
    return rolled(run, pool, state)
