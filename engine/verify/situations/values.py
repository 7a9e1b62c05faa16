"""The values that one input can take: all of them, those at its boundaries, one by chance, simpler ones."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product
from random import Random

from engine.content.parsing.nodes import Scalar
from engine.language.boards.board import Board
from engine.language.ir import types as t
from engine.language.ir.inputs import CARD_ID, Input
from engine.language.ir.values import Data, Number, as_number, as_row
from engine.language.literals.scalars import simplest
from engine.verify.situations.boundary_hints import Hints

HAIR = Fraction(1, 1000)
"""The least difference between two lengths."""
_OPEN_RANGE, _LONG_LIST = 20, 6
_MANY_MARKS = 24
"""Past this many boundaries, a number is shrunk only to the first few and to those of the suspects."""


def _magnitude(number: Number) -> Number:
    return -number if number < 0 else number


def allows(wanted: Input, number: int | Fraction) -> bool:
    return (wanted.min is None or number >= wanted.min) and (wanted.max is None or number <= wanted.max)


def _nearest_zero(wanted: Input) -> int | Fraction:
    above = 0 if wanted.min is None else max(0, wanted.min)
    return above if wanted.max is None else min(above, wanted.max)


def _smallest_first(numbers: Iterable[Number]) -> list[Data]:
    return [*sorted(numbers, key=lambda n: (abs(n), n < 0))]


def item_of(wanted: Input) -> Input:
    assert isinstance(wanted.type, t.ListOf)
    return wanted.items or Input(wanted.name, wanted.type.item, wanted.label)


def by_size(columns: Sequence[Sequence[Data]]) -> Iterator[tuple[Data, ...]]:
    """Every combination of one value from each column, those nearest the columns' heads first."""
    for positions in sorted(product(*(range(len(each)) for each in columns)), key=sum):
        yield tuple(column[at] for column, at in zip(columns, positions, strict=True))


def every(wanted: Input, most: int) -> list[Data] | None:
    """Smallest first, or None if there are more than `most`."""
    match wanted.type:
        case t.Basic("bool"):
            return [False, True]
        case t.Choice(options):
            return list(options)
        case t.Basic("int") if wanted.min is not None and wanted.max is not None:
            numbers = range(int(wanted.min), int(wanted.max) + 1)
            return _smallest_first(numbers) if wanted.max - wanted.min < most else None
        case t.Record():
            return every_combination(wanted.fields.values(), most)
        case t.ListOf(_, unordered) if unordered or wanted.max is not None:
            return _every_list(wanted, unordered, most)
    return None


def every_combination(inputs: Iterable[Input], most: int) -> list[Data] | None:
    columns: list[list[Data]] = []
    for wanted in inputs:
        if not (column := every(wanted, most)):
            return None
        columns.append(column)
    return list(by_size(columns)) if math.prod(map(len, columns)) <= most else None


def _every_list(wanted: Input, unordered: bool, most: int) -> list[Data] | None:
    items, found = every(item_of(wanted), most), list[Data]()
    if items is None:
        return None
    for length in range(int(wanted.min or 0), int(len(items) if wanted.max is None else wanted.max) + 1):
        ways = math.comb(len(items), length) if unordered else len(items) ** length
        if not ways:
            break
        if len(found) + ways * max(1, length // _LONG_LIST) > most:
            return None
        found += combinations(items, length) if unordered else by_size([items] * length)
    return found


def size(value: Data) -> float:
    """A rough measure, to try small situations before large ones."""
    if isinstance(value, Board):
        return 100 * sum(map(len, value.pieces.values()))
    if isinstance(value, tuple):
        return len(value) + sum(map(size, value))
    return 0 if isinstance(value, str) else float(min(_magnitude(as_number(value)), 10**9))


@dataclass(frozen=True)
class Values:
    """Pieces are those of `board`. A piece of a kind that it has none of is one that is not there."""

    hints: Hints
    board: Board | None = None

    def _pieces(self, kind: str) -> list[Data]:
        return [Scalar(id_) for id_ in (self.board and self.board.pieces[kind]) or ["nothing"]]

    def smallest(self, wanted: Input) -> Data:
        match wanted.type:
            case t.Basic("int" | "number"):
                return _nearest_zero(wanted)
            case t.Record():
                return tuple(map(self.usual, wanted.fields.values()))
            case t.ListOf(t.Choice(options), True):
                return options[: int(wanted.min or 0)]
            case t.ListOf():
                return (self.usual(item_of(wanted)),) * int(wanted.min or 0)
            case _:
                return self.boundaries(wanted)[0]

    def usual(self, wanted: Input) -> Data:
        return self.smallest(wanted) if wanted.default is None else wanted.default

    def boundaries(self, wanted: Input, constants: Iterable[Data] | None = None) -> list[Data]:
        """Smallest first: its ends and default, and each constant with a value on either side."""
        known = list(self.hints.constants if constants is None else constants)
        match wanted.type:
            case t.Basic("int" | "number" as kind):
                marks = [0, wanted.min, wanted.max, wanted.default, *known]
                steps = (-1, 0, 1) if kind == "int" else (-1, -HAIR, 0, HAIR, 1)
                numbers = (each for each in marks if isinstance(each, int | Fraction))
                near = {simplest(each + step) for each in numbers for step in steps}
                near = set(map(math.floor, near)) if kind == "int" else near
                return _smallest_first(n for n in near if allows(wanted, n))
            case t.Basic("dice"):
                return list(dict.fromkeys(["1", "2", "D3", "D6", "D6+1", "2D6", wanted.default or "1"]))
            case t.Basic("text"):
                plain = [""] if wanted.name == CARD_ID else [wanted.default or "a", "b"]
                words = (k for k in known if isinstance(k, str) and k == k.strip())
                return list(dict.fromkeys([*plain, *words]))
            case t.Piece(kind):
                return self._pieces(kind)
            case t.ListOf(t.Choice(options), True):
                sets = [as_row(self.smallest(wanted)), *((each,) for each in options), options]
                return [each for each in dict.fromkeys(sets) if allows(wanted, len(each))]
            case _:
                return every(wanted, _OPEN_RANGE) or [self.smallest(wanted), self.usual(wanted)]

    def sample(self, wanted: Input, chance: Random) -> Data:
        match wanted.type:
            case t.Basic("int" | "number") if chance.random() < 0.5:
                return self._any_number(wanted, chance)
            case t.Basic("int" | "number"):
                return chance.choice(self.boundaries(wanted, self.hints.numbers(chance)))
            case t.Record():
                return tuple(self.sample(each, chance) for each in wanted.fields.values())
            case t.ListOf() if wanted.cards:
                usual = as_row(self.usual(wanted))
                counts = (chance.randint(0, max(_LONG_LIST, 2 * usual.count(card))) for card in wanted.cards)
                deck = tuple(card for card, n in zip(wanted.cards, counts, strict=True) for _ in range(n))
                return deck if allows(wanted, len(deck)) else usual
            case t.ListOf(item, unordered):
                least = int(wanted.min or 0)
                options = item.options if unordered and isinstance(item, t.Choice) else ()
                longest = len(options) or least + _LONG_LIST
                most = longest if wanted.max is None else min(int(wanted.max), longest if unordered else 100)
                length = min(chance.randint(least, max(least, most)) for _ in range(2))
                if options:
                    return tuple(sorted(chance.sample(options, min(length, most)), key=options.index))
                return tuple(self.sample(item_of(wanted), chance) for _ in range(length))
            case _:
                return chance.choice(self.boundaries(wanted))

    def _any_number(self, wanted: Input, chance: Random) -> int | Fraction:
        start, reach = _nearest_zero(wanted), _OPEN_RANGE * chance.choice((1, 1, 5, 500))
        least = start - _OPEN_RANGE if wanted.min is None else max(wanted.min, start - reach)
        most = start + _OPEN_RANGE if wanted.max is None else min(wanted.max, start + reach)
        parts = 1 if wanted.type == t.INT else chance.choice((1, 2, 10))
        return min(
            most, simplest(least + Fraction(chance.randint(0, math.ceil((most - least) * parts)), parts))
        )

    def altered(self, wanted: Input, value: Data, chance: Random) -> Data:
        """Like `value`, but for one field, item or option."""
        items = value if isinstance(value, tuple) else ()
        match wanted.type:
            case t.Record() if wanted.fields:
                names = list(wanted.fields)
                at = names.index(self.hints.pick(names, chance))
                return _put(items, at, self.altered(wanted.fields[names[at]], items[at], chance))
            case t.ListOf(t.Choice(options), True):
                suspects = [each for each in options if each in self.hints.suspects]
                option = chance.choice(suspects if suspects and chance.random() < 0.6 else options)
                toggled = tuple(each for each in options if (each in items) != (each == option))
                return toggled if allows(wanted, len(toggled)) else value
            case t.ListOf() if value and chance.random() < 0.8:
                at = chance.randrange(len(items))
                like = self.altered(item_of(wanted), items[at], chance)
                lists = [_put(items, at, like)] * 2 + [(*items, like), items[:at] + items[at + 1 :]]
                return chance.choice([each for each in lists if allows(wanted, len(each))])
            case t.Basic("bool"):
                return not value
            case _:
                return self.sample(wanted, chance)

    def simpler(self, wanted: Input, value: Data) -> Iterator[Data]:
        """Each is strictly smaller, the boldest first."""
        items = value if isinstance(value, tuple) else ()
        match wanted.type:
            case t.Basic("int" | "number"):
                value, least = as_number(value), _nearest_zero(wanted)
                step = 1 if value > least else -1
                near = self.boundaries(wanted)
                if len(near) > _MANY_MARKS:
                    near = _smallest_first(
                        {*map(as_number, near[:4] + self.boundaries(wanted, self.hints.suspects))}
                    )
                marks, halfway = map(as_number, near), int(Fraction(value + least, 2))
                for each in dict.fromkeys([least, *marks, halfway, int(value), value - step]):
                    is_rounder = each.denominator <= value.denominator
                    if allows(wanted, each) and _magnitude(each) < _magnitude(value) and is_rounder:
                        yield each
            case t.Basic("bool") | t.Choice():
                options = self.boundaries(wanted)
                yield from options[: options.index(value)]
            case t.Record():
                for at, field in enumerate(wanted.fields.values()):
                    yield from (_put(items, at, each) for each in self.simpler(field, items[at]))
            case t.ListOf(_, unordered):
                if allows(wanted, len(items) - 1):
                    yield from (items[:at] + items[at + 1 :] for at in range(len(items)))
                for at, item in enumerate(() if unordered else items):
                    yield from (_put(items, at, each) for each in self.simpler(item_of(wanted), item))
            case _:
                pass


def _put(items: tuple[Data, ...], at: int, item: Data) -> tuple[Data, ...]:
    return (*items[:at], item, *items[at + 1 :])
