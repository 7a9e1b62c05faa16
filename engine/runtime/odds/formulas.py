"""Works out a formula in every state at once. States in which it opens are taken out."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import compress, repeat

from engine.language.ir.terms import Formula, Var, cost
from engine.language.ir.values import Data
from engine.language.plan.terms import is_costly
from engine.runtime.odds.context import Context
from engine.runtime.odds.states import States
from engine.runtime.odds.work import lookups
from engine.runtime.python_codegen import Function, function
from engine.runtime.run_state import OpenRuling, Run

_TEST = "#test"


def value(run: Run, formula: Formula, state: Mapping[str, Data]) -> Data:
    return function(formula)(run, *map(state.get, formula.reads))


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
    rows, columns = len(states.weights), [states.column(name) for name in formula.reads]
    if formula not in context.functions:
        context.functions[formula] = _priced(formula)
    work_out, eighths = context.functions[formula]
    context.run.spend(rows * eighths >> 3 if eighths else lookups(rows, columns))
    try:
        return list(map(work_out, repeat(context.run), *columns))
    except OpenRuling:
        return _answered(context, states, work_out, zip(*columns, strict=True))


def _priced(formula: Formula) -> tuple[Function, int]:
    """Its function, and the odd eighths of a unit that it does not pay itself. With none, it remembers."""
    if is_costly(formula.term):
        return cache(function(formula)), 0
    return function(formula), 1 + cost(formula.term) % 8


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
