"""What each step of a plan does to a distribution of states."""

from collections.abc import Callable, Mapping
from typing import Any

from engine.language.plan import steps as s
from engine.runtime.odds import counts, decisions, formulas, loops, memos
from engine.runtime.odds.context import Context
from engine.runtime.odds.states import States, joined


def _assign(context: Context, step: s.Assign, states: States) -> States:
    formulas.assign(context, states, step.variable, step.formula)
    if states and (step.counts or step.most is not None):
        counts.check(context, step, dict.fromkeys(states.column(step.variable)))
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


ACTIONS: Mapping[type[s.Step], Callable[[Context, Any, States], States]] = {
    s.Assign: _assign,
    s.Forget: _forget,
    s.Fork: _fork,
    s.Open: _open,
    s.Pool: memos.remember,
    s.Memo: memos.remember,
    s.Decide: decisions.decide,
    s.Stop: loops.stop,
    s.Procedure: loops.procedure,
    s.Repeat: loops.repeat,
    s.While: loops.while_,
    s.For: loops.for_,
}
