"""Drops what the answer does not depend on, but keeps whatever could refuse or end a run."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from engine.language.ir.terms import Formula, Op, Term
from engine.language.plan import steps as s
from engine.language.plan.effects import effect, own_effect
from engine.language.plan.liveness import Liveness
from engine.language.plan.terms import with_term
from engine.language.plan.variable_use import Names
from engine.language.plan.walk import map_blocks

_UNUSED = "#unused"
_TRIES, _NESTED = 6, 3


def prune(block: s.Block, wanted: Liveness) -> s.Block:
    """What is left of a block, which is the block itself if all of it is."""
    kept: list[s.Step] = []
    live = wanted.after
    for step in reversed(block):
        for each in reversed(_pruned(step, wanted, live)):
            kept.append(each)
            live = wanted.before(each, live)
    left = tuple(reversed(kept))
    return block if left == block else left


def _pruned(step: s.Step, wanted: Liveness, live: Names) -> s.Block:
    if isinstance(step, s.Assign):
        return (
            (step,)
            if step.variable in live or step.counts or step.adds_to_mean
            else _check(step, step.formula)
        )
    if isinstance(step, s.Pool):
        return _pool(step, live & step.use.writes)
    if not step.blocks():
        return (step,)
    writes = step.use.writes
    stops = {what: wanted.at_stop(what) & writes for what in step.use.stops}
    return _nested(step, Liveness(live & writes, **stops))


@lru_cache(maxsize=20_000)
def _check(step: s.Step, formula: Formula) -> s.Block:
    return tuple(s.Assign(step.place, _UNUSED, with_term(formula, term)) for term in _risks(formula.term))


def _risks(term: Term) -> Iterator[Term]:
    """The parts of an unwanted term that must still be worked out, in order."""
    if isinstance(term, Op) and not own_effect(term):
        for arg in term.args:
            yield from _risks(arg)
    elif effect(term):
        yield term


def _pool(pool: s.Pool, live: Names) -> s.Block:
    if live and len(live) == len(pool.gives):
        return (pool,)
    tallies = tuple(
        tally if tally.variable in live else replace(tally, fold="none")
        for tally in pool.tallies
        if tally.variable in live or effect(tally.formula.term)
    )
    pool = replace(pool, tallies=tallies, rest=pool.rest if pool.rest in live else None)
    return (pool,) if tallies or pool.rest or pool.effect else ()


@lru_cache(maxsize=20_000)
def _nested(step: s.Step, wanted: Liveness) -> s.Block:
    inner = _round(step, wanted) if isinstance(step, s.Loop) else wanted.inside(step)
    left = map_blocks(step, lambda body: prune(body, inner))
    if isinstance(step, s.Fork) and not any(left.blocks()):
        return _check(step, step.test)
    return (left,) if any(left.blocks()) or left.effect else ()


def _round(loop: s.Loop, wanted: Liveness) -> Liveness:
    """What is wanted after a round: the least that holds, unless finding it could take too long."""
    most = wanted.inside(loop)
    least = most.then(wanted.after | loop.head)
    for _ in range(_TRIES if loop.use.loops <= _NESTED else 0):
        if least.after >= most.after & loop.use.writes:
            break
        needed = least.along(prune(loop.body, least))[0] - loop.binds
        if needed & loop.use.writes <= least.after:
            return least
        least = least.then(least.after | needed)
    return most
