"""A shortcut for a `repeat` whose states keep coming round: numbers them, and plays rounds on the numbers.

States that differ only in their counters share one outcome. It gives up on anything unusual.
"""

from collections.abc import Mapping, Sequence
from math import lcm

from engine.language.ir.values import as_number
from engine.language.plan.steps import Memo
from engine.language.plan.totals import counters
from engine.runtime.odds.context import Context
from engine.runtime.odds.memos import outcomes_together
from engine.runtime.odds.states import Outcome, Row, States
from engine.runtime.odds.work import lookups, products
from engine.runtime.operations import exact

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
        visits += len(weights)
        if not chain.learn(sorted(weights.keys() - chain.moves.keys()), max(_FEW, visits // _SHARING)):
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
        self.counters = [self.names.index(name) for name in counters(round_)]
        self.outcomes: dict[Row, Outcome] = {}
        self.rows: list[Row] = []
        self.numbers: dict[Row, int] = {}
        self.moves: dict[int, list[tuple[int, int]]] = {}
        self.total = self.widest = 1

    def number(self, row: Row) -> int:
        number = self.numbers.setdefault(row, len(self.rows))
        if number == len(self.rows):
            self.rows.append(row)
        return number

    def learn(self, numbers: Sequence[int], most: int) -> bool:
        """False if a round can end a run, or if it would have more than `most` outcomes to hold."""
        starts = [self._from_zero(self.rows[number]) for number in numbers]
        new = [each for each in dict.fromkeys(starts) if each not in self.outcomes]
        if len(self.outcomes) + len(new) > most:
            return False
        if new:
            if not (found := outcomes_together(self.context, self.round, list(map(self._key, new)))):
                return False
            self.outcomes.update(zip(new, found, strict=True))
        for number, start in zip(numbers, starts, strict=True):
            row, outcome = self.rows[number], self.outcomes[start]
            self.context.run.spend(4 * lookups(len(outcome.rows), [(row,)]))
            if self.total % outcome.total:
                self._rescale(lcm(self.total, outcome.total))
            carried, scale = row[: len(self.carried)], self.total // outcome.total
            self.moves[number] = [
                (self.number(self._counted_on(row, carried + end)), ways * scale)
                for end, ways in outcome.rows.items()
            ]
            self.widest = max(self.widest, len(outcome.rows))
        return True

    def _key(self, row: Row) -> Row:
        state = self.fixed | dict(zip(self.names, row, strict=True))
        return tuple(map(state.get, self.round.key))

    def _from_zero(self, row: Row) -> Row:
        for at in self.counters:
            row = (*row[:at], 0, *row[at + 1 :])
        return row

    def _counted_on(self, start: Row, row: Row) -> Row:
        for at in self.counters:
            row = (*row[:at], exact(as_number(start[at]) + as_number(row[at])), *row[at + 1 :])
        return row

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
