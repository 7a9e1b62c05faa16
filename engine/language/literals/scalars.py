"""Reads numbers and lengths as people write them."""

import re
from fractions import Fraction

from engine import limits
from engine.content.parsing.nodes import Scalar
from engine.language.ir.dice import dice_in
from engine.problems import refusal

_NUMBER = r"[+-]?(?:[0-9]+/0*[1-9][0-9]*|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,3})?)"
_LENGTH = re.compile(rf"({_NUMBER})\s*(\"|”|″|''|in|inch|inches|mm|cm)?")
_MILLIMETRES = {"mm": Fraction(1), "cm": Fraction(10)}
MILLIMETRES_PER_INCH = Fraction("25.4")


def simplest(number: int | Fraction) -> int | Fraction:
    return number.numerator if number.denominator == 1 else number


def number_in(text: str) -> int | Fraction | None:
    """The exact number that the text spells, if it spells one within the limit."""
    text = text.strip().lower().replace("−", "-")
    if len(text) > 3 * limits.NUMBER_DIGITS or not re.fullmatch(_NUMBER, text):
        return None
    number = int(text) if text.isdigit() else simplest(Fraction(text))
    fits = max(abs(number.numerator), number.denominator) < 10**limits.NUMBER_DIGITS
    return number if fits else None


def read_number(scalar: Scalar, what: str, unit: str | None = None) -> int | Fraction:
    """A length is converted to `unit`. With no unit, inches are understood and others refused."""
    match = _LENGTH.fullmatch(scalar.strip().lower().replace("−", "-"))
    if not match:
        comma = re.fullmatch(r"[+-]?\d+,\d+", scalar)
        cure = "Write decimals with a point, and no comma." if comma else "Write it like 3, 2.5 or 1/3."
        raise refusal("bad-value", f"{what} must be a number, not `{scalar}`. {cure}", scalar.place)
    number = number_in(match[1])
    if number is None:
        raise refusal("limit", f"{what} is past the limit of {limits.NUMBER_DIGITS} digits.", scalar.place)
    if not match[2]:
        return number
    if unit is None and match[2] in _MILLIMETRES:
        message = f"{what} has no unit to turn `{scalar}` into. Write a bare number, or give it a `unit`."
        raise refusal("bad-value", message, scalar.place)
    return simplest(
        number
        * _MILLIMETRES.get(match[2], MILLIMETRES_PER_INCH)
        / _MILLIMETRES.get(unit or "", MILLIMETRES_PER_INCH)
    )


def read_dice(scalar: Scalar, what: str) -> str:
    dice = dice_in(scalar)
    if dice is None:
        message = f"{what} must be dice, not `{scalar}`. Write one kind of die, like 3, D6 or 2D3+1."
        raise refusal("bad-value", message, scalar.place)
    if not dice.fits:
        message = (
            f"{what} is past the limit of {limits.DIE_FACES:,} faces on all its dice together, "
            f"with {limits.DICE_BONUS:,} added."
        )
        raise refusal("limit", message, scalar.place)
    return str(dice)
