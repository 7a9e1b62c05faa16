"""Fuses a chain of pools, each rolling dice for the successes of the last, into one die.

If every result is a sum over the first pool's dice, the chain is worked out for one die and then
raised to a power, and the counts in between never appear in a state.
"""

from dataclasses import replace
from fractions import Fraction

from engine import limits
from engine.language.ir.terms import Const, If, Op, Term, Var, variables
from engine.language.plan import steps as s
from engine.language.plan.pass_context import Peephole, Rewrite, can_overtake
from engine.language.plan.variable_use import Names
from engine.language.plan.walk import every_step


def fuse(peephole: Peephole) -> Rewrite | None:
    first = peephole.steps[0]
    if not (count := _count_of(first)) or not (start := _following(first, *[frozenset((count,))] * 2)):
        return None
    before: list[s.Step] = []
    chain, sums, varying = [start[0]], start[1], first.use.writes | {count}
    best, rank = None, (0, -len(first.use.writes))
    for at, step in enumerate(peephole.steps[1:], start=2):
        if step.use.reads.isdisjoint(varying) and not step.use.rolls and can_overtake(step, chain):
            before.append(step)
            continue
        if step.use.stops or not (following := _following(step, sums, varying)):
            break
        step, sums = following
        varying |= step.use.writes
        chain.append(step)
        gives = s.use_of(chain).writes & peephole.lives[at]
        reached = (sum(each.use.rolls for each in chain[1:]), -len(gives))
        if gives <= sums and reached > rank:
            memo = s.Memo(first.place, tuple(chain), tuple(sorted(gives)), count)
            best, rank = Rewrite((*before, memo), at), reached
    return best


def _count_of(step: s.Step) -> str | None:
    """The variable that says how many dice a step rolls, on whichever side of a fork it rolls them."""
    if isinstance(step, s.Pool):
        return step.count
    for inner in every_step((step,)) if isinstance(step, s.Fork) else ():
        if isinstance(inner, s.Assign) and isinstance(inner.formula.term, Var) and inner.counts == "dice":
            return inner.formula.term.name
    return None


def adds_up(pool: s.Pool) -> bool:
    """Whether a pool's dice are independent, and it only adds up what they show."""
    independent = not (pool.kept or pool.rerolls or pool.deck)
    return independent and all(each.fold in ("sum", "none") for each in pool.tallies)


def _following(step: s.Step, sums: Names, varying: Names) -> tuple[s.Step, Names] | None:
    """The step as a link of the chain, and which variables are sums after it. None if it is no link."""
    match step:
        case s.Assign(formula=formula):
            term, most = _unguarded(formula.term)
            if step.counts in ("dice", "rounds"):
                most = min(limits.POOL_DICE, limits.LOOP_ROUNDS, limits.POOL_DICE if most is None else most)
            if _is_linear(term, sums, varying):
                return step if most is None else replace(step, most=most), sums | {step.variable}
        case s.Pool() if step.count in sums and adds_up(step):
            if s.reads_of(step.formulas()).isdisjoint(varying):
                return step, sums | step.use.writes
        case s.Fork() if varying.isdisjoint(step.test.reads):
            sides = [linked(block, sums, varying) for block in step.blocks()]
            if sides[0] and sides[1]:
                return s.Fork(step.place, step.test, sides[0][0], sides[1][0]), sides[0][1] & sides[1][1]
    return None


def linked(block: s.Block, sums: Names, varying: Names) -> tuple[s.Block, Names] | None:
    """The block as links of a chain, and which variables are sums after it."""
    links = []
    for step in block:
        if not (following := _following(step, sums, varying)):
            return None
        link, sums = following
        varying |= link.use.writes
        links.append(link)
    return tuple(links), sums


def _unguarded(term: Term) -> tuple[Term, int | None]:
    """A call's guard on its input holds of a sum if it holds of each part, but for its upper bound."""
    match term:
        case Op(
            "within", (number, Const(int() | Fraction() | None as least), Const(int() | None as most), *_)
        ) if (least or 0) >= 0:
            return number, most
    return term, None


def _is_linear(term: Term, sums: Names, varying: Names) -> bool:
    match term:
        case Var(name):
            return name in sums
        case Const(value):
            return type(value) is int and value == 0
        case Op("+" | "-" | "negate", args):
            return all(_is_linear(arg, sums, varying) for arg in args)
        case Op("*", (factor, other)) if varying.isdisjoint(variables(factor)) and variables(other):
            return _is_linear(other, sums, varying)
        case Op("*" | "/", (other, factor)) if varying.isdisjoint(variables(factor)):
            return _is_linear(other, sums, varying)
        case If(test, then, otherwise) if varying.isdisjoint(variables(test)):
            return _is_linear(then, sums, varying) and _is_linear(otherwise, sums, varying)
    return False
