"""The situations that an example stands for: its presets, its `given` and every `for_all` combination."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from engine import limits
from engine.content.models.entries import Example
from engine.content.parsing.nodes import Fields, Items, Node, Scalar
from engine.language.boards.board import as_board
from engine.language.compiler import Compiler
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.json_values import plain
from engine.language.ir.program import Program
from engine.language.ir.values import Data
from engine.language.literals.literal_reader import as_node
from engine.language.literals.scalars import number_in
from engine.language.wording.values import format_literal
from engine.problems import Place, RuleproofError, refusal, suggestion


@dataclass(frozen=True)
class Case:
    """`named` is the inputs that the example itself mentions."""

    given: dict[str, Data]
    named: tuple[str, ...]

    def words(self, program: Program) -> str:
        names = [name for name in self.named if program.inputs[name].type != t.BOARD] or [
            name for name, each in program.inputs.items() if each.type != t.BOARD
        ]
        values = {name: plain(self.given[name], program.inputs[name].type) for name in names}
        return ", ".join(f"{name}: {format_literal(value)}" for name, value in values.items())


def cases_of(compiler: Compiler, program: Program, example: Example) -> list[Case]:
    """Smallest first."""
    literals = compiler.declarations.literals
    written = Fields()
    written.place = example.place
    for preset in example.presets:
        written.update(literals.expanded(preset, program.id))
    for name, node in example.given.items():
        written.pop(name, None)
        written[name] = node
    ranges = {}
    for name, node in example.for_all.items():
        if name not in program.inputs:
            message = f"`{name}` is not an input of `{program.id}`.{suggestion(name, program.inputs)}"
            raise compiler.index.unknown("unknown-input", name, message, name.place)
        if name in example.given:
            raise refusal(
                "bad-for-all", f"`{name}` is under both `given` and `for_all`. Keep one.", name.place
            )
        ranges[name] = _values(compiler, program, program.inputs[name], node, written)
        if not ranges[name]:
            raise refusal(
                "bad-for-all", f"This gives `{name}` no value, so nothing would be proved.", node.place
            )
        if math.prod(map(len, ranges.values())) > limits.FOR_ALL_CASES:
            raise _too_many(node.place)
    cases = []
    for positions in sorted(product(*(range(len(each)) for each in ranges.values())), key=sum):
        fields = Fields(
            {**written, **{name: ranges[name][at] for name, at in zip(ranges, positions, strict=True)}}
        )
        fields.place = example.place
        cases.append(Case(compiler.given(program, fields), tuple(map(str, fields))))
    return cases


def _too_many(place: Place) -> RuleproofError:
    message = (
        f"`for_all` is past the limit of {limits.FOR_ALL_CASES:,} combinations. List the values that matter."
    )
    return refusal("limit", message, place)


def _values(
    compiler: Compiler, program: Program, wanted: Input, node: Node, written: Fields
) -> Sequence[Node]:
    if isinstance(node, Items):
        numbers = [number_in(each) if isinstance(each, Scalar) else None for each in node]
        return node if None in numbers else sorted(node, key=lambda each: number_in(str(each)) or 0)
    ends = [number_in(end) for end in node.split("..")] if isinstance(node, Scalar) else []
    if node == "all" and wanted.type == t.INT:
        ends = [wanted.min, wanted.max]
    values: Iterator[Data] | Sequence[Data] | None = None
    match ends, wanted.type:
        case [int() as first, int() as last], _:
            values = iter(range(first, last + 1))
        case _ if node != "all":
            pass
        case _, t.Basic("bool"):
            values = [False, True]
        case _, t.Choice(options):
            values = options
        case _, t.ListOf(t.Choice(options), True):
            sizes = range(int(wanted.min or 0), int(len(options) if wanted.max is None else wanted.max) + 1)
            values = (subset for size in sizes[: len(options) + 1] for subset in combinations(options, size))
        case _, t.Piece(kind):
            name, board = next(pair for pair in program.inputs.items() if pair[1].type == t.BOARD)
            literal = written.get(Scalar(name))
            found = board.default if literal is None else compiler.declarations.literals.read(literal, board)
            values = list(as_board(found).pieces[kind]) if found else []
        case _:
            pass
    if values is None:
        message = (
            f"Write the values of `{wanted.name}` as `1..6` or `[a, b]`. "
            "`all` needs a yes/no, choice, set, piece, or whole number with `min` and `max`."
        )
        raise refusal("bad-for-all", message, node.place)
    nodes: list[Node] = []
    for value in values:
        if len(nodes) == limits.FOR_ALL_CASES:
            raise _too_many(node.place)
        nodes.append(as_node(value))
        nodes[-1].place = node.place
    return nodes
