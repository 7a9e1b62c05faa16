"""Faults that show only in situations which no example has: conflicts between rules, and charts' cells."""

from engine.content.models.entries import Procedure
from engine.language.compiler import Compiler
from engine.language.context import Notes
from engine.problems import Problem
from engine.verify.charts import grids
from engine.verify.game_prover import Prover
from engine.verify.impact import conflicts


def find_conflicts(prover: Prover) -> list[Problem]:
    """These wait until all of the game can be read and typed."""
    editions = prover.folder.editions
    if any(each.severity == "error" for each in prover.faults) or any(
        each.lost for each in editions.values()
    ):
        return []
    return list(prover.by_edition({edition: _faults(prover.compiler(edition)) for edition in editions}))


def _faults(compiler: Compiler) -> list[Problem]:
    notes = Notes(list(conflicts(compiler)))
    for entry in compiler.edition.entries.values():
        if type(entry) is Procedure and entry.charts:
            with notes.collecting():
                grids(compiler, entry)
    return notes.problems
