"""The sum of many copies of one die, as a power of its polynomial."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from heapq import heappop, heappush
from math import gcd, lcm
from typing import NamedTuple, cast

from engine.language.ir.values import Data, Number
from engine.runtime.odds.work import products
from engine.runtime.operations import exact, whole
from engine.runtime.run_state import Run


class _Digit(NamedTuple):
    """One of a die's numbers is `(least + step * digit) / scale`."""

    least: int
    step: int
    scale: int
    radix: int


class Packing:
    """Writes each row of numbers as one whole number, such that adding up to `most` of them adds the rows."""

    def __init__(self, columns: Iterable[Sequence[Data]], rows: int, most: int) -> None:
        self.digits: list[_Digit] = []
        self.packed = [0] * rows
        for column in cast("Iterable[Sequence[Number]]", columns):  # Too many to check each.
            scale = whole(lcm(*{number.denominator for number in column}))
            scaled = [number.numerator if scale == 1 else int(number * scale) for number in column]
            least = min(scaled)
            step = gcd(*[number - least for number in scaled]) or 1
            radix = (max(scaled) - least) // step * most + 1
            pairs = zip(self.packed, scaled, strict=True)
            self.packed = [packed * radix + (number - least) // step for packed, number in pairs]
            self.digits.append(_Digit(least, step, scale, radix))

    def most(self, ceiling: Number, count: int) -> int:
        """For rows of one number: the greatest packed sum of `count` that does not pass a ceiling."""
        (digit,) = self.digits
        return (ceiling * digit.scale - digit.least * count) // digit.step

    def columns(self, run: Run, sums: Sequence[int], count: int) -> list[list[Number]]:
        """The numbers that these sums of `count` rows stand for."""
        columns: list[list[Number]] = []
        for digit in reversed(self.digits):
            run.spend(len(sums) >> 2 if digit.scale == 1 else len(sums) * 3)
            least, step, radix = digit.least * count, digit.step, digit.radix
            column: list[Number] = [least + each % radix * step for each in sums]
            sums = [each // radix for each in sums]
            if digit.scale == 1:
                whole(max(abs(least), abs(least + (radix - 1) * step)))
                columns.append(column)
            else:
                columns.append([exact(Fraction(number, digit.scale)) for number in column])
        return columns[::-1]


def power(run: Run, die: Mapping[int, int], count: int, most: int | None = None) -> dict[int, int]:
    """The weight of each sum of `count` dice, up to `most`. `die` gives the weight of each face.

    If Q is P to the n, then P Q' = n P' Q, which gives each term of Q from those below it. So the
    work grows with the number of sums, and not with its square.
    """
    least = min(die)
    first = die[least]
    rest = sorted((face - least, weight) for face, weight in die.items() if face != least)
    top = rest[-1][0] * count if rest else 0
    top = top if most is None else min(top, most - least * count)
    if top < 0:
        return {}
    each = 1 + products(len(rest) + 3, count * (sum(die.values()) - 1).bit_length(), 60)
    foreseen = len(rest) * count + 1 if most is None else 0  # There are at least so many sums.
    run.spend(foreseen * each)
    sums: dict[int, int] = {}
    owed = {0: first**count}
    waiting, pushed, unpaid = [0], 0, 0
    while waiting:
        at = heappop(waiting)
        weight = owed.pop(at) // (at * first or 1)
        if not weight:
            continue
        sums[at + least * count] = weight
        unpaid += 2 * pushed + (each if len(sums) > foreseen else 0)
        if unpaid > run.left:
            run.spend(unpaid)
        pushed = 0
        for face, share in rest:
            if (to := at + face) in owed:
                owed[to] += (count * face - at) * share * weight
            elif to <= top:
                owed[to] = (count * face - at) * share * weight
                heappush(waiting, to)
                pushed += 1
            else:
                break
    run.spend(unpaid)
    return sums
