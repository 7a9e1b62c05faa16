"""A value of type `dice`, such as `2D3-1`. A run holds it as text, in this one spelling."""

import re
from fractions import Fraction
from typing import NamedTuple

from engine import limits

_WRITTEN = re.compile(r"(?:([0-9]{1,9})?d([0-9]{1,9})([+-][0-9]{1,9})?|([+-]?[0-9]{1,9}))")


class Dice(NamedTuple):
    """`number` dice of so many `sides`, added up with the `bonus`. A flat number has no dice."""

    number: int
    sides: int
    bonus: int

    def __str__(self) -> str:
        if not self.number:
            return str(self.bonus)
        return (
            f"{self.number if self.number > 1 else ''}D{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"
        )

    @property
    def mean(self) -> Fraction:
        return Fraction(self.number * (self.sides + 1), 2) + self.bonus

    @property
    def fits(self) -> bool:
        return self.number * self.sides <= limits.DIE_FACES and abs(self.bonus) <= limits.DICE_BONUS


def dice_in(text: str) -> Dice | None:
    """The dice that the text spells, in any case and spacing."""
    match = _WRITTEN.fullmatch(re.sub(r"\s*([d+-])\s*", r"\1", re.sub("[−–]", "-", text.strip().lower())))
    if not match:
        return None
    if match[4]:
        return Dice(0, 1, int(match[4]))
    dice = Dice(int(match[1] or 1), int(match[2]), int(match[3] or 0))
    return dice if dice.number and dice.sides else None


def is_dice(text: str) -> bool:
    return bool((dice := dice_in(text)) and dice.fits)


def as_dice(value: object) -> Dice:
    dice = dice_in(str(value))
    assert dice, value
    return dice
