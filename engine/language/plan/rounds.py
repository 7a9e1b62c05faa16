"""Passes over loops: rounds that only add up, rounds that repeat themselves, and loops that must end."""

from collections.abc import Iterator
from dataclasses import replace

from engine.language.plan import steps as s
from engine.language.plan.quantifiers import conjuncts
from engine.language.plan.site import Rewrite, Site
from engine.language.plan.use import Names
from engine.language.terms import Const, Formula, Op, Term, Var, variables
from engine.language.types import INT, NUMBER

_BELOW, _ABOVE = ("<", "<="), (">", ">=")


def add_rounds(site: Site) -> Rewrite | None:
    """A `repeat` whose rounds only add to some totals is one round, raised to a power."""
    loop = site.steps[0]
    if not isinstance(loop, s.Repeat) or not loop.use.rolls:
        return None
    body = s.use_of(loop.body)
    totals = body.writes & (site.lives[1] | body.reads)
    if body.stops or not all(_only_adds(step, totals) for step in _every_step(loop.body)):
        return None

    def assign(variable: str, term: Term) -> s.Assign:
        return s.Assign(loop.place, variable, Formula(term, "repeat", loop.place))

    names = sorted(totals)
    starts = [Var(f"{loop.count}.{at}", NUMBER) for at in range(len(names))]
    pairs = [(start, Var(name, NUMBER)) for start, name in zip(starts, names, strict=True)]
    gains = (*(assign(name, Const(0, INT)) for name in names), loop)
    steps = (
        *(assign(start.name, total) for start, total in pairs),
        s.Memo(loop.place, gains, tuple(names), loop.count),
        *(assign(total.name, Op("+", (start, total), NUMBER)) for start, total in pairs),
    )
    return Rewrite(steps, 1)


def _every_step(block: s.Block) -> Iterator[s.Step]:
    for step in block:
        yield step
        for inner in step.blocks():
            yield from _every_step(inner)


def _only_adds(step: s.Step, totals: Names) -> bool:
    match step:
        case s.Assign(_, variable, formula) if variable in totals:
            return isinstance(formula.term, Op) and _adds_to(formula.term, variable, totals)
        case s.Pool() if not totals.isdisjoint(step.gives):
            return False
    return totals.isdisjoint(s.reads_of(step.formulas())) and totals.isdisjoint(step.binds)


def _adds_to(term: Term, variable: str, totals: Names) -> bool:
    match term:
        case Var(name):
            return name == variable
        case Op("+" | "-", (total, gain)) if totals.isdisjoint(variables(gain)):
            return _adds_to(total, variable, totals)
        case Op("+", (gain, total)) if totals.isdisjoint(variables(gain)):
            return _adds_to(total, variable, totals)
    return False


def remember_rounds(loop: s.Loop, wanted: Names) -> s.Loop:
    """States come round again, so a round's outcome is worth keeping. `wanted` is what follows a round."""
    body = s.use_of(loop.body)
    if body.loops or body.stops or len(loop.body) < 2 - isinstance(loop.body[0], s.Fork):
        return loop
    memo = s.Memo(loop.place, loop.body, tuple(sorted(body.writes & wanted)), waits=True)
    return replace(loop, body=(memo,))


def spot_counter(loop: s.While) -> s.While:
    """A loop that counts every round towards a fixed bound must end, however unlikely its last rounds are."""
    written = loop.use.writes
    for test in conjuncts(loop.test.term):
        if isinstance(test, Op) and test.name in _BELOW + _ABOVE:
            for counter, bound, rising in (
                (*test.args, test.name in _BELOW),
                (*test.args[::-1], test.name in _ABOVE),
            ):
                if isinstance(counter, Var) and written.isdisjoint(variables(bound)):
                    writers = [step for step in loop.body if counter.name in step.use.writes]
                    if len(writers) == 1 and _steps(writers[0], counter.name, "+" if rising else "-"):
                        return replace(loop, sure=True)
    return loop


def _steps(step: s.Step, counter: str, sign: str) -> bool:
    match step:
        case s.Assign(formula=Formula(Op(name, (Var(variable), Const(stride))))):
            return (name, variable) == (sign, counter) and stride >= 1
    return False
