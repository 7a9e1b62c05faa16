"""Which variables are still wanted at each point of a block, and the steps that forget the rest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from engine.language.plan import steps as s
from engine.language.plan.use import Names


@dataclass(frozen=True)
class Wanted:
    """What is read after a block: at its end, and where each kind of stop leads."""

    after: Names
    exits: Mapping[str, Names] = field(default_factory=dict)

    def before(self, step: s.Step, after: Names) -> Names:
        use = step.use
        wanted = use.reads | (after - use.sets) if use.goes_on else use.reads
        for what, sets in use.stops.items():
            wanted |= self.exits[what] - sets
        return wanted

    def along(self, block: s.Block) -> list[Names]:
        """What is wanted before each step, and last of all after the block."""
        lives = [self.after]
        for step in reversed(block):
            lives.append(self.before(step, lives[-1]))
        return lives[::-1]

    def inside(self, step: s.Step, after: Names) -> "Wanted":
        """What is wanted after the blocks of a step."""
        match step:
            case s.Loop():
                head = self.before(step, after)
                if isinstance(step, s.Repeat):
                    head -= {step.count}
                return Wanted(head, {**self.exits, "loop": after})
            case s.Procedure():
                return Wanted(after, {"procedure": after})
        return Wanted(after, self.exits)


def forgetting(block: s.Block, held: Names, wanted: Wanted) -> s.Block:
    """The block, dropping each variable as soon as it can. `held` are those that it starts with."""
    return tuple(_forgetting(block, held, wanted))


def _forgetting(block: s.Block, held: Names, wanted: Wanted) -> Iterator[s.Step]:
    lives = wanted.along(block)
    if block and (dead := held - lives[0]):
        yield s.Forget(block[0].place, dead)
    for step, before, after in zip(block, lives, lives[1:], strict=False):
        # A block forgets what it sets itself.
        dead = (before | (step.binds if step.blocks() else step.use.writes)) - after
        if step.blocks():
            inner = wanted.inside(step, after)
            start = inner.after | step.binds if isinstance(step, s.Loop) else before | step.binds
            step = s.with_blocks(step, lambda body: forgetting(body, start, inner))  # noqa: B023 - called at once
        if isinstance(step, s.Pool | s.Memo):
            yield replace(step, drops=dead) if dead else step
            continue
        yield step
        if dead and step.use.goes_on:
            yield s.Forget(step.place, dead)
