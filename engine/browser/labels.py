"""A player's words for the names in a program, for the sentences that explain a run."""

from collections.abc import Iterator

from engine.browser.description import describe, describe_input
from engine.language.ir import program as p
from engine.language.ir.descriptions import InputDescription
from engine.language.ir.walk import find_all


def labels(program: p.Program) -> dict[str, object]:
    """By an input's or state's variable, an output's name, or a record's name and field. A caller's win."""
    found: dict[str, object] = {}
    for procedure in reversed(find_all([program], p.Program)):
        description = describe(procedure)
        found |= {each["name"]: each for each in description["outputs"]}
        for each in description["inputs"]:
            found |= _labelled(procedure.variables[each["name"]], each)
        for name, kept in procedure.state.items():
            found |= _labelled(f"{procedure.id}.{name}", describe_input(kept))
    return found


def _labelled(key: str, field: InputDescription) -> Iterator[tuple[str, object]]:
    yield key, {part: field[part] for part in ("label", "type", "labels", "unit")}
    for inner in field["fields"]:
        yield from _labelled(f"{field['record'] or field['name']}.{inner['name']}", inner)
    if field["items"]:
        yield from list(_labelled(key, field["items"]))[1:]
