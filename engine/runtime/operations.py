"""The operations that Python's own operators do not already do exactly, and within limits."""

from collections.abc import Iterable
from fractions import Fraction

from engine import limits
from engine.language.boards.bases import base_size
from engine.language.boards.board import Board
from engine.language.ir.dice import as_dice
from engine.language.ir.json_values import format_value
from engine.language.ir.values import Data, Number, Row, as_number
from engine.runtime.run_state import EvaluationError, OpenRuling, Run

LARGEST = 10**limits.NUMBER_DIGITS


def whole(number: int) -> int:
    if -LARGEST < number < LARGEST:
        return number
    raise EvaluationError("limit", f"A number grew past the limit of {limits.NUMBER_DIGITS} digits.")


def exact(number: Number) -> Number:
    """A whole result is always an `int`, so that equal states look equal."""
    if whole(number.denominator) == 1:
        return whole(number.numerator)
    whole(number.numerator)
    return number


def divisor(number: Number) -> Number:
    if number:
        return number
    raise EvaluationError(
        "division-by-zero", "This divides by zero. Test for 0 first: `a / b if b > 0 else 0`."
    )


def divide(a: Number, b: Number) -> Number:
    return exact(Fraction(a, divisor(b)))


def total(numbers: Iterable[Number]) -> Number:
    result: Number = 0
    for number in numbers:
        result = exact(result + number)
    return result


def integer(number: Number, what: str) -> int:
    if isinstance(number, int):
        return number
    raise EvaluationError(
        "not-whole", f"{what} is {format_value(number)}, not a whole number. Use `floor` or `ceil`."
    )


def counted(number: Number, what: str, most: int) -> int:
    """A number of dice or rounds. `what` starts the message: "The number of dice"."""
    count = integer(number, what)
    if count < 0:
        raise EvaluationError(
            "negative-count", f"{what} is {count}. Use `max(0, ...)` if it should stop at none."
        )
    if count > most:
        raise EvaluationError("limit", f"{what} is {count:,}, past the limit of {most:,}.")
    return count


def _too_long() -> EvaluationError:
    return EvaluationError("limit", f"A list grew past the limit of {limits.LIST_ITEMS:,} items.")


def _size(items: Row) -> int:
    size = len(items)
    for item in items:
        if type(item) is tuple and (size := size + _size(item)) > limits.LIST_ITEMS:
            break
    return size


def bounded(run: Run, items: Row) -> Row:
    """Pays for going through a list, and holds it to the limit."""
    size = _size(items)
    if size > limits.LIST_ITEMS:
        raise _too_long()
    run.spend(size >> 2)
    return items


def concat(run: Run, lists: Iterable[Row]) -> Row:
    items: list[Data] = []
    for each in lists:
        items += each
        if len(items) > limits.LIST_ITEMS:
            raise _too_long()
    return bounded(run, tuple(items))


def copies(run: Run, items: Row, turns: Row) -> Row:
    """The items, once for each turn."""
    if len(items) * len(turns) > limits.LIST_ITEMS:
        raise _too_long()
    return bounded(run, items * len(turns))


def each(run: Run, items: Row, eighths: int) -> Row:
    run.spend(len(items) * eighths >> 3)
    return items


def _position(items: Row, at: Number) -> int:
    position = integer(at, "The position")
    if -len(items) <= position < len(items):
        return position % len(items)
    raise EvaluationError(
        "no-such-item", f"A list of {len(items)} has no item {position}. The first item is 0."
    )


def index(items: Row, at: Number) -> Data:
    return items[_position(items, at)]


def with_index(items: Row, at: Number, value: Data) -> Row:
    position = _position(items, at)
    return (*items[:position], value, *items[position + 1 :])


def _step(step: Number | None) -> int:
    if step == 0:
        raise EvaluationError("zero-step", "The step is 0. Write a step above or below 0.")
    return 1 if step is None else integer(step, "The step")


def sliced(items: Row, start: Number | None, stop: Number | None, step: Number | None) -> Row:
    first, last = (None if end is None else integer(end, "The position") for end in (start, stop))
    return items[first : last : _step(step)]


def ranged(run: Run, start: Number, stop: Number, step: Number) -> Row:
    numbers = range(integer(start, "The start"), integer(stop, "The end"), _step(step))
    return bounded(run, tuple(numbers[: limits.LIST_ITEMS + 1]))


def filled(items: Row, *default: Data) -> Row:
    if items or default:
        return items or default
    raise EvaluationError("empty-list", "The list is empty. Say what that gives: `max(items, default=0)`.")


def cell(run: Run, table: tuple[tuple[Data, Data], ...], key: Data, rule: str) -> Data:
    run.spend(len(table) >> 4)
    for known, value in table:
        if known == key:
            if value is None:
                raise OpenRuling(rule)
            return value
    raise EvaluationError(
        "no-such-cell",
        f"The table has no `{format_value(key)}`. "
        f"Add it in rule `{rule}`, as `unknown` if the rules do not say.",
    )


def text(*values: Data) -> str:
    joined = "".join(map(format_value, values))
    if len(joined) > limits.TEXT_LENGTH:
        raise EvaluationError("limit", f"A text grew past the limit of {limits.TEXT_LENGTH:,} characters.")
    return joined


def within(number: Number, least: Number | None, most: Number | None, is_whole: bool, what: str) -> Number:
    if least is not None and number < least:
        allowed = f"at least {format_value(least)}"
    elif most is not None and number > most:
        allowed = f"at most {format_value(most)}"
    else:
        return integer(number, what) if is_whole else number
    raise EvaluationError("out-of-range", f"{what} would be {format_value(number)}, but must be {allowed}.")


def add_to_dice(value: str, more: int) -> str:
    dice = as_dice(value)
    if (dice := dice._replace(bonus=dice.bonus + more)).fits:
        return str(dice)
    raise EvaluationError("limit", f"What is added to dice is past the limit of {limits.DICE_BONUS:,}.")


def among(option: str, options: Row, what: str) -> str:
    if option in options:
        return option
    raise EvaluationError(
        "not-an-option", f"{what} would be `{option}`, but must be one of {format_value(options)}."
    )


def piece(board: Board, kind: str, id_: str) -> str:
    if id_ in board.pieces[kind]:
        return id_
    raise EvaluationError("no-such-piece", f"The board has no {kind} `{id_}`.")


def get(board: Board, kind: str, id_: str, field: str) -> Data:
    try:
        value = board.pieces[kind][id_][field]
    except KeyError:
        return piece(board, kind, id_)
    if field == "base" and kind == "model" and isinstance(value, str):
        return base_size(value)
    if kind == "unit" and field == "models":
        return tuple(
            model for model in board.pieces[kind][id_]["models"] if board.pieces["model"][model]["on_board"]
        )
    return value


def put(run: Run, board: Board, kind: str, id_: str, field: str, value: Data) -> Board:
    run.spend(2 + (len(board.pieces[kind]) >> 4))
    if (
        field in ("x", "y")
        and kind == "model"
        and not -limits.BOARD_INCHES <= as_number(value) <= limits.BOARD_INCHES
    ):
        raise EvaluationError("limit", f'A model would stand past the limit of {limits.BOARD_INCHES:,}".')
    return board.changed(kind, piece(board, kind, id_), **{field: value})


def pieces(run: Run, board: Board, kind: str) -> Row:
    every = board.pieces[kind]
    run.spend(len(every) >> 1)
    if kind == "model":
        return tuple(id_ for id_, model in every.items() if model["on_board"])
    if kind == "unit":
        return tuple(id_ for id_ in every if get(board, kind, id_, "models"))
    return tuple(every)
