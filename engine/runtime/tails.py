"""Numbers of which only a bound is known, such as the total of a die that is still exploding.

"At least n" is written `TAIL + n`, and "at most n" is `n - TAIL`. Sums and multiples of such numbers
are then right by plain arithmetic. `engine.language.plan.finite` allows nothing else but these operations.
"""

from collections.abc import Callable
from typing import TypeVar

from engine.language.ir.values import Number
from engine.runtime.run_state import Run

TAIL = 10**60

Result = TypeVar("Result")

_HIGHEST_CAP = 1_000
"""A question that needs more is left with a tail."""


class TooShallow(Exception):
    """A bound was `short` of settling a comparison, so the question must be asked again with a higher cap."""

    def __init__(self, short: int) -> None:
        self.short = short


def _parts(number: Number) -> tuple[int, Number]:
    """1 for "at least", -1 for "at most" or 0 for "exactly"; and the bound."""
    tails = (number + TAIL // 2) // TAIL
    return (tails > 0) - (tails < 0), number - tails * TAIL


def signed(number: Number) -> Number:
    side, bound = _parts(number)
    if side and side * bound <= 0:
        raise TooShallow(1 + abs(int(bound)))
    return number


def quotient(number: Number, divisor: Number) -> int:
    side, bound = _parts(number)
    return side * TAIL + bound // divisor


def capped(run: Run, number: Number) -> Number:
    side, bound = _parts(number)
    return number if run.cap is None or (bound < run.cap and not side) else TAIL + min(bound, run.cap)


def deepening(run: Run, work: Callable[[], Result]) -> Result:
    """Starts the work again whenever the cap on endless totals proves too low."""
    cap = 1
    while True:
        run.cap = cap if cap <= _HIGHEST_CAP else None
        try:
            return work()
        except TooShallow as shallow:
            cap += max(shallow.short, cap // 2)
