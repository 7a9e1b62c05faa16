"""Applies the passes to every block that rolls dice."""

from collections.abc import Sequence
from functools import lru_cache

from engine.language.plan import steps as s
from engine.language.plan.fold import fold
from engine.language.plan.fuse import fuse
from engine.language.plan.isolate import hoist, isolate
from engine.language.plan.liveness import Liveness
from engine.language.plan.pass_context import Pass, Peephole
from engine.language.plan.rounds import add_rounds, explode, remember_rounds, spot_counter
from engine.language.plan.trim import trim
from engine.language.plan.variable_use import Names
from engine.language.plan.walk import map_blocks

PASSES: Sequence[Pass] = (fold, trim, fuse, add_rounds, explode, hoist, isolate)


_PEEPHOLE_STEPS = 32
"""How many steps a pass sees at once, so that planning takes time in proportion to the program."""


_OTHERS = frozenset(("#others",))
"""Stands for the variables that only pass through a step, if they may differ between states."""


_STARTING = (s.Pool, s.Repeat, s.While, s.Fork)


def _starts(step: s.Step) -> bool:
    """Whether some pass may begin at this step."""
    return bool(step.use.rolls) and isinstance(step, _STARTING)


def improve(block: s.Block, wanted: Liveness, uniform: Names) -> s.Block:
    lives = wanted.along(block)
    if any(map(_starts, block)):
        for rewrite in PASSES:
            block, lives = _sweep(rewrite, block, lives, wanted, uniform)
    return _inside(block, lives, wanted, uniform)


def _sweep(
    rewrite: Pass, block: s.Block, lives: list[Names], wanted: Liveness, uniform: Names
) -> tuple[s.Block, list[Names]]:
    at = 0
    while at < len(block):
        step = block[at]
        if _starts(step):
            done = rewrite(
                Peephole(block[at : at + _PEEPHOLE_STEPS], lives[at : at + _PEEPHOLE_STEPS + 1], uniform)
            )
            if done:
                end = at + done.replaced
                block = (*block[:at], *done.steps, *block[end:])
                lives[at : end + 1] = wanted.then(lives[end]).along(done.steps)
                if rewrite is fold:
                    continue  # Another roll may have come first, and each fold leaves fewer uses of lists.
                step = block[at]
        uniform = _uniform_after(step, uniform)
        at += 1
    return block, lives


def _uniform_after(step: s.Step, uniform: Names) -> Names:
    if isinstance(step, s.Assign) and step.use.reads <= uniform:
        return uniform | step.use.writes
    return uniform - step.use.writes


def _inside(block: s.Block, lives: list[Names], wanted: Liveness, uniform: Names) -> s.Block:
    steps = list(block)
    for at, step in enumerate(block):
        if (step.use.rolls or step.use.loops) and step.blocks():
            around = wanted.around(step, lives[at + 1])
            if not lives[at + 1] - around.after <= uniform:
                around = around.then(around.after | _OTHERS)
            steps[at] = _nested(step, around, uniform & (step.use.reads | around.after))
        uniform = _uniform_after(step, uniform)
    return tuple(steps)


@lru_cache(maxsize=20_000)
def _nested(step: s.Step, wanted: Liveness, uniform: Names) -> s.Step:
    inner = wanted.inside(step)
    if isinstance(step, s.Memo):
        if not isinstance(step.body[-1], s.Repeat):
            return step  # A memo within a chain would hide its counts from the check on their sum.
        return map_blocks(step, lambda body: _inside(body, inner.along(body), inner, uniform))
    uniform -= step.use.writes if isinstance(step, s.Loop) else step.binds
    step = map_blocks(step, lambda body: improve(body, inner, uniform))
    if isinstance(step, s.While):
        step = spot_counter(step)
    return remember_rounds(step, inner.after) if isinstance(step, s.Loop) and step.use.rolls else step
