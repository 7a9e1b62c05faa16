"""What a pool's formulas make of each face of its die."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.language.ir.program import DIE
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data
from engine.language.plan.steps import Tally
from engine.runtime.python_codegen import function
from engine.runtime.run_state import OpenRuling, Run


class Opening(NamedTuple):
    """The first tally that a face opens, and the rule at which it does."""

    tally: int
    rule: str


def per_face(
    run: Run, formula: Formula, faces: Sequence[Data], state: Mapping[str, Data]
) -> list[Data | OpenRuling]:
    """The formula's value for each face, or the `OpenRuling` that it raised."""
    work_out = function(formula, (DIE,))
    reads = [state.get(name) for name in formula.reads]
    values: list[Data | OpenRuling] = []
    for face in faces:
        try:
            values.append(work_out(run, face, *reads))
        except OpenRuling as opened:
            values.append(opened.with_traceback(None))
    return values


def blank(tally: Tally) -> Data:
    """What a tally of no dice comes to."""
    return 0 if tally.fold == "sum" else ()


def scored(
    run: Run, tallies: Sequence[Tally], faces: Sequence[Data], state: Mapping[str, Data]
) -> tuple[list[list[Data]], dict[int, Opening]]:
    """For each tally, what each face gives it; and by position, the faces that open, which give nothing."""
    columns = []
    openings: dict[int, Opening] = {}
    for number, tally in enumerate(tallies):
        positions = [at for at in range(len(faces)) if at not in openings]
        column = [blank(tally)] * len(faces)
        values = per_face(run, tally.formula, [faces[at] for at in positions], state)
        for at, value in zip(positions, values, strict=True):
            if isinstance(value, OpenRuling):
                openings[at] = Opening(number, value.rule)
            else:
                column[at] = value
        columns.append(column)
    return columns, openings
