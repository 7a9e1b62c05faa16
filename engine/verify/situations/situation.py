"""A situation, and those that the content itself has."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from engine.content.models.entries import Example, Preset
from engine.content.parsing.nodes import Scalar
from engine.language.boards.board import Board
from engine.language.compiler import Compiler
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.json_values import format_value, plain
from engine.language.ir.program import Program
from engine.language.ir.values import Data, as_row, as_text
from engine.problems import RuleproofError
from engine.verify.examples.example_prover import ExampleRef, example_refs, prepare
from engine.verify.situations.values import item_of

_CASES_OF_ONE_EXAMPLE = 50


@dataclass(frozen=True)
class Situation:
    """`dice` and `choices` are an example's script, which a run follows for as long as it fits."""

    given: Mapping[str, Data]
    dice: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    example: str | None = None
    rules: frozenset[str] = frozenset()
    """Those that the example, or its FAQ, names."""
    written: Example | None = field(default=None, compare=False, repr=False)
    """The example itself, since a FAQ may have several."""


def of_example(compiler: Compiler, ref: ExampleRef) -> list[Situation]:
    """Empty if the example does not fit its procedure."""
    example = ref.example
    choices = example.chosen
    rules = frozenset([*example.applies, *example.not_applies, *(ref.faq.rules if ref.faq else ())])
    try:
        cases = prepare(compiler, ref).cases[:_CASES_OF_ONE_EXAMPLE]
    except RuleproofError:
        return []
    return [Situation(case.given, example.faces, choices, ref.id, rules, example) for case in cases]


def known(compiler: Compiler, program: Program) -> Iterator[Situation]:
    """Those of the procedure's examples and presets."""
    for ref in sorted(example_refs(compiler.edition), key=lambda each: each.id):
        if ref.example.run == program.id:
            yield from of_example(compiler, ref)
    for id_, entry in sorted(compiler.edition.entries.items()):
        if type(entry) is Preset and entry.for_ == program.id:
            with suppress(RuleproofError):  # It may leave an input for the reader to give.
                written = compiler.declarations.literals.expanded(Scalar(id_), program.id)
                yield Situation(compiler.given(program, written))


def as_json(given: Mapping[str, Data], inputs: Mapping[str, Input]) -> dict[str, Data]:
    return {str(name): plain(given[name], wanted.type) for name, wanted in inputs.items()}


def as_yaml(given: Mapping[str, Data], inputs: Mapping[str, Input]) -> str:
    """As it would be written after `given:`. The fields of records and pieces leave out their defaults."""
    return "{" + ", ".join(f"{name}: {written(given[name], wanted)}" for name, wanted in inputs.items()) + "}"


def _mapping(values: Mapping[str, Data], fields: Mapping[str, Input], *more: str) -> str:
    pieces = (f"{key}: {written(values[key], of)}" for key, of in fields.items() if values[key] != of.default)
    return "{" + ", ".join([*pieces, *more]) + "}"


def written(value: Data, wanted: Input) -> str:
    """One value, as it would be written in YAML."""
    if isinstance(value, Board):
        return _board(value, wanted)
    if wanted.type == t.POINT:
        return f"[{', '.join(map(format_value, as_row(value)))}]"
    if isinstance(wanted.type, t.Record):
        return _mapping(dict(zip(wanted.fields, as_row(value), strict=True)), wanted.fields)
    if wanted.cards:
        counts = (f"{written(card, item_of(wanted))}: {n}" for card, n in Counter(as_row(value)).items())
        return "{" + ", ".join(counts) + "}"
    if isinstance(wanted.type, t.ListOf):
        return f"[{', '.join(written(each, item_of(wanted)) for each in as_row(value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | Fraction) or re.fullmatch(r"\w(?:[\w +.-]*\w)?", as_text(value)):
        return format_value(value)
    return json.dumps(value, ensure_ascii=False)


def _board(board: Board, wanted: Input) -> str:
    def listed(kind: str, ids: Iterable[str]) -> str:
        pieces = (board.pieces[kind][id_] for id_ in ids)
        fields = wanted.fields[kind].fields
        mappings = (
            _mapping(
                each, fields, *([f"models: {listed('model', each['models'])}"] if kind == "unit" else [])
            )
            for each in pieces
        )
        return f"[{', '.join(mappings)}]"

    terrain = f", terrain: {listed('terrain', board.pieces['terrain'])}" if board.pieces["terrain"] else ""
    return f"{{units: {listed('unit', board.pieces['unit'])}{terrain}}}"
