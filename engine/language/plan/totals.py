"""Spots variables that steps do nothing with but add to."""

from engine.language.ir.terms import Op, Term, Var, variables
from engine.language.plan import steps as s
from engine.language.plan.variable_use import Names
from engine.language.plan.walk import every_step


def only_adds(step: s.Step, totals: Names) -> bool:
    if isinstance(step, s.Assign) and step.variable in totals:
        return isinstance(step.formula.term, Op) and _adds_to(step.formula.term, step.variable, totals)
    if step.blocks():
        return totals.isdisjoint(s.reads_of(step.formulas()) | step.binds)
    return totals.isdisjoint(step.use.reads | step.use.writes)


def counters(round_: s.Memo) -> tuple[str, ...]:
    """What it gives that it only adds to. The rest of its outcome is the same whatever they start at."""
    steps = [step for step in every_step(round_.body) if not isinstance(step, s.Forget)]
    read = [name for name in round_.gives if name in round_.key]
    return tuple(name for name in read if all(only_adds(step, frozenset((name,))) for step in steps))


def _adds_to(term: Term, variable: str, totals: Names) -> bool:
    match term:
        case Var(name):
            return name == variable
        case Op("+" | "-", (total, gain)) if totals.isdisjoint(variables(gain)):
            return _adds_to(total, variable, totals)
        case Op("+", (gain, total)) if totals.isdisjoint(variables(gain)):
            return _adds_to(total, variable, totals)
    return False
