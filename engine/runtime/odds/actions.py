"""What each step of a plan does to a distribution of states."""

from collections.abc import Callable, Mapping
from typing import Any

from engine import limits
from engine.language.plan import steps as s
from engine.runtime.odds import decisions, formulas, loops, memos
from engine.runtime.odds.context import Context
from engine.runtime.odds.pool import rolled
from engine.runtime.odds.spread import keys_of, outcomes_of, spread
from engine.runtime.odds.states import States, joined
from engine.runtime.operations import counted

_COUNTS = {
    "dice": ("The number of dice", limits.POOL_DICE),
    "rerolls": ("`reroll_limit`", limits.POOL_DICE),
    "kept": ("The number to keep", limits.POOL_DICE),
    "rounds": ("The number of rounds", limits.LOOP_ROUNDS),
}


def _assign(context: Context, step: s.Assign, states: States) -> States:
    formulas.assign(context, states, step.variable, step.formula)
    if step.counts and states:
        what, most = _COUNTS[step.counts]
        for count in dict.fromkeys(states.column(step.variable)):
            counted(min(count, most) if step.counts in ("rerolls", "kept") else count, what, most)
    if step.most is not None and states and (largest := max(states.column(step.variable))) > 0:
        context.room = min(context.room, step.most // largest)
    return states


def _forget(_: Context, step: s.Forget, states: States) -> States:
    states.forget(step.names)
    return states


def _fork(context: Context, step: s.Fork, states: States) -> States:
    yes, no = formulas.split(context, states, step.test)
    return joined(context.run, (context.follow(step.then, yes), context.follow(step.otherwise, no)))


def _open(context: Context, step: s.Open, states: States) -> States:
    context.end(states, step.rule)
    return states


def _pool(context: Context, pool: s.Pool, states: States) -> States:
    reads = sorted(pool.use.reads)
    keys = keys_of(context, states, reads)
    outcomes = outcomes_of(context, pool, reads, keys, lambda state: rolled(context.run, pool, state))
    return spread(context, states, outcomes, pool.gives, pool.drops)


ACTIONS: Mapping[type[s.Step], Callable[[Context, Any, States], States]] = {
    s.Assign: _assign,
    s.Forget: _forget,
    s.Fork: _fork,
    s.Open: _open,
    s.Pool: _pool,
    s.Memo: memos.remember,
    s.Decide: decisions.decide,
    s.Stop: loops.stop,
    s.Procedure: loops.procedure,
    s.Repeat: loops.repeat,
    s.While: loops.while_,
    s.For: loops.for_,
}
