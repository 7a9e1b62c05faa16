"""Drops what the answer does not depend on, but keeps whatever could refuse or end a run."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from engine.language.plan import steps as s
from engine.language.plan.effects import effect, own_effect
from engine.language.plan.terms import with_term
from engine.language.plan.use import NO_NAMES, Names
from engine.language.terms import Formula, Op, Term

_UNUSED = "#unused"


def prune(block: s.Block, wanted: Names) -> s.Block:
    return _Pruning().block(block, wanted, {})[0]


def _risks(term: Term) -> Iterator[Term]:
    """The parts of an unwanted term that must still be worked out, in order."""
    if isinstance(term, Op) and not own_effect(term):
        for arg in term.args:
            yield from _risks(arg)
    elif effect(term):
        yield term


class _Pruning:
    def __init__(self) -> None:
        self.heads: dict[s.Loop, Names] = {}
        """Each loop starts from what it needed last time, or nested ones would take exponential time."""

    def block(self, block: s.Block, live: Names, exits: Mapping[str, Names]) -> tuple[s.Block, Names]:
        """What is left of a block after which `live` is wanted, and what is wanted before it."""
        kept: list[s.Step] = []
        for step in reversed(block):
            steps, live = self.step(step, live, exits)
            kept += reversed(steps)
        return tuple(reversed(kept)), live

    def step(self, step: s.Step, live: Names, exits: Mapping[str, Names]) -> tuple[s.Block, Names]:
        match step:
            case s.Assign() if step.variable not in live and not step.counts:
                return self._check(step, step.formula, live)
            case s.Pool():
                return self._pool(step, live)
            case s.Fork():
                then, one = self.block(step.then, live, exits)
                otherwise, other = self.block(step.otherwise, live, exits)
                if not then and not otherwise:
                    return self._check(step, step.test, live)
                return (s.Fork(step.place, step.test, then, otherwise),), one.union(other, step.test.reads)
            case s.Loop():
                return self._loop(step, live, exits)
            case s.Procedure():
                body, live = self.block(step.body, live, {"procedure": live})
                return (s.Procedure(step.place, body),) if body else (), live
            case s.Decide():
                options, wanted = [], frozenset(step.key)
                for option in step.options:
                    body, before = self.block(option.body, live, exits)
                    options.append(s.Option(option.over, option.needs, body))
                    wanted |= before - option.variables
                return (s.Decide(step.place, step.written, tuple(options)),), wanted
            case s.Stop():
                return (step,), exits[step.what]
            case s.Open():
                return (step,), NO_NAMES
        return (step,), (live - step.use.sets) | step.use.reads

    def _check(self, step: s.Step, formula: Formula, live: Names) -> tuple[s.Block, Names]:
        risks = [with_term(formula, term) for term in _risks(formula.term)]
        return tuple(s.Assign(step.place, _UNUSED, each) for each in risks), live | s.reads_of(risks)

    def _pool(self, pool: s.Pool, live: Names) -> tuple[s.Block, Names]:
        if not live.issuperset(pool.gives) or not pool.gives:
            tallies = tuple(
                tally if tally.variable in live else replace(tally, fold="none")
                for tally in pool.tallies
                if tally.variable in live or effect(tally.formula.term)
            )
            pool = replace(pool, tallies=tallies)
            if not tallies and not pool.effect:
                return (), live
        return (pool,), (live - pool.use.sets) | pool.use.reads

    def _loop(self, loop: s.Loop, live: Names, exits: Mapping[str, Names]) -> tuple[s.Block, Names]:
        head = self.heads.get(loop, NO_NAMES) | live | loop.head
        while True:
            body, before = self.block(loop.body, head, {**exits, "loop": live})
            if isinstance(loop, s.For):
                before -= {loop.variable}
            if before <= head:
                break
            head |= before
        self.heads[loop] = head
        if not body and not isinstance(loop, s.While):
            return (), live
        return (replace(loop, body=body),), head | {loop.count} if isinstance(loop, s.Repeat) else head
