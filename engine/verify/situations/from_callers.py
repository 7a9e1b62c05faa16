"""Situations for a procedure that only other procedures use, on the boards of their examples."""

from collections.abc import Iterator

from engine.language.boards.board import Board
from engine.language.compiler import Compiler
from engine.language.ir import types as t
from engine.language.ir.inputs import board_input
from engine.language.ir.program import Program
from engine.language.ir.values import Data, as_row
from engine.verify.situations.boundary_hints import Hints
from engine.verify.situations.situation import Situation, known
from engine.verify.situations.space import usual_on


def _carried_by_pieces(board: Board, type_: t.Type) -> Iterator[Data]:
    for kind, types in board.types.items():
        for name in (
            name for name, each in types.items() if isinstance(each, t.ListOf) and each.item == type_
        ):
            for piece in board.pieces[kind].values():
                yield from as_row(piece[name])


def caller_situation(compiler: Compiler, program: Program) -> Iterator[Situation]:
    """None if it has no board. A record, such as a weapon, is one that some piece there carries."""
    if board_input(program.inputs) is None:
        return
    others = sorted(compiler.edition.procedures)
    for seen in (each for id_ in others for each in known(compiler, compiler.compiled(id_).program)):
        for board in (each for each in seen.given.values() if isinstance(each, Board)):
            given = usual_on(board, program.inputs, Hints())
            for name, wanted in program.inputs.items():
                if isinstance(wanted.type, t.Record):
                    given[name] = next(_carried_by_pieces(board, wanted.type), given[name])
            yield Situation(given, rules=seen.rules)
