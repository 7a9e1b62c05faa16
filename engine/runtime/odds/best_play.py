"""Best play: what each choice is worth, worked out backwards from the end of the procedure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import gcd, inf, lcm
from typing import NamedTuple, TypeAlias, cast

from engine.language.ir.values import Data, Number, Row, as_int, as_row
from engine.language.plan import planned
from engine.language.plan.steps import ANSWER, END, Block, Decide, Policy, Turn, use_of
from engine.problems import RuleproofError, refusal
from engine.runtime.odds.context import Context
from engine.runtime.odds.states import States
from engine.runtime.odds.work import NEGLIGIBLE, STEP_UNITS, lookups, products
from engine.runtime.run_state import OpenRuling, Run

Legal: TypeAlias = Callable[[Run, Decide, dict[str, Data]], list[tuple[int, Row]]]
"""Gives each legal choice as its option's position and its items."""


class Worth(NamedTuple):
    """The mean of each aim is its sum over `total`."""

    sums: tuple[int, ...]
    total: int

    def mean(self, aim: int) -> Fraction:
        return Fraction(self.sums[aim], self.total)


class Unknown(NamedTuple):
    """Some runs have no answer, so there is no mean. They are open at `rule`, or with none unresolved."""

    rule: str | None


@dataclass(slots=True)
class Move:
    """Where one choice leads: positions with their weights. Choices that lead the same way share one."""

    ends: dict[Row, int]
    unknown: list[Unknown]
    worth: Worth | Unknown | None = None


def first_unknown(worths: Sequence[Worth | Unknown | None]) -> Unknown | None:
    unknown = [each for each in worths if isinstance(each, Unknown)]
    return min(unknown, key=lambda each: (each.rule is None, each.rule), default=None)


def best_of(turn: Turn, worths: Sequence[Worth]) -> int:
    """A tie goes to the first."""
    best, sign = 0, -1 if turn.least else 1
    for at, (sums, total) in enumerate(worths):
        if sign * (sums[turn.aim] * worths[best].total - worths[best].sums[turn.aim] * total) > 0:
            best = at
    return best


class Solver:
    """Finds each position's worth once, however many questions and states come to it."""

    def __init__(self, context: Context, policy: Policy, legal: Legal) -> None:
        self.context, self.policy, self.legal = context, policy, legal
        self.choices: dict[Row, list[Move]] = {}
        self.worths: dict[Row, Worth | Unknown] = {}
        self.moves: dict[tuple[Block, Row], Move] = {}
        legs = (leg for turn in policy.turns.values() for leg in turn.legs)
        self.plans = {leg: (planned(leg), tuple(sorted(use_of(leg).reads))) for leg in legs}

    def turn(self, position: Row) -> Turn:
        return self.policy.turns[as_int(position[0])]

    def weigh(self, position: Row) -> list[Worth] | Unknown:
        """The worth of each legal choice, in order."""
        self._solve(position)
        worths = [move.worth for move in self.choices[position]]
        return first_unknown(worths) or cast("list[Worth]", worths)

    def _solve(self, start: Row) -> None:
        """Depth first, with a stack of its own, since a game can be thousands of turns long."""
        waiting, path, met = [start], set[Row](), set[Row]()
        while waiting:
            position = waiting[-1]
            if position in self.worths:
                waiting.pop()
            elif position in path:
                self._settle(position)
                path.remove(position)
                met.remove(self._uncounted(position))
            elif (uncounted := self._uncounted(position)) in met:
                raise _returns(self.turn(position).decision)
            else:
                met.add(uncounted)
                path.add(position)
                moves = self.choices[position] = self._moves(position)
                later = [end for move in moves if not move.worth for end in self._onward(move, position).ends]
                later = [end for end in later if end[0] != END]
                if not path.isdisjoint(later):
                    raise _returns(self.turn(position).decision)
                waiting += [end for end in later if end not in self.worths]

    def _uncounted(self, position: Row) -> Row:
        """A game that comes back to a position with only its counters changed can go on for ever."""
        turn = self.turn(position)
        pairs = zip(turn.knows, position[1:], strict=True)
        return position[0], *(value for name, value in pairs if name not in turn.counters)

    def _moves(self, position: Row) -> list[Move]:
        turn = self.turn(position)
        state = dict(zip(turn.knows, position[1:], strict=True))
        try:
            legal = self.legal(self.context.run, turn.decision, dict(state))
        except OpenRuling as opened:
            return [Move({}, [Unknown(opened.rule)])]
        options = turn.decision.options
        return [
            self._move(turn.legs[at], state | dict(zip(dict(options[at].over), items, strict=True)))
            for at, items in legal
        ]

    def _move(self, leg: Block, state: dict[str, Data]) -> Move:
        plan, reads = self.plans[leg]
        key = leg, tuple(map(state.get, reads))
        run = self.context.run
        run.spend(STEP_UNITS + lookups(1, [key[1:]]))
        if key not in self.moves:
            context = replace(self.context, lost={}, stopped={}, room=inf)
            states = context.follow(plan, States(dict(zip(reads, key[1], strict=True)), {}, (1,)))
            ends = {as_row(end): n for (end,), n in states.weighed(run, (ANSWER,)).items()} if states else {}
            lost = [Unknown(rule) for rule, share in context.lost.items() if rule or share * NEGLIGIBLE >= 1]
            self.moves[key] = Move(ends, lost)
        return self.moves[key]

    def _onward(self, move: Move, position: Row) -> Move:
        """Where a choice leads if it is made again each time that it changes nothing."""
        if position not in move.ends:
            return move
        if len(move.ends) == 1:
            raise _returns(self.turn(position).decision)
        return Move({end: weight for end, weight in move.ends.items() if end != position}, move.unknown)

    def _settle(self, position: Row) -> None:
        moves = self.choices[position]
        worths = [move.worth or self._mean(self._onward(move, position)) for move in moves]
        known = cast("list[Worth]", worths)
        self.worths[position] = first_unknown(worths) or known[best_of(self.turn(position), known)]
        for move in moves:
            move.worth = move.worth or self._mean(move)

    def _mean(self, move: Move) -> Worth | Unknown:
        """Of the runs that end, if all but a negligible share do."""
        worths = [_at_the_end(end) if end[0] == END else self.worths[end] for end in move.ends]
        if unknown := first_unknown([*move.unknown, *worths]):
            move.worth = unknown
            return unknown
        known = cast("list[Worth]", worths)
        common, weights = lcm(*{each.total for each in known}), move.ends.values()
        bits = common.bit_length()
        self.context.run.spend(STEP_UNITS + products(len(known) * (2 + len(known[0].sums)) + 4, bits, bits))
        scales = [weight * (common // each.total) for each, weight in zip(known, weights, strict=True)]
        columns = zip(*(each.sums for each in known), strict=True)
        sums = [sum(map(int.__mul__, scales, column)) for column in columns]
        factor = gcd(total := common * sum(weights), *sums)
        move.worth = Worth(tuple(each // factor for each in sums), total // factor)
        return move.worth


def _at_the_end(position: Row) -> Worth:
    aims = cast("tuple[Number, ...]", position[1:])
    total = lcm(*(aim.denominator for aim in aims))
    return Worth(tuple(aim.numerator * (total // aim.denominator) for aim in aims), total)


def _returns(decision: Decide) -> RuleproofError:
    message = (
        f"Best play cannot be worked out at the decision `{decision.written.name}`, because the game can "
        "come back to where it was. Count the rounds, and end the loop after so many."
    )
    return refusal("limit", message, decision.place)
