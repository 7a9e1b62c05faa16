"""A shortcut for a `repeat` whose states keep coming round: numbers them, and plays rounds on the numbers.

It pays in Python only, and gives up on anything unusual.
"""

from collections.abc import Mapping, Sequence
from math import lcm

from engine.language.plan.steps import Memo
from engine.runtime.odds.context import Context
from engine.runtime.odds.memos import outcome_of
from engine.runtime.odds.states import Row, States
from engine.runtime.odds.work import lookups, products

_ROUNDS, _FEW, _SHARING = 6, 64, 4


def by_chain(
    context: Context, round_: Memo, states: States, joining: Mapping[int, Sequence[int]]
) -> States | None:
    """`joining` gives the positions of the states that have each number of rounds to play."""
    if max(joining) < _ROUNDS:
        return None
    chain = _Chain(context, round_, states)
    starts = [chain.number(row) for row in states.rows(context.run, chain.names)]
    weights: dict[int, int] = {}
    scale, visits = 1, 0
    for left in range(max(joining), -1, -1):
        for at in joining.get(left, ()):
            weights[starts[at]] = weights.get(starts[at], 0) + states.weights[at] * scale
        if not left:
            break
        new = weights.keys() - chain.moves.keys()
        visits += len(weights)
        if len(chain.moves) + len(new) > max(_FEW, visits // _SHARING) or not chain.learn(sorted(new)):
            return None
        bits = states.total.bit_length() + scale.bit_length()
        context.run.spend(2 + products(len(weights) * chain.widest, bits, chain.total.bit_length()))
        weights, scale = chain.played(weights), scale * chain.total
    states.total *= scale
    states.become(chain.names, {chain.rows[number]: weight for number, weight in weights.items()})
    return states


class _Chain:
    """`moves` gives, for each numbered state, the states that follow it and their weights out of `total`."""

    def __init__(self, context: Context, round_: Memo, states: States) -> None:
        self.context, self.round, self.fixed = context, round_, states.fixed
        self.carried = [name for name in states.columns if name not in round_.gives]
        self.names = (*self.carried, *round_.gives)
        self.rows: list[Row] = []
        self.numbers: dict[Row, int] = {}
        self.moves: dict[int, list[tuple[int, int]]] = {}
        self.total = self.widest = 1

    def number(self, row: Row) -> int:
        number = self.numbers.setdefault(row, len(self.rows))
        if number == len(self.rows):
            self.rows.append(row)
        return number

    def learn(self, numbers: Sequence[int]) -> bool:
        """False if a round can end a run."""
        for number in numbers:
            row = self.rows[number]
            outcome = outcome_of(
                self.context, self.round, self.fixed | dict(zip(self.names, row, strict=True))
            )
            if outcome.lost:
                return False
            self.context.run.spend(4 * lookups(len(outcome.rows), [(row,)]))
            if self.total % outcome.total:
                self._rescale(lcm(self.total, outcome.total))
            carried, scale = row[: len(self.carried)], self.total // outcome.total
            self.moves[number] = [
                (self.number(carried + end), ways * scale) for end, ways in outcome.rows.items()
            ]
            self.widest = max(self.widest, len(outcome.rows))
        return True

    def _rescale(self, total: int) -> None:
        self.context.run.spend(
            products(len(self.moves) * self.widest, total.bit_length(), total.bit_length())
        )
        scale, self.total = total // self.total, total
        self.moves = {at: [(to, ways * scale) for to, ways in moves] for at, moves in self.moves.items()}

    def played(self, weights: Mapping[int, int]) -> dict[int, int]:
        later: dict[int, int] = {}
        for number, weight in weights.items():
            for to, ways in self.moves[number]:
                if to in later:
                    later[to] += weight * ways
                else:
                    later[to] = weight * ways
        return later
