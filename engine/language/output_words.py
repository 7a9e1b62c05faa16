"""Reads a procedure's `words`: what a player calls each value of an output, such as `6+` or `automatic`."""

from engine import limits
from engine.content.models import logic
from engine.content.parsing.nodes import Scalar
from engine.language.expressions.parser import pieces_of_text
from engine.language.ir import types as t
from engine.language.ir.program import Output, Phrase
from engine.language.literals.literal_reader import Literals, any_of
from engine.language.literals.scalars import read_number
from engine.problems import refusal

_NUMBERS = (t.INT, t.NUMBER)


def phrases(
    name: Scalar, output: Output, lines: tuple[logic.Phrase, ...], literals: Literals
) -> tuple[Phrase, ...]:
    if output.type not in (*_NUMBERS, t.BOOL, t.TEXT) and not isinstance(output.type, t.Choice):
        message = f"`{name}` is not one number, option, text or yes or no, so it cannot have `words`."
        raise refusal("type", message, name.place)
    if len(lines) > limits.OUTPUT_PHRASES:
        message = f"The `words` of `{name}` are past the limit of {limits.OUTPUT_PHRASES} lines."
        raise refusal("limit", message, name.place)
    read: list[Phrase] = []
    for line in lines:
        phrase = _phrase(output, line, literals)
        if any(_covers(earlier, phrase) for earlier in read):
            message = "An earlier line takes every value that this one is for. Move this line above it."
            raise refusal("bad-value", message, line.place)
        read.append(phrase)
    return tuple(read)


def _phrase(output: Output, line: logic.Phrase, literals: Literals) -> Phrase:
    say = _parts(output.name, line.say)
    bounded = line.at_least is not None or line.at_most is not None
    if bounded and line.is_ is not None:
        raise refusal("bad-value", "`is` does not go with `at_least` or `at_most`. Take one out.", line.place)
    if output.type not in _NUMBERS:
        if bounded:
            raise refusal("type", f"`{output.name}` is not a number. Pick its value with `is`.", line.place)
        return Phrase(
            say, None if line.is_ is None else literals.read(line.is_, any_of(output.name, output.type))
        )
    least, most = (
        None if written is None else read_number(written, f"`{output.name}`")
        for written in ((line.at_least, line.at_most) if bounded else (line.is_, line.is_))
    )
    if least is not None and most is not None and least > most:
        raise refusal("bad-value", "`at_least` is above `at_most`. Swap them.", line.place)
    return Phrase(say, None, least, most)


def _parts(name: str, say: Scalar) -> tuple[str, ...]:
    parts = [""]
    for piece in pieces_of_text(say):
        if not isinstance(piece, Scalar):
            parts[-1] += piece
        elif piece.strip() == name:
            parts.append("")
        else:
            message = f"These words can hold only `{{{name}}}`. Write anything else in the `verdict`."
            raise refusal("bad-value", message, piece.place)
    return tuple(parts)


def _covers(earlier: Phrase, later: Phrase) -> bool:
    return (
        earlier.value in (None, later.value)
        and (earlier.least is None or (later.least is not None and earlier.least <= later.least))
        and (earlier.most is None or (later.most is not None and earlier.most >= later.most))
    )
