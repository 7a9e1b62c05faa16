"""From a program and a question to a plan for its exact odds, which both runtimes follow."""

from functools import lru_cache

from engine.language.plan import steps as s
from engine.language.plan.liveness import Wanted, forgetting
from engine.language.plan.lower import lower
from engine.language.plan.prune import prune
from engine.language.plan.use import NO_NAMES, Names
from engine.language.program import Program
from engine.language.terms import Formula


@lru_cache(maxsize=256)
def plan(program: Program, of: Formula) -> s.Block:
    """Steps that start from the inputs and leave only `ANSWER`. They hold for any inputs."""
    block = prune((*lower(program), s.Assign(of.place, s.ANSWER, of)))
    return forgetting(block, NO_NAMES, Wanted(frozenset((s.ANSWER,))))
