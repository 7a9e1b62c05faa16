"""Holds the numbers of dice and rounds to the rules that a replay holds them to."""

from collections.abc import Iterable

from engine import limits
from engine.language.ir.values import Data, as_number
from engine.language.plan.steps import Assign
from engine.runtime.odds.context import Context
from engine.runtime.operations import counted

_COUNTS = {
    "dice": ("The number of dice", limits.POOL_DICE),
    "rerolls": ("`reroll_limit`", limits.POOL_DICE),
    "kept": ("The number to keep", limits.POOL_DICE),
    "rounds": ("The number of rounds", limits.LOOP_ROUNDS),
}


def check(context: Context, step: Assign, values: Iterable[Data]) -> None:
    for value in map(as_number, values):
        if step.counts:
            what, limit = _COUNTS[step.counts]
            counted(min(value, limit) if step.counts in ("rerolls", "kept") else value, what, limit)
        if step.most is not None and value > 0:
            context.room = min(context.room, step.most // value)
