"""Reads a preset or a card by itself, without an example that uses it."""

from collections.abc import Mapping
from typing import Any

from engine.content.models.entries import Card, Preset, Procedure
from engine.content.parsing.nodes import Items, Scalar
from engine.language.compiler import Compiler
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.json_values import Json, plain
from engine.language.literals.literal_reader import what_it_gives
from engine.problems import RuleproofError, suggestion

_PIECES = ("model", "unit", "terrain")


def plain_preset(compiler: Compiler, preset: Card | Preset) -> Json:
    """What it gives, as plain JSON: a whole board, or else only the fields that it writes."""
    declarations, info = compiler.declarations, compiler.edition.info
    for_, given = what_it_gives(preset, info)
    literals = declarations.literals
    if for_ == "board":
        return plain(literals.read(given, declarations.board()), t.BOARD)
    wanted: Mapping[str, Input]
    if for_ in _PIECES or declarations.has_record(for_):
        alone = declarations.record("unit").fields if for_ == "model" else {}
        wanted = {**alone, **declarations.record(for_).fields}
    elif isinstance(preset, Card):
        raise RuleproofError()  # Reading has reported that its kind has no record.
    elif compiler.index.find(for_, Procedure):
        compiled = compiler.called(for_)
        if not compiled.inputs_sound:
            raise RuleproofError()
        wanted = compiled.program.inputs
    else:
        hint = suggestion(for_, [*compiler.edition.procedures, *info.records, *_PIECES, "board"])
        raise compiler.index.unknown("bad-input", for_, f"A preset cannot be for `{for_}`.{hint}", for_.place)

    def read(node: Any, kind: str, fields: Mapping[str, Input]) -> dict[str, Json]:
        written = literals.expanded(node, kind)
        models = written.pop(Scalar("models"), None) if kind == "unit" else None
        values = literals.fields(written, fields, f"`{kind}`", partial=True)
        found = {name: plain(value, fields[name].type) for name, value in values.items()}
        if models is not None:
            each_model = models if isinstance(models, Items) else [models]
            found["models"] = [
                read(each, "model", declarations.record("model").fields) for each in each_model
            ]
        return found

    return read(given, for_, wanted)
