"""What a pass is shown of a block, and when it may change the order of steps."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from engine.language.plan.effects import commute
from engine.language.plan.steps import Block, Step
from engine.language.plan.variable_use import Names


@dataclass(frozen=True, slots=True)
class Peephole:
    """The next few steps. `lives[n]` is what is still wanted after `n` of them.

    `uniform` variables are likely to be the same in every state, which guides a pass but is never relied on.
    """

    steps: Block
    lives: Sequence[Names]
    uniform: Names


class Rewrite(NamedTuple):
    """`steps` do the work of the first `replaced` steps of a peephole."""

    steps: Block
    replaced: int


Pass: TypeAlias = Callable[[Peephole], Rewrite | None]


def can_overtake(step: Step, earlier: Iterable[Step]) -> bool:
    """Whether a step may come before some others, to the same result."""
    use = step.use
    return all(
        use.reads.isdisjoint(other.use.writes)
        and use.writes.isdisjoint(other.use.reads)
        and use.writes.isdisjoint(other.use.writes)
        and commute(step.effect, other.effect)
        for other in earlier
    )
