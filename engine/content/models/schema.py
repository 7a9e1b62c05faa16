"""The format as a JSON Schema, for completion and hints in an editor's text editor."""

import ast
import inspect
from itertools import pairwise
from typing import Any, TypeAlias

from pydantic.json_schema import models_json_schema

from engine.content.models import entries, game_info, logic
from engine.content.models.entries import BaseEntry, Topic
from engine.content.models.game_info import FORMAT, GameInfo
from engine.content.models.key_suggestions import UNREVISED

Schema: TypeAlias = dict[str, Any]

_MODULES = (entries, game_info, logic)
_MODELS = {name: model for module in _MODULES for name, model in vars(module).items()}


def json_schema() -> Schema:
    """One schema for both kinds of file. A file that has `format` is a `game.yaml`."""
    _, generated = models_json_schema([(GameInfo, "validation"), (Topic, "validation")])
    definitions: dict[str, Schema] = generated["$defs"]
    del definitions["Place"]
    revision = definitions.pop("Revision")
    del revision["properties"]["replaces"]
    docs = _field_docs()
    for name, definition in (*definitions.items(), ("Revision", revision)):
        _describe(definition, _MODELS[name], docs)
    for name in list(definitions):
        if issubclass(_MODELS[name], BaseEntry):
            definitions[f"{name}Revision"] = _revision_of(definitions[name], revision)
            definitions[name]["properties"]["revisions"] |= _list_of(_reference(f"{name}Revision"))
    _finish(definitions)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Ruleproof content",
        "if": {"required": ["format"]},
        "then": _reference("GameInfo"),
        "else": _reference("Topic"),
        "$defs": definitions,
    }


def _finish(definitions: dict[str, Schema]) -> None:
    """What the reader knows and the annotations do not."""
    definitions["GameInfo"]["properties"]["format"]["const"] = FORMAT
    definitions["Rule"]["anyOf"] = [{"required": ["title"]}, {"required": ["number"]}]
    definitions["Example"]["required"].remove("id")
    standalone = {"allOf": [_reference("Example"), {"required": ["id"]}]}
    definitions["Topic"]["properties"]["examples"] |= _list_of(standalone)


def _field_docs() -> dict[tuple[str, str], str]:
    """Each field's docstring. pydantic can read these too, but only on import, slowing every command."""
    docs = {}
    for module in _MODULES:
        for model in ast.parse(inspect.getsource(module)).body:
            if isinstance(model, ast.ClassDef):
                for pair in pairwise(model.body):
                    match pair:
                        case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(doc))):
                            docs[model.name, name.rstrip("_")] = doc
                        case _:
                            pass
    return docs


def _describe(definition: Schema, model: type, docs: dict[tuple[str, str], str]) -> None:
    definition.pop("description", None)
    definition["properties"] = {
        key: {
            **_as_written(schema),
            "description": next(docs[at] for base in model.__mro__ if (at := (base.__name__, key)) in docs),
        }
        for key, schema in definition["properties"].items()
    }


def _as_written(schema: Schema) -> Schema:
    """Widens a field to the ways of writing it that the reader takes."""
    if "anyOf" in schema:
        options = [_as_written(option) for option in schema["anyOf"] if option != {"type": "null"}]
        return options[0] if len(options) == 1 else {"anyOf": options}
    if schema.get("type") == "array":
        return _list_of(_as_written(schema["items"]))
    if schema.get("type") == "object":
        values = schema["additionalProperties"]
        return {"type": ["object", "null"], "additionalProperties": values is True or _as_written(values)}
    if schema.get("type") == "boolean":
        return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}
    if "const" in schema:
        return {"enum": [schema["const"]]}
    return {key: schema[key] for key in ("type", "enum", "$ref") if key in schema}


def _list_of(item: Schema) -> Schema:
    return {"anyOf": [{"type": ["array", "null"], "items": item}, item]}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _revision_of(entry: Schema, revision: Schema) -> Schema:
    """A revision's own keys, and those of its entry. It may clear any that the entry need not have."""
    revised = {
        key: schema
        if key in entry["required"]
        else {"anyOf": [schema, {"type": "null"}], "description": schema["description"]}
        for key, schema in entry["properties"].items()
        if key not in UNREVISED
    }
    return {**revision, "properties": revision["properties"] | revised}
