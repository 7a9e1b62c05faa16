"""Works out a procedure's charts, cell by cell."""

from dataclasses import dataclass

from engine.content.models.entries import Example, Procedure
from engine.content.models.logic import Chart
from engine.content.parsing.nodes import Scalar
from engine.language.compiler import Compiler
from engine.language.expressions.conversions import truth
from engine.language.index import Same
from engine.language.ir.inputs import Input
from engine.language.ir.json_values import format_value
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data, as_text
from engine.language.wording.values import localize
from engine.problems import refusal
from engine.runtime.odds import odds
from engine.runtime.run_state import Run
from engine.verify.examples.cases import Case, cases_of
from engine.verify.examples.stated_figures import NEGLIGIBLE


@dataclass(frozen=True)
class Cell:
    """`known` is false where the chart says that the source does not print this cell."""

    text: str
    known: bool


@dataclass(frozen=True)
class Grid:
    title: str
    row_label: str
    column_label: str
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    cells: tuple[tuple[Cell, ...], ...]


def grids(compiler: Compiler, procedure: Procedure) -> tuple[Grid, ...]:
    return compiler.index.remember(
        ("charts", Same(procedure)),
        lambda: tuple(_grid(compiler, procedure, each) for each in procedure.charts),
    )


def _grid(compiler: Compiler, procedure: Procedure, chart: Chart) -> Grid:
    compiled = compiler.compiled(procedure.id)
    program, run = compiled.program, Run()
    if chart.rows == chart.columns:
        raise refusal("bad-for-all", "A chart needs two different inputs.", chart.columns.place)
    every = {name: Scalar.at("all", name.place) for name in (chart.rows, chart.columns)}
    example = Example.model_construct(
        place=chart.place, id="", run=procedure.id, given=chart.given, for_all=every
    )
    said = compiler.said(compiled, chart.cells)
    known = chart.known and compiler.question(compiled, chart.known, truth)

    def certain(formula: Formula, case: Case) -> Data:
        spread = odds(program, case.given, formula, every_choice=True, run=run)
        if spread.open == 1:
            return None
        if len(spread) != 1 or spread.open or spread.unresolved >= NEGLIGIBLE:
            fault = "depends on dice or choices" if len(spread) > 1 else "is not reached by every run"
            message = f"A cell must have one value, but this {fault}, given {{{case.words(program)}}}."
            raise refusal("unsteady-output", message, formula.place)
        value: Data = next(iter(spread))
        return value

    cells = {}
    for case in cases_of(compiler, program, example):
        text = certain(said, case)
        printed = text is not None and (not known or bool(certain(known, case)))
        cells[case.given[chart.rows], case.given[chart.columns]] = Cell(
            "?" if text is None else as_text(text), printed
        )
    rows, columns = (tuple(dict.fromkeys(key[side] for key in cells)) for side in (0, 1))
    down, across = program.inputs[chart.rows], program.inputs[chart.columns]
    body = tuple(tuple(cells[row, column] for column in columns) for row in rows)
    return Grid(
        str(chart.title), down.label, across.label, _headings(down, rows), _headings(across, columns), body
    )


def _headings(input_: Input, values: tuple[Data, ...]) -> tuple[str, ...]:
    return tuple(
        (isinstance(value, str) and input_.labels.get(value)) or localize(format_value(value))
        for value in values
    )
