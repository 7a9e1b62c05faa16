"""What rolling dice again does to the weight of each roll."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from engine.language.ir.values import Data
from engine.runtime.odds.states import Lost
from engine.runtime.odds.work import products
from engine.runtime.run_state import OpenRuling, Run


class Rerolls:
    """Of `count` dice, the first `limit` that qualify are rolled again.

    `verdicts` says of each face whether it qualifies, or holds the `OpenRuling` that asking raised.

    With no limit, re-rolls only change the die's `weights`. With one, dice are no longer independent,
    but a roll's weight still changes by a factor that depends only on how many of its dice end on a
    face that qualifies (or opens). So those faces leave `marks`, below `radix`, for `applied` to read.
    """

    def __init__(
        self, weights: Sequence[int], verdicts: Sequence[Data | OpenRuling], count: int, limit: int
    ) -> None:
        self.count, self.limit = count, limit
        self.faces = sum(weights)
        pairs = list(zip(weights, verdicts, strict=True))
        self.opening = [
            (weight, verdict.rule) for weight, verdict in pairs if isinstance(verdict, OpenRuling)
        ]
        self.qualifying = sum(weight for weight, verdict in pairs if verdict is True)
        self.limited = bool(self.qualifying) and limit < count
        self.factors: dict[int, tuple[int, int]] = {}
        if self.limited:
            self.weights, self.sides = list(weights), self.faces
            self.marks = [
                count + 1 if isinstance(each, OpenRuling) else int(each is True) for each in verdicts
            ]
            self.radix = (count + 1) ** (2 if self.opening else 1)
        else:
            self.weights = [weight * (self.qualifying + (not each) * self.faces) for weight, each in pairs]
            self.sides, self.marks, self.radix = self.faces**2, [0] * len(pairs), 1

    def lost(self, run: Run) -> Lost:
        """The share of rolls in which asking whether to roll a die again ends the run as open."""
        lost: Lost = {}
        if opening := sum(weight for weight, _ in self.opening):
            bits = self.count * self.faces.bit_length()
            run.spend(products(8 * len(self.opening), bits, bits))
            share = 1 - Fraction(self.faces - opening, self.faces) ** self.count
            for weight, rule in self.opening:
                lost[rule] = lost.get(rule, 0) + share * weight / opening
        return lost

    def total(self, sides: int) -> int:
        """The weight of all rolls, once the die is reduced to so many sides."""
        return int(sides**self.count * self.faces ** (self.limit if self.limited else 0))

    def applied(self, run: Run, sums: dict[int, int]) -> dict[int, int]:
        """Takes the marks off some sums, and corrects their weights."""
        bits = self.count * self.faces.bit_length()
        run.spend(2 * products(len(sums), bits, bits))
        corrected: dict[int, int] = {}
        for marked, weight in sums.items():
            score, mark = divmod(marked, self.radix)
            if mark not in self.factors:
                run.spend(products(8 * (self.limit + 1), bits, bits))
                self.factors[mark] = self._factor(*divmod(mark, self.count + 1))
            orders, ways = self.factors[mark]
            if ways:
                corrected[score] = corrected.get(score, 0) + weight // orders * ways
        return corrected

    def _factor(self, opening: int, qualifying: int) -> tuple[int, int]:
        """The orders in which plain dice can end like this, and the ways in which these dice can."""
        ways = 0
        for first in range(qualifying, qualifying + self.limit + 1):
            again = min(first, self.limit)
            if opening <= again:
                orders = comb(again, opening) * comb(again - opening, qualifying - (first - again))
                weight = self.qualifying**again * self.faces ** (self.limit - again)
                ways += comb(self.count, first) * orders * weight
        return comb(self.count, opening) * comb(self.count - opening, qualifying), ways
