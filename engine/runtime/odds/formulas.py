"""Works out a formula in every state at once, and keeps account of the runs that end as open."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import compress, repeat

from engine.language.plan.terms import is_costly
from engine.language.terms import Data, Formula, Var, cost
from engine.runtime.odds.states import Lost, States
from engine.runtime.odds.work import lookups, products
from engine.runtime.run import Opened, Run
from engine.runtime.source import Function, function


class Formulas:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.lost: Lost = {}
        self._functions: dict[Formula, tuple[Function, bool, int]] = {}

    def lose(self, rule: str | None, weight: int, total: int) -> None:
        """Notes a share of runs as open at a rule, or with no rule as unresolved."""
        known = self.lost.get(rule, Fraction())
        bits = max(total, known.denominator).bit_length()
        self.run.spend(4 + products(4, bits, bits))
        self.lost[rule] = known + Fraction(weight, total)

    def end(self, states: States, rule: str | None) -> None:
        self.lose(rule, sum(states.weights), states.total)
        states.weights = ()

    def assign(self, states: States, variable: str, formula: Formula) -> None:
        """States in which the formula opens are taken out."""
        if not states.columns.keys().isdisjoint(formula.reads):
            states.merge(self.run)
        if states.columns.keys().isdisjoint(formula.reads):
            try:
                states.fix(variable, self.value(formula, states.fixed))
            except Opened as opened:
                self.end(states, opened.rule)
        elif isinstance(formula.term, Var):
            states.put(variable, states.columns[formula.term.name])
        else:
            states.put(variable, self._column(states, formula))

    def split(self, states: States, test: Formula) -> tuple[States, States]:
        """The states in which a test holds, and those in which it does not."""
        self.assign(states, "#test", test)
        if (held := states.columns.pop("#test", None)) is None:
            held = (states.fixed.pop("#test", False),)
        self.run.spend(len(held) * (2 + len(states.columns)) >> 4)
        return states.split(held)

    def value(self, formula: Formula, state: dict[str, Data]) -> Data:
        if isinstance(formula.term, Var):
            return state[formula.term.name]
        return function(formula)(self.run, *[state[name] for name in formula.reads])

    def _column(self, states: States, formula: Formula) -> Sequence[Data]:
        if formula not in self._functions:
            costly = is_costly(formula.term)
            plain = function(formula)
            self._functions[formula] = cache(plain) if costly else plain, costly, 2 + cost(formula.term) % 8
        work_out, remembers, eighths = self._functions[formula]
        rows = len(states.weights)
        columns = [states.column(name) for name in formula.reads]
        self.run.spend(lookups(rows, columns) if remembers else rows * eighths >> 4)
        try:
            return list(map(work_out, repeat(self.run), *columns))
        except Opened:
            return self._answered(states, work_out, zip(*columns, strict=True))

    def _answered(self, states: States, work_out: Function, rows: Iterable[Sequence[Data]]) -> Sequence[Data]:
        self.run.spend(2 * len(states.weights))
        values = []
        opened: dict[str, int] = {}
        for row, weight in zip(rows, states.weights, strict=True):
            try:
                values.append(work_out(self.run, *row))
            except Opened as each:
                values.append(None)
                opened[each.rule] = opened.get(each.rule, 0) + weight
        for rule, weight in opened.items():
            self.lose(rule, weight, states.total)
        mask = [value is not None for value in values]
        left = states.where(mask)
        states.columns, states.weights = left.columns, left.weights
        return list(compress(values, mask))
