"""From a program and a question to a plan for its exact odds, which both runtimes follow."""

from functools import lru_cache

from engine.language.ir.program import Goal, Program
from engine.language.ir.terms import Formula
from engine.language.plan.finite import finite
from engine.language.plan.liveness import Liveness, forgetting
from engine.language.plan.lower import lower
from engine.language.plan.means import averaging, may_be_endless
from engine.language.plan.merge_cards import merge_cards
from engine.language.plan.normal_form import normalise
from engine.language.plan.passes import improve
from engine.language.plan.prune import prune
from engine.language.plan.steps import ANSWER, Assign, Block, Decide, use_of
from engine.language.plan.variable_use import NO_NAMES
from engine.language.plan.walk import every_step

_ANSWERING = Liveness(frozenset((ANSWER,)))
_MOST_ROLLS = 1_000
"""Past this, looking for improvements would itself take seconds."""


@lru_cache(maxsize=256)
def plan(program: Program, of: Formula) -> Block:
    """Steps that start from the inputs and leave only `ANSWER`. They hold for any inputs."""
    return _finished(_normal((*lower(program), Assign(of.place, ANSWER, of))), _ANSWERING)


@lru_cache(maxsize=1_024)
def planned(leg: Block) -> Block:
    """The same for a leg of best play."""
    return _finished(_normal(leg), _ANSWERING)


@lru_cache(maxsize=256)
def mean_plan(program: Program, of: Formula) -> Block | None:
    """Steps that add up the question's mean and leave nothing. None unless some step may go on for ever."""
    block, nothing = _normal((*lower(program), Assign(of.place, ANSWER, of))), Liveness(NO_NAMES)
    return _finished(prune(averaging(block), nothing), nothing) if may_be_endless(block) else None


def _normal(block: Block) -> Block:
    block = prune(block, _ANSWERING)
    if 0 < use_of(block).rolls <= _MOST_ROLLS and (normal := normalise(block, _ANSWERING)) is not block:
        return prune(normal, _ANSWERING)
    return block


def _finished(block: Block, wanted: Liveness) -> Block:
    if (use := use_of(block)).rolls <= _MOST_ROLLS:
        block = improve(merge_cards(block), wanted, uniform=use.reads)
        block = finite(block) if use.rolls else block
    return forgetting(block, NO_NAMES, wanted)


@lru_cache(maxsize=256)
def best_play(program: Program) -> dict[Goal, Decide]:
    """Each decision with a goal, as it reads a replay's variables."""
    decisions = (step for step in every_step(lower(program)) if isinstance(step, Decide))
    return {step.written.goal: step for step in decisions if step.written.goal}
