"""From a program and a question to a plan for its exact odds, which both runtimes follow."""

from functools import lru_cache

from engine.language.ir.program import Program
from engine.language.ir.terms import Formula
from engine.language.plan.liveness import Liveness, forgetting
from engine.language.plan.lower import lower
from engine.language.plan.merge_cards import merge_cards
from engine.language.plan.normal_form import normalise
from engine.language.plan.passes import improve
from engine.language.plan.prune import prune
from engine.language.plan.steps import ANSWER, Assign, Block, use_of
from engine.language.plan.variable_use import NO_NAMES

_MOST_ROLLS = 1_000
"""Past this, looking for improvements would itself take seconds."""


@lru_cache(maxsize=256)
def plan(program: Program, of: Formula) -> Block:
    """Steps that start from the inputs and leave only `ANSWER`. They hold for any inputs."""
    wanted = Liveness(frozenset((ANSWER,)))
    block = prune((*lower(program), Assign(of.place, ANSWER, of)), wanted)
    if 0 < (use := use_of(block)).rolls <= _MOST_ROLLS and (normal := normalise(block, wanted)) is not block:
        block = prune(normal, wanted)
    if use.rolls <= _MOST_ROLLS:
        block = improve(merge_cards(block), wanted, uniform=use.reads)
    return forgetting(block, NO_NAMES, wanted)
