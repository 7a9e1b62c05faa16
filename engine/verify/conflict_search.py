"""Faults that show only in situations which no example has: conflicts between rules, and charts' cells."""

from engine.language.compiler import Compiler
from engine.language.context import Notes
from engine.problems import Problem
from engine.verify.charts import grids
from engine.verify.game_prover import Prover
from engine.verify.impact import SampledSearch, conflicts, sampled_searches


def find_conflicts(prover: Prover) -> list[Problem]:
    return list(
        prover.by_edition({each: _problems(prover.compiler(each)) for each in _sound_editions(prover)})
    )


def find_sampled(prover: Prover) -> list[SampledSearch]:
    """Where the search for conflicts was not whole. Of several editions, the latest speaks."""
    searches = (each for id_ in _sound_editions(prover) for each in sampled_searches(prover.compiler(id_)))
    return list({(each.procedure, each.value): each for each in searches}.values())


def _sound_editions(prover: Prover) -> list[str]:
    """None until all of the game can be read and typed."""
    editions = prover.folder.editions
    is_broken = any(each.severity == "error" for each in prover.static_problems)
    return [] if is_broken or any(each.lost for each in editions.values()) else list(editions)


def _problems(compiler: Compiler) -> list[Problem]:
    notes = Notes(list(conflicts(compiler)))
    for procedure in compiler.edition.procedures.values():
        with notes.collecting():
            grids(compiler, procedure)
    return notes.problems
