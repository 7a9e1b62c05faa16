"""Brings the ways of writing one thing to one form, so that the passes go by meaning and not by spelling.

Values are written in line. A `for` that only adds up is a sum, and one that ignores its item is a
`repeat`. A `repeat` that rolls one die and adds it up is a pool.
"""

from dataclasses import replace
from functools import lru_cache

from engine.language.ir.terms import Const, Formula, Local, Op, Term, Var
from engine.language.ir.types import INT, ListOf
from engine.language.plan import steps as s
from engine.language.plan.effects import effect
from engine.language.plan.fuse import adds_up
from engine.language.plan.inlining import inlined, unlocated
from engine.language.plan.liveness import Liveness
from engine.language.plan.lower import counts_after
from engine.language.plan.round_gains import Gain, gains_of
from engine.language.plan.terms import with_term
from engine.language.plan.variable_use import Names
from engine.language.plan.walk import map_blocks, map_formulas

_FEW = 64


def normalise(block: s.Block, wanted: Liveness) -> s.Block:
    """The block in normal form, which is the block itself if it is in that form."""
    done: list[s.Step] = []
    counts: set[str] = set()
    for step, after in zip(block, wanted.along(block)[1:], strict=True):
        around = wanted.around(step, after)
        step = _nested(step, around) if step.blocks() else map_formulas(step, inlined)
        steps: s.Block = (step,)
        match step, done[-1:]:
            case s.For() as loop, [s.Assign() as items] if items.variable == loop.items:
                if summed := _summed(loop, items, after, done):
                    steps = summed
                elif counted := _counted(loop, items, counts):
                    done[-1], step = counted
                    steps = (step,)
        for each in (isinstance(step, s.Repeat) and _pooled(step, after, done)) or steps:
            counts = counts_after(each, counts if len(counts) < _FEW else set())
            done.append(each)
    return block if tuple(done) == block else tuple(done)


@lru_cache(maxsize=20_000)
def _nested(step: s.Step, wanted: Liveness) -> s.Step:
    inner = wanted.inside(step)
    return map_formulas(map_blocks(step, lambda body: normalise(body, inner)), inlined)


def _totals(loop: s.Loop, after: Names) -> Names:
    body = s.use_of(loop.body)
    return body.writes & (after | body.reads)


def _item(loop: s.For, items: s.Assign) -> Local:
    listed = items.formula.term.type
    assert isinstance(listed, ListOf)
    return Local(f"item{loop.use.loops}_{loop.place.line}_{loop.place.column}", listed.item)


def _summed(loop: s.For, items: s.Assign, after: Names, done: list[s.Step]) -> s.Block | None:
    item = _item(loop, items)
    if loop.binds & after or not (gains := gains_of(loop.body, _totals(loop, after), {loop.variable: item})):
        return None
    source = items.formula.term
    if effect(source) or not gains.keys().isdisjoint(items.formula.reads):
        source = Var(items.variable, source.type)
    return tuple(
        _added(total, gain, gain.over(item.name, source), items.formula, done)
        for total, gain in gains.items()
    )


def _counted(loop: s.For, items: s.Assign, counts: set[str]) -> tuple[s.Assign, s.Repeat] | None:
    """A round for each item, or for each that passes a test, if nothing else reads the item."""
    body = loop.body
    rounds: Term = Op("len", (items.formula.term,), INT)
    match unlocated(items.formula.term):
        case Op("range", (Const(0), Var(name) as count, Const(1))) if name in counts:
            rounds = count
        case _:
            pass
    match body:
        case [s.Fork(test=test, otherwise=()) as fork] if loop.variable in test.reads and not effect(
            test.term
        ):
            passed = Formula(Op("+", (Var(loop.items, INT), Const(1, INT)), INT), test.text, test.place)
            counting = replace(fork, then=(s.Assign(fork.place, loop.items, passed),))
            item = _item(loop, items)
            gains = gains_of((counting,), frozenset((loop.items,)), {loop.variable: item})
            if gains and fork.use.writes.isdisjoint(test.reads):
                body, rounds = fork.then, gains[loop.items].over(item.name, items.formula.term)
    if loop.variable in s.use_of(body).reads:
        return None
    return replace(items, formula=with_term(items.formula, rounds)), s.Repeat(loop.place, body, loop.items)


def _pooled(loop: s.Repeat, after: Names, done: list[s.Step]) -> s.Block | None:
    match loop.body:
        case [s.Assign(formula=Formula(Const(1))) as one, s.Pool() as pool, *rest] if adds_up(pool):
            totals = _totals(loop, after)
        case _:
            return None
    if pool.count != one.variable or pool.effect or totals & (pool.use.reads | pool.use.writes):
        return None
    gains = gains_of(tuple(rest), totals, {each.variable: each.formula.term for each in pool.tallies})
    if not gains or any(gain.how != "+" for gain in gains.values()):
        return None
    tallies = tuple(
        s.Tally(f"{loop.count}.gain{at}", with_term(pool.tallies[0].formula, gain.term))
        for at, gain in enumerate(gains.values())
    )
    added = (
        _added(total, gain, Var(tally.variable, gain.term.type), tally.formula, done)
        for tally, (total, gain) in zip(tallies, gains.items(), strict=True)
    )
    return replace(pool, count=loop.count, tallies=tallies), *added


def _added(total: str, gain: Gain, gained: Term, origin: Formula, done: list[s.Step]) -> s.Assign:
    """A total that starts from nothing is just what it gains."""
    start = next((step for step in reversed(done) if total in step.use.writes), None)
    is_blank = isinstance(start, s.Assign) and start.formula.term == gain.blank
    term = gained if is_blank and gain.how in ("+", "join") else gain.onto(total, gained)
    return s.Assign(origin.place, total, with_term(origin, term))
