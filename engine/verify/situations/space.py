"""The situations that a procedure can be in, in the orders in which a search wants them."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import combinations, cycle, islice
from random import Random

from engine.language.boards.board import Board, as_board
from engine.language.boards.board_literals import absent_pieces
from engine.language.boards.layout_checks import layout_problems
from engine.language.ir import types as t
from engine.language.ir.inputs import Input, board_input, not_distinct
from engine.language.ir.values import Data, as_number, as_row, as_text
from engine.verify.situations.boards import BoardMutator, bare_board, emptier, lengths_in, plainer
from engine.verify.situations.boundary_hints import Hints
from engine.verify.situations.situation import Situation
from engine.verify.situations.values import Values, by_size, every_combination, size

_CORNERS = 5_000


def fits(given: Mapping[str, Data], inputs: Mapping[str, Input]) -> bool:
    """Whether the board, if there is one, is sound and has every piece that is named."""
    board = next((given[name] for name, each in inputs.items() if each.type == t.BOARD), None)
    if not isinstance(board, Board):
        return True
    if not_distinct(given, inputs):
        return False
    held = [(given[name], each.type) for name, each in inputs.items() if each.type != t.BOARD]
    for kind, types in board.types.items():
        for name in (name for name, type_ in types.items() if t.mentions_pieces(type_)):
            held += [(piece[name], types[name]) for piece in board.pieces[kind].values()]
    return not any(any(absent_pieces(value, type_, board)) for value, type_ in held) and not any(
        layout_problems(board)
    )


def usual_on(board: Board | None, inputs: Mapping[str, Input], hints: Hints) -> dict[str, Data]:
    """Each input at its default, or else at its smallest. Those that take a piece take different ones."""
    values, given = Values(hints, board), dict[str, Data]()
    for name, wanted in inputs.items():
        if wanted.type == t.BOARD:
            given[name] = board
        elif isinstance(wanted.type, t.Piece):
            pieces = values.boundaries(wanted)
            free = [each for each in pieces if each not in given.values()]
            given[name] = wanted.default if wanted.default in pieces else (free or pieces)[0]
        else:
            given[name] = values.usual(wanted)
    return given


class Space:
    """`known` has the situations to start from: examples' and presets'. `leads` go before them.

    The inputs that are `held` stay at their defaults.
    """

    def __init__(
        self,
        inputs: Mapping[str, Input],
        known: Iterable[Situation],
        hints: Hints,
        leads: Iterable[Situation] = (),
        held: Collection[str] = (),
    ) -> None:
        self._inputs, self._hints = inputs, hints
        self._board = board_input(inputs)
        self._held = {name: inputs[name].default for name in held}
        self._free_board = None if self._board in held else self._board
        self._plain = {
            name: each for name, each in inputs.items() if name != self._board and name not in held
        }
        seeds = sorted(self._holding(known), key=lambda each: size(tuple(each.given.values())))
        self._leads = self._holding(leads)
        self.seeds = [*self._leads, *seeds, *filter(self.is_valid, [self._usual(seeds)])]

    def _holding(self, situations: Iterable[Situation]) -> list[Situation]:
        if not self._held:
            return list(situations)
        return list(filter(self.is_valid, (self._from(each, self._held) for each in situations)))

    def _usual(self, seeds: list[Situation]) -> Situation:
        board = None
        if self._board:
            wanted = self._inputs[self._board]
            seen = seeds[0].given[self._board] if seeds else bare_board(wanted, Values(self._hints))
            board = as_board(wanted.default or seen)
        return Situation(usual_on(board, self._inputs, self._hints))

    def _values(self, given: Mapping[str, Data]) -> Values:
        return Values(self._hints, as_board(given[self._board]) if self._board else None)

    def is_valid(self, situation: Situation) -> bool:
        return fits(situation.given, self._inputs)

    def whole(self, most: int) -> list[Situation] | None:
        """All of them, smallest first, or None if there are more than `most`."""
        rows = None if self._board else every_combination(self._plain.values(), most)
        if rows is None:
            return None
        return [Situation(dict(zip(self._plain, as_row(row), strict=True)) | self._held) for row in rows]

    def samples(self) -> Iterator[Situation]:
        """Without end, and perhaps not valid: the known ones, then boundaries by turns with seeded chance."""
        yield from self.seeds
        if self.seeds:
            chance = Random(0)
            near = self._near(chance)
            for stream in cycle([self._corners(), self._edges(), near, near, self._far(chance)]):
                yield from islice(stream, 1)

    def _from(self, seed: Situation, changes: Mapping[str, Data]) -> Situation:
        return replace(seed, given={**seed.given, **changes}, example=None)

    def _seed(self, chance: Random) -> Situation:
        return chance.choice(self._leads if self._leads and chance.random() < 0.6 else self.seeds)

    def _corners(self) -> Iterator[Situation]:
        """Every combination of boundaries of the inputs that the logic in question reads."""
        names = [name for name in self._plain if name in self._hints.names]
        for seed in reversed(self.seeds if names else []):
            values = self._values(seed.given)
            columns = [values.boundaries(self._plain[name], self._hints.suspects) for name in names]
            if math.prod(map(len, columns)) <= _CORNERS:
                yield from (self._from(seed, dict(zip(names, row, strict=True))) for row in by_size(columns))

    def _edges(self) -> Iterator[Situation]:
        """Each boundary of one input at a time."""
        for seed in reversed(self.seeds):
            for name in sorted(self._plain, key=lambda name: name not in self._hints.names):
                boundaries = self._values(seed.given).boundaries(self._plain[name])
                yield from (self._from(seed, {name: value}) for value in boundaries)

    def _near(self, chance: Random) -> Iterator[Situation]:
        while True:
            situation = self._seed(chance)
            for _ in range(chance.choice((1, 1, 2, 3, 5))):
                altered = self._altered(situation, chance)
                situation = altered if self.is_valid(altered) else situation
            yield situation

    def _far(self, chance: Random) -> Iterator[Situation]:
        while True:
            seed = self._seed(chance)
            values = self._values(seed.given)
            drawn = self._from(
                seed, {name: values.sample(each, chance) for name, each in self._plain.items()}
            )
            yield self._altered(drawn, chance) if self._board else drawn

    def _altered(self, seed: Situation, chance: Random) -> Situation:
        given, values = seed.given, self._values(seed.given)
        if self._free_board and (not self._plain or chance.random() < 0.8):
            named = [
                as_text(given[name]) for name, each in self._plain.items() if isinstance(each.type, t.Piece)
            ]
            lengths = [
                length for name, each in self._inputs.items() for length in lengths_in(each, given[name])
            ]
            nudges = BoardMutator(
                as_board(given[self._free_board]), self._inputs[self._free_board], values, named, lengths
            )
            return self._from(seed, {self._free_board: nudges.one(chance)})
        if not self._plain:
            return seed
        name = self._hints.pick(list(self._plain), chance)
        return self._from(seed, {name: values.altered(self._plain[name], given[name], chance)})

    def simpler(self, situation: Situation) -> Iterator[Situation]:
        """Each is one step smaller, and perhaps not valid."""
        return (self._from(situation, each) for each in self._simplifications(situation.given))

    def _simplifications(self, given: Mapping[str, Data]) -> Iterator[Mapping[str, Data]]:
        values, board = self._values(given), self._free_board
        named = {name: given[name] for name, each in self._plain.items() if isinstance(each.type, t.Piece)}
        for first, second in combinations(named, 2):
            # A model that shoots at itself makes a poor example.
            if named[first] == named[second] and self._plain[first].type == self._plain[second].type:
                free = [each for each in values.boundaries(self._plain[first]) if each not in named.values()]
                yield from ({name: each} for name in (first, second) for each in free)
        if board:
            yield from ({board: each} for each in emptier(as_board(given[board])))
        for name, wanted in self._plain.items():
            yield from ({name: each} for each in values.simpler(wanted, given[name]))
        # Where only the difference between two numbers counts, neither can shrink alone.
        steps = [
            (name, step)
            for name, wanted in self._plain.items()
            if wanted.type == t.INT and given[name] != (least := as_number(values.smallest(wanted)))
            for step in [as_number(given[name]) + (-1 if as_number(given[name]) > least else 1)]
        ]
        yield from map(dict, combinations(steps, 2))
        if board:
            yield from ({board: each} for each in plainer(as_board(given[board]), self._inputs[board]))
