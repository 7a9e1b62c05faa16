"""Walks and rewrites a plan by what its steps declare, so that a new step needs no case here."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from engine.language.ir.terms import Formula
from engine.language.plan.steps import Block, Pool, Step


def map_blocks(step: Step, change: Callable[[Block], Block]) -> Step:
    """The step with each of its blocks changed, which is the step itself if none is."""
    blocks = tuple(map(change, step.blocks()))
    return step if blocks == step.blocks() else step.with_blocks(blocks)


def map_formulas(step: Step, change: Callable[[Formula], Formula]) -> Step:
    """The step with its own formulas changed, but for a decision's. It is the step itself if none is."""
    changes: dict[str, Any] = {}
    for name in step.__dataclass_fields__:
        if isinstance(old := getattr(step, name), Formula) and (new := change(old)) is not old:
            changes[name] = new
    if isinstance(step, Pool):
        tallies = [(each, change(each.formula)) for each in step.tallies]
        if any(formula is not each.formula for each, formula in tallies):
            changes["tallies"] = tuple(replace(each, formula=formula) for each, formula in tallies)
    return replace(step, **changes) if changes else step


def every_step(block: Block) -> Iterator[Step]:
    for step in block:
        yield step
        for inner in step.blocks():
            yield from every_step(inner)
