"""Passes over loops: rounds that only add up, rounds that repeat themselves, and loops that must end."""

from dataclasses import replace
from functools import reduce

from engine.language.ir.terms import ZERO, Const, Formula, Op, Term, Var, variables
from engine.language.ir.types import NUMBER
from engine.language.ir.values import as_number
from engine.language.plan import steps as s
from engine.language.plan.fuse import linked
from engine.language.plan.lower import counts_after
from engine.language.plan.pass_context import Peephole, Rewrite
from engine.language.plan.quantifiers import conjuncts
from engine.language.plan.totals import only_adds
from engine.language.plan.variable_use import Names
from engine.language.plan.walk import every_step

_BELOW, _ABOVE = ("<", "<="), (">", ">=")


def add_rounds(peephole: Peephole) -> Rewrite | None:
    """A `repeat` whose rounds only add to some totals is one round, raised to a power."""
    loop = peephole.steps[0]
    if not isinstance(loop, s.Repeat) or not loop.use.rolls:
        return None
    body = s.use_of(loop.body)
    totals = body.writes & (peephole.lives[1] | body.reads)
    if body.stops or not all(only_adds(step, totals) for step in every_step(loop.body)):
        return None

    return _as_power(loop, totals, loop.count, loop.count)


def explode(peephole: Peephole) -> Rewrite | None:
    """A `while` that rolls again for each success, until there is none, is a power of one die's run."""
    match peephole.steps[0]:
        case s.While(test=Formula(Op(">" | "!=", (Var(count), Const(0))))) as loop if loop.use.rolls:
            body = s.use_of(loop.body)
        case _:
            return None
    totals = body.writes & (peephole.lives[1] | body.reads) - {count}
    chain = linked(loop.body, totals | {count}, body.writes)
    counts = reduce(lambda known, step: counts_after(step, known), loop.body, set[str]())
    if not chain or count not in chain[1] & counts:
        return None
    if not all(only_adds(step, totals) for step in every_step(loop.body)):
        return None
    first = next(step for step in every_step(loop.body) if isinstance(step, s.Pool))
    also = count if count in peephole.lives[1] else None
    return _as_power(replace(loop, body=chain[0]), totals, count, first.count, also)


def _as_power(loop: s.Loop, totals: Names, count: str, label: str, also: str | None = None) -> Rewrite:
    """Works out what a loop adds to each total, apart from its start. It may set one variable `also`."""

    def assign(variable: str, term: Term) -> s.Assign:
        return s.Assign(loop.place, variable, Formula(term, "the loop's totals", loop.place))

    names = sorted(totals)
    pairs = [(Var(f"{label}.start{at}", NUMBER), Var(name, NUMBER)) for at, name in enumerate(names)]
    gains: s.Block = (*(assign(name, ZERO) for name in names), loop)
    steps: s.Block = (
        *(assign(start.name, total) for start, total in pairs),
        s.Memo(loop.place, gains, (*names, also) if also else tuple(names), count),
        *(assign(total.name, Op("+", (start, total), NUMBER)) for start, total in pairs),
    )
    return Rewrite(steps, 1)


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
            lesser, greater = test.args if test.name in _BELOW else reversed(test.args)
            for counter, bound, sign in ((lesser, greater, "+"), (greater, lesser, "-")):
                if isinstance(counter, Var) and written.isdisjoint(variables(bound)):
                    writers = [step for step in loop.body if counter.name in step.use.writes]
                    if len(writers) == 1 and _steps(writers[0], counter.name, sign):
                        return replace(loop, sure=True)
    return loop


def _steps(step: s.Step, counter: str, sign: str) -> bool:
    match step:
        case s.Assign(formula=Formula(Op(name, (Var(variable), Const(stride))))):
            return (name, variable) == (sign, counter) and as_number(stride) >= 1
        case _:
            return False
