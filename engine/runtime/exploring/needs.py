"""Which variables a run may still read, so that runs which differ only in the others count as one."""

from functools import lru_cache

from engine.language.ir import program as p
from engine.language.ir.terms import Formula, conditions


def _reads(*formulas: Formula | None) -> frozenset[str]:
    return frozenset(name for formula in formulas if formula for name in formula.reads)


def before_assigning(assignments: tuple[p.Assignment, ...], after: frozenset[str]) -> frozenset[str]:
    for each in reversed(assignments):
        after = after - {each.variable} | _reads(each.formula)
    return after


def needed_before(steps: p.Steps, after: frozenset[str] = frozenset()) -> frozenset[str]:
    """Does not count what is needed wherever a `stop` goes to."""
    for step in reversed(steps):
        if isinstance(step, p.Set):
            after = before_assigning(step.assignments, after)
        elif isinstance(step, p.Call):
            outputs = {each.variable for each in step.procedure.finish.assignments}
            after = before_assigning(step.leave, after) - outputs | read_in(step)
        elif isinstance(step, p.Roll):
            after = after - {step.listed, *(each.variable for each in step.tallies)} | read_in(step)
        else:
            after |= read_in(step)
    return after


@lru_cache(maxsize=20_000)
def read_in(step: p.Step) -> frozenset[str]:
    match step:
        case p.Roll():
            tallies = (each.formula for each in step.tallies)
            return _reads(step.count, step.reroll, step.reroll_limit, step.keep, *tallies)
        case p.Branch():
            return _reads(step.test) | needed_before(step.then) | needed_before(step.otherwise)
        case p.Repeat(formula, body) | p.While(formula, _, body) | p.For(_, formula, body):
            return _reads(formula) | needed_before(body)
        case p.Call(procedure, enter, _):
            return before_assigning(enter, needed_before((*procedure.body, procedure.finish)))
        case p.Window(triggers=triggers):
            return frozenset().union(
                *(
                    _reads(*conditions(each.when, each.cancels)) | needed_before(each.body)
                    for each in triggers
                )
            )
        case p.Event():
            return _reads(*step.about, step.say, *step.show)
        case p.Choose():
            return _reads(step.label).union(
                *(
                    _reads(each.name, each.label, *each.needs, *dict(each.over).values())
                    | needed_before(each.body)
                    for each in step.options
                )
            )
    return frozenset()
