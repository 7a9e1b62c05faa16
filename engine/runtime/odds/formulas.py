"""Works out a formula in every state at once. States in which it opens are taken out."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import compress, repeat

from engine.language.ir.terms import Formula, Var
from engine.language.ir.values import Data
from engine.language.plan.terms import is_costly
from engine.runtime.odds.context import Context
from engine.runtime.odds.functions import unchecked_function
from engine.runtime.odds.states import States
from engine.runtime.odds.work import lookups
from engine.runtime.python_codegen import Function
from engine.runtime.run_state import EvaluationError, OpenRuling, Run

_TEST = "#test"
_UNNOTICED = 16
"""Eighths of a unit that a costly formula need not pay, being less than what its loops and readings do."""


def value(run: Run, formula: Formula, state: Mapping[str, Data]) -> Data:
    work_out, eighths = unchecked_function(formula)
    if eighths > 8:
        run.spend(eighths >> 3)
    try:
        return work_out(run, *map(state.get, formula.reads))
    except EvaluationError as error:
        raise error.within(formula) from None


def assign(context: Context, states: States, variable: str, formula: Formula) -> None:
    if not states.distinct and not states.columns.keys().isdisjoint(formula.reads):
        states.merge(context.run)
    if states.columns.keys().isdisjoint(formula.reads):
        try:
            states.fix(variable, value(context.run, formula, states.fixed))
        except OpenRuling as opened:
            context.end(states, opened.rule)
    elif isinstance(formula.term, Var):
        states.put(variable, states.columns[formula.term.name])
    else:
        states.put(variable, _column(context, states, formula))


def split(context: Context, states: States, test: Formula) -> tuple[States, States]:
    """The states in which a test holds, and those in which it does not."""
    assign(context, states, _TEST, test)
    if (held := states.columns.pop(_TEST, None)) is None:
        held = (states.fixed.pop(_TEST, False),)
    context.run.spend(len(held) * (2 + len(states.columns)) >> 4)
    return states.split(held)


def _column(context: Context, states: States, formula: Formula) -> Sequence[Data]:
    work_out, eighths = unchecked_function(formula)
    rows = len(states.weights)
    columns = [states.column(name) for name in formula.reads]
    if formula not in context.remembering:
        context.remembering[formula] = _remembering(work_out, eighths) if is_costly(formula.term) else None
    if remembering := context.remembering[formula]:
        work_out, eighths = remembering, 0
        context.run.spend(lookups(rows, columns))
    context.run.spend(rows * eighths >> 3)
    try:
        try:
            return list(map(work_out, repeat(context.run), *columns))
        except OpenRuling:
            return _answered(context, states, work_out, zip(*columns, strict=True))
    except EvaluationError as error:
        raise error.within(formula) from None


def _remembering(work_out: Function, eighths: int) -> Function:
    def paid(run: Run, *reads: Data) -> Data:
        run.spend(eighths >> 3)
        return work_out(run, *reads)

    return cache(paid if eighths > _UNNOTICED else work_out)


def _answered(
    context: Context, states: States, work_out: Function, rows: Iterable[Sequence[Data]]
) -> Sequence[Data]:
    context.run.spend(2 * len(states.weights))
    values = []
    opened: dict[str, int] = {}
    for row, weight in zip(rows, states.weights, strict=True):
        try:
            values.append(work_out(context.run, *row))
        except OpenRuling as each:
            values.append(None)
            opened[each.rule] = opened.get(each.rule, 0) + weight
    for rule, weight in opened.items():
        context.lose(rule, weight, states.total)
    mask = [each is not None for each in values]
    left = states.where(mask)
    states.columns, states.weights = left.columns, left.weights
    return list(compress(values, mask))
