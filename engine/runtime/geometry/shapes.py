"""From pieces on a board to shapes, and from what was measured to a line in the trace."""

from engine import limits
from engine.language.boards import plane
from engine.language.boards.bases import base_of
from engine.language.boards.board import Board, PieceFields
from engine.language.boards.convex import Convex
from engine.language.boards.layout_checks import out_of_bounds
from engine.language.boards.plane import Edge, Outline, Point
from engine.language.ir.json_values import plain
from engine.language.ir.types import BOOL, NUMBER
from engine.language.ir.values import Data, as_number, as_row, as_text
from engine.runtime.operations import get, piece
from engine.runtime.replay.trace import Measurement, MeasurementKind
from engine.runtime.run_state import EvaluationError, Run


def fields(board: Board, kind: str, id_: str) -> PieceFields:
    return board.pieces[kind][piece(board, kind, id_)]


def base(run: Run, model: PieceFields) -> Convex:
    run.spend(3)
    _hold_in_bounds("model", model)
    return base_of(model)


def outline(run: Run, terrain: PieceFields) -> Outline:
    run.spend(2 * len(terrain["corners"]))
    _hold_in_bounds("terrain", terrain)
    edges = plane.outline_of(terrain)
    if not edges:
        raise EvaluationError("broken-polygon", f"The terrain `{terrain['id']}` has been left with no shape.")
    return edges


def bases(run: Run, board: Board, kind: str, id_: str) -> list[Convex]:
    """A model's base, wherever it is; or those of a unit's models that are on the board."""
    models = (id_,) if kind == "model" else as_row(get(board, kind, id_, "models"))
    return [base(run, fields(board, "model", as_text(model))) for model in models]


def spot(point: Data) -> Point:
    x, y = (plane.double(as_number(each)) for each in as_row(point))
    if max(abs(x), abs(y)) > limits.BOARD_INCHES:
        raise EvaluationError(
            "limit", f'A point is past the limit of {limits.BOARD_INCHES}" from x: 0, y: 0.'
        )
    return x, y


def note(run: Run, kind: MeasurementKind, between: tuple[str, ...], line: Edge, result: Data) -> None:
    if run.measurements is not None:
        start, end = ((float(plane.rounded(x)), float(plane.rounded(y))) for x, y in line)
        written = plain(result, BOOL if kind == "sight" else NUMBER)
        run.measurements.append(Measurement(kind, between, start, end, written, shown=kind == "move"))


def _hold_in_bounds(kind: str, piece: PieceFields) -> None:
    """A board is checked when it is given, but steps may have changed it since."""
    if reason := out_of_bounds(kind, piece):
        raise EvaluationError("limit", reason)
