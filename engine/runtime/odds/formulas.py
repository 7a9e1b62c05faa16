"""Works out a formula in every state at once. States in which it opens are taken out."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import compress, repeat

from engine.language.plan.terms import price
from engine.language.terms import Data, Formula, Var
from engine.runtime.odds.context import Context
from engine.runtime.odds.states import States
from engine.runtime.odds.work import lookups
from engine.runtime.run import Opened, Run
from engine.runtime.source import Function, function

_TEST = "#test"


def value(run: Run, formula: Formula, state: Mapping[str, Data]) -> Data:
    if isinstance(formula.term, Var):
        return state[formula.term.name]
    return function(formula)(run, *[state.get(name) for name in formula.reads])


def assign(context: Context, states: States, variable: str, formula: Formula) -> None:
    if not states.distinct and not states.columns.keys().isdisjoint(formula.reads):
        states.merge(context.run)
    if states.columns.keys().isdisjoint(formula.reads):
        try:
            states.fix(variable, value(context.run, formula, states.fixed))
        except Opened as opened:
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
    if formula not in context.functions:
        plain, (costly, eighths) = function(formula), price(formula.term)
        context.functions[formula] = cache(plain) if costly else plain, costly, eighths
    work_out, remembers, eighths = context.functions[formula]
    rows = len(states.weights)
    columns = [states.column(name) for name in formula.reads]
    context.run.spend(lookups(rows, columns) if remembers else rows * eighths >> 3)
    try:
        return list(map(work_out, repeat(context.run), *columns))
    except Opened:
        return _answered(context, states, work_out, zip(*columns, strict=True))


def _answered(
    context: Context, states: States, work_out: Function, rows: Iterable[Sequence[Data]]
) -> Sequence[Data]:
    context.run.spend(2 * len(states.weights))
    values = []
    opened: dict[str, int] = {}
    for row, weight in zip(rows, states.weights, strict=True):
        try:
            values.append(work_out(context.run, *row))
        except Opened as each:
            values.append(None)
            opened[each.rule] = opened.get(each.rule, 0) + weight
    for rule, weight in opened.items():
        context.lose(rule, weight, states.total)
    mask = [each is not None for each in values]
    left = states.where(mask)
    states.columns, states.weights = left.columns, left.weights
    return list(compress(values, mask))
