"""Applies the passes to every block that rolls dice."""

from collections.abc import Sequence

from engine.language.plan import steps as s
from engine.language.plan.fold import fold
from engine.language.plan.fuse import fuse
from engine.language.plan.isolate import hoist, isolate
from engine.language.plan.liveness import Wanted
from engine.language.plan.rounds import add_rounds, remember_rounds, spot_counter
from engine.language.plan.site import Pass, Site
from engine.language.plan.trim import trim
from engine.language.plan.use import Names

PASSES: Sequence[Pass] = (fold, trim, fuse, add_rounds, hoist, isolate)

_SIGHT = 32
"""How many steps a pass sees at once, so that planning takes time in proportion to the program."""


def improve(block: s.Block, wanted: Wanted, steady: Names) -> s.Block:
    if any(isinstance(step, s.Pool | s.Repeat) for step in block):
        lives = wanted.along(block)
        for rewrite in PASSES:
            block, lives = _sweep(rewrite, block, lives, wanted, steady)
    return _inside(block, wanted, steady)


def _sweep(
    rewrite: Pass, block: s.Block, lives: list[Names], wanted: Wanted, steady: Names
) -> tuple[s.Block, list[Names]]:
    at = 0
    while at < len(block):
        step = block[at]
        if isinstance(step, s.Pool | s.Repeat):
            done = rewrite(Site(block[at : at + _SIGHT], lives[at : at + _SIGHT + 1], steady))
            if done:
                end = at + done.replaced
                block = (*block[:at], *done.steps, *block[end:])
                lives[at : end + 1] = Wanted(lives[end], wanted.exits).along(done.steps)
                if rewrite is fold:
                    continue  # Another roll may have come first, and each fold leaves one list fewer.
                step = block[at]
        steady = _steady_after(step, steady)
        at += 1
    return block, lives


def _steady_after(step: s.Step, steady: Names) -> Names:
    if isinstance(step, s.Assign) and step.use.reads <= steady:
        return steady | step.use.writes
    return steady - step.use.writes


def _inside(block: s.Block, wanted: Wanted, steady: Names) -> s.Block:
    if not any(step.blocks() for step in block):
        return block
    steps = []
    for step, after in zip(block, wanted.along(block)[1:], strict=True):
        steps.append(_nested(step, wanted.inside(step, after), steady) if step.blocks() else step)
        steady = _steady_after(step, steady)
    return tuple(steps)


def _nested(step: s.Step, wanted: Wanted, steady: Names) -> s.Step:
    if isinstance(step, s.While):
        step = spot_counter(step)
    if not step.use.rolls:
        return step
    if isinstance(step, s.Memo):
        return s.with_blocks(step, lambda body: _inside(body, wanted, steady) if step.use.loops else body)
    steady -= step.use.writes if isinstance(step, s.Loop) else step.binds
    step = s.with_blocks(step, lambda body: improve(body, wanted, steady))
    return remember_rounds(step, wanted.after) if isinstance(step, s.Loop) else step
