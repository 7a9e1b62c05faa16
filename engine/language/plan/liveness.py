"""Which variables are still wanted at each point of a block, and the steps that forget the rest."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.language.plan import steps as s
from engine.language.plan.variable_use import NO_NAMES, Names
from engine.language.plan.walk import map_blocks
from engine.problems import refusal

_MOST_VARIABLES = 500


class Liveness(NamedTuple):
    """What is read after a block: at its end, and where each kind of stop leads."""

    after: Names
    loop: Names = NO_NAMES
    procedure: Names = NO_NAMES

    def then(self, after: Names) -> "Liveness":
        return Liveness(after, self.loop, self.procedure)

    def at_stop(self, what: str) -> Names:
        return self.loop if what == "loop" else self.procedure

    def before(self, step: s.Step, after: Names) -> Names:
        use = step.use
        wanted = use.reads | (after - use.sets) if use.goes_on else use.reads
        for what, sets in use.stops.items():
            wanted |= self.at_stop(what) - sets
        if len(wanted) > _MOST_VARIABLES:
            message = f"Odds here depend on more than the limit of {_MOST_VARIABLES} variables. Use a list."
            raise refusal("limit", message, step.place)
        return wanted

    def along(self, block: s.Block) -> list[Names]:
        """What is wanted before each step, and last of all after the block."""
        lives = [self.after]
        for step in reversed(block):
            lives.append(self.before(step, lives[-1]))
        return lives[::-1]

    def around(self, step: s.Step, after: Names) -> "Liveness":
        """As much as can matter to a step, so that it is planned once for all its calls and questions."""
        use = step.use
        return self.then(after) if use.stops else Liveness((after & use.reads) | (after & use.writes))

    def inside(self, step: s.Step) -> "Liveness":
        """What is wanted after the blocks of a step, given what is wanted after the step."""
        if isinstance(step, s.Loop):
            head = self.before(step, self.after)
            return Liveness(
                head - {step.count} if isinstance(step, s.Repeat) else head, self.after, self.procedure
            )
        return Liveness(self.after, procedure=self.after) if isinstance(step, s.Procedure) else self


def forgetting(block: s.Block, held: Names, wanted: Liveness) -> s.Block:
    """The block, dropping each variable as soon as it can. `held` are those that it starts with."""
    return tuple(_forgetting(block, held, wanted)) if block else ()


def _forgetting(block: s.Block, held: Names, wanted: Liveness) -> Iterator[s.Step]:
    lives = wanted.along(block)
    if dead := held - lives[0]:
        yield s.Forget(block[0].place, dead)
    for step, before, after in zip(block, lives, lives[1:], strict=False):
        if step.blocks():
            dead = (before | step.binds) - after  # Its blocks forget what they set themselves.
            yield _nested(step, wanted.around(step, after))
        else:
            dead = (before | step.use.writes) - after
            yield replace(step, drops=dead) if isinstance(step, s.Pool) and dead else step
        if dead and step.use.goes_on and not isinstance(step, s.Pool | s.Memo):
            yield s.Forget(step.place, dead)


@lru_cache(maxsize=20_000)
def _nested(step: s.Step, wanted: Liveness) -> s.Step:
    inner, before = wanted.inside(step), wanted.before(step, wanted.after)
    held = step.binds | (inner.after if isinstance(step, s.Loop) else before)
    if isinstance(step, s.While):
        step = replace(step, carries=inner.after & step.use.writes)
    if isinstance(step, s.Memo):
        return replace(step, body=forgetting(step.body, held, inner), drops=before - wanted.after)
    return map_blocks(step, lambda body: forgetting(body, held, inner))
