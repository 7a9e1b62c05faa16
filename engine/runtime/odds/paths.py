"""A shortcut for a small block in one state: follows each way that it can go, and makes no columns.

It pays in Python, where the overhead of a step outweighs a handful of states. It gives up on anything
unusual, and so never changes a result.
"""

from collections.abc import Callable
from math import lcm
from typing import TypeAlias

from engine.language.ir.terms import Data
from engine.language.plan import steps as s
from engine.runtime.odds.context import Context
from engine.runtime.odds.counts import check
from engine.runtime.odds.formulas import value
from engine.runtime.odds.states import Outcome, Row
from engine.runtime.run_state import EvaluationError, OpenRuling

State: TypeAlias = dict[str, Data]
Paths: TypeAlias = list[tuple[State, int, int]]
"""Each has its state, and its weight out of a total of its own."""
OutcomeOf: TypeAlias = Callable[[Context, s.Pool | s.Memo, State], Outcome]

_MOST, _BITS = 24, 64


class _Unusual(Exception):
    pass


def by_paths(context: Context, memo: s.Memo, state: State, outcome_of: OutcomeOf) -> Outcome | None:
    try:
        ends = _follow(context, memo.body, [(dict(state), 1, 1)], outcome_of)
    except (_Unusual, OpenRuling, EvaluationError):
        return None
    common = lcm(*[total for _, _, total in ends])
    rows: dict[Row, int] = {}
    for known, weight, total in ends:
        row = tuple(map(known.get, memo.gives))
        rows[row] = rows.get(row, 0) + weight * (common // total)
    return Outcome(rows, common)


def _follow(context: Context, block: s.Block, paths: Paths, outcome_of: OutcomeOf) -> Paths:
    run = context.run
    run.spend(2 * len(block) * len(paths))
    for step in block:
        if type(step) is s.Assign:
            for known, _, _ in paths:
                known[step.variable] = result = value(run, step.formula, known)
                if step.counts or step.most is not None:
                    check(context, step, (result,))
        elif type(step) is s.Fork:
            sides: tuple[Paths, Paths] = [], []
            for path in paths:
                sides[not value(run, step.test, path[0])].append(path)
            paths = []
            for side, taking in zip((step.then, step.otherwise), sides, strict=True):
                paths += _follow(context, side, taking, outcome_of) if side and taking else taking
        elif type(step) is s.Pool or type(step) is s.Memo:
            paths = _spread(context, step, paths, outcome_of)
        elif type(step) is not s.Forget:
            raise _Unusual
    return paths


def _spread(context: Context, step: s.Pool | s.Memo, paths: Paths, outcome_of: OutcomeOf) -> Paths:
    later: Paths = []
    for known, weight, total in paths:
        outcome = outcome_of(context, step, known)
        if outcome.lost or len(paths) * len(outcome.rows) > _MOST or outcome.total.bit_length() > _BITS:
            raise _Unusual
        for row, ways in outcome.rows.items():
            state = known.copy()
            state.update(zip(step.gives, row, strict=True))
            later.append((state, weight * ways, total * outcome.total))
    return later
