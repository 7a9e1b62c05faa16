"""What the engine finds for a binding, and whether a written number says the same."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from engine.content.prose_claims import Number
from engine.language.ir.json_values import format_value
from engine.language.ir.values import Data
from engine.runtime.replay.trace import TraceStep

HOLE = re.compile(r"\bN\b")
"""In a quotation of logic, this stands for the number."""

_DICE = re.compile(r"([0-9]*)d([0-9]+)", re.IGNORECASE)


@dataclass(frozen=True)
class Quantity:
    """A `literal` is quoted from logic. `slack` is the most that an endless loop leaves unknown."""

    value: Data
    kind: Literal["value", "literal", "odds", "mean"]
    slack: Fraction = Fraction(0)
    trace: tuple[TraceStep, ...] = field(default=(), compare=False)
    is_given: bool = False
    """No logic can affect it."""

    def __str__(self) -> str:
        if self.kind == "odds" and isinstance(self.value, Fraction):
            exact = f"{self.value}, or " if self.value.denominator < 10**6 else ""
            return f"{exact}{float(100 * self.value):.4g}%"
        return format_value(self.value)

    def against(self, number: Number, source: str, varies: bool = False) -> str:
        """A sentence to say that the number is not this, which is what `source` gives."""
        if HOLE.search(source):
            return f"The text says `{number.text}`, but the logic has `{HOLE.sub(str(self), source)}`."
        return f"The text says `{number.text}`, but `{source}` {'can be' if varies else 'is'} {self}."

    def could_be(self, number: Number) -> bool:
        """True if it is the sort of thing that the number is, whatever its size."""
        if number.form == "dice" or isinstance(self.value, str):
            return number.form == "dice" and isinstance(self.value, str)
        if number.form == "yes-no" or isinstance(self.value, bool):
            return number.form == "yes-no" and isinstance(self.value, bool)
        return self.kind == "literal" or (self.kind == "odds") == (number.form in ("percent", "ratio"))

    def matches(self, number: Number) -> bool:
        value = self.value
        if number.form == "dice":
            dice = _DICE.match(format_value(value))
            count = int(dice[1] or 1) if dice else 0
            return bool(dice and int(dice[2]) == number.value and number.dice_count in (None, count))
        if isinstance(value, str) and (die := _DICE.fullmatch(value)):
            value = int(die[2])  # As in "six-sided".
        if not isinstance(value, int | Fraction) or isinstance(value, bool) != (number.form == "yes-no"):
            return False
        if self.kind == "literal" and number.form != "signed":
            value = abs(Fraction(value))  # "Takes 1 off" is `add: -1`.
        scale = 100 if number.form == "percent" and (self.kind == "odds" or 0 < value < 1) else 1
        error = value * scale - number.value
        is_certain = self.kind == "odds" and number.value in (0, scale)
        if not number.step or is_certain or self.kind == "literal":
            return abs(error) <= self.slack * scale
        return -number.step <= 2 * error < number.step
