"""A chance or a mean as an editor states it, and whether the true figure bears it out."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction

from engine.content.parsing.nodes import Scalar
from engine.language.literals.scalars import number_in
from engine.problems import refusal

NEGLIGIBLE = Fraction(1, 10**12)
"""The most that odds leave unresolved of a loop that has no end."""

_SHORT = 10**12


@dataclass(frozen=True)
class Figure:
    """`decimals` is how far the figure was rounded, or None if it is exact."""

    value: Fraction
    decimals: int | None
    percent: bool

    def holds(self, least: Fraction, most: Fraction) -> bool:
        """For a true figure known to lie between these two."""
        if self.decimals is None:
            return least == most == self.value
        return all(
            _rounded(bound, self.decimals) == self.value * 10**self.decimals for bound in (least, most)
        )

    def beside(self, least: Fraction, most: Fraction) -> str:
        """The true figure, written so that it can be compared with this one."""
        decimals = max(4 if self.decimals is None else self.decimals, 2 * self.percent)
        low, high = (_decimal(bound, decimals, self.percent) for bound in (least, most))
        if least != most:
            return f"about {low}" if low == high else f"between {low} and {high}"
        if least.denominator == 1:
            return str(least)
        if least.denominator < _SHORT:
            return f"{least} ({low})"
        looks_equal = low == _decimal(self.value, decimals, self.percent) and least != self.value
        return f"{('a shade under', 'a shade over')[least > self.value] if looks_equal else 'about'} {low}"

    def passing(self, least: Fraction, most: Fraction) -> str:
        """A rounded figure that holds of a true one between these two, which are next to equal."""
        alike = [places for places in (4, 5, 6) if _rounded(least, places) == _rounded(most, places)]
        return _decimal(least, min(alike, default=4), self.percent)


def _rounded(number: Fraction, decimals: int) -> int:
    return math.floor(number * Fraction(10) ** decimals + Fraction(1, 2))


def _decimal(number: Fraction, decimals: int, percent: bool) -> str:
    rounded, places = _rounded(number, decimals), decimals - 2 * percent
    whole, part = divmod(abs(rounded), 10**places)
    return f"{'-' * (rounded < 0)}{whole}{f'.{part:0{places}}' if places else ''}{'%' * percent}"


def read_figure(written: Scalar, is_chance: bool) -> Figure:
    text = written.strip()
    percent = text.endswith("%")
    digits = re.sub(r"\s*/\s*", "/", text.removesuffix("%").strip())
    number = _long_fraction(digits) if "/" in digits else number_in(digits)
    if number is None or "e" in digits.lower() or (percent and "/" in digits):
        raise refusal("bad-value", f"Write `{text}` like 1/6, 16.7% or 0.167.", written.place)
    value = Fraction(number, 100 if percent else 1)
    if is_chance and not 0 <= value <= 1:
        raise refusal(
            "out-of-range", f"A chance is from 0 to 1, not {text}. Did you mean {digits}%?", written.place
        )
    decimals = len(digits.partition(".")[2])
    exact = "." not in digits and (not percent or value in (0, 1))
    return Figure(value, None if exact else decimals + 2 * percent, percent)


def _long_fraction(digits: str) -> Fraction | None:
    """Exact odds of a large pool run to hundreds of digits."""
    return Fraction(digits) if re.fullmatch(r"[+-]?[0-9]{1,4000}/[1-9][0-9]{0,3999}", digits) else None
