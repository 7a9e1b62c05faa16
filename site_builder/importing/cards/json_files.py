"""The cards in a JSON file, each flattened to the columns that a sheet would have."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from engine import Place, limits, read_text, refusal
from site_builder.importing.reading.drafts import Note
from site_builder.importing.reading.printable import printable

Written: TypeAlias = str | list[str]
"""A value as the source has it. The empty text is a blank cell, or a null."""

TEXT_KEYS = ("text", "desc", "description", "ability", "effect")
_NAMES = ("name", "title")
_WRAPPERS = ("fields", "attributes", "properties", "data")
_FEW_KEYS = 3


def json_cards(path: Path, kind: str, notes: list[Note]) -> list[dict[str, Written]]:
    """A nested key is joined to its parent's with a dot."""
    place = Place(str(path))
    try:
        cards = _objects(_parsed(read_text(path)), kind, notes)
        return [dict(_flattened(card, "", 0)) for card in cards]
    except json.JSONDecodeError as error:
        message = f"This is not JSON: {error.msg}, at column {error.colno}. Export the file again."
        raise refusal("import-format", message, place._replace(line=error.lineno)) from None
    except RecursionError:
        raise refusal("limit", f"This file nests past the limit of {limits.NESTING} levels.", place) from None


def _parsed(text: str) -> Any:
    """Numbers stay as they are written, so that 2.10 is not 2.1."""
    return json.loads(text, parse_int=str, parse_float=str, parse_constant=str)


def _are_objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def _key_among(item: dict[str, Any], wanted: tuple[str, ...]) -> str | None:
    keys = {key.lower(): key for key, value in item.items() if isinstance(value, str)}
    return next((keys[key] for key in wanted if key in keys), None)


def _objects(data: Any, kind: str, notes: list[Note]) -> list[dict[str, Any]]:
    """An array of cards, one card, cards by id, or something that holds an array of them."""
    if isinstance(data, list):
        return [card for item in data for card in _of_group(item, kind, notes)]
    if not isinstance(data, dict) or _key_among(data, _NAMES) or data.keys() & {"fields", "attributes"}:
        return _of_group(data, kind, notes)
    if arrays := [key for key, value in data.items() if _are_objects(value)]:
        own = max(arrays, key=lambda key: (key.lower().startswith(kind), len(data[key])))
        notes += [Note(0, f"left out: beside `{own}`", key) for key in data if key != own]
        return _objects(data[own], kind, notes)
    return [{"id": id_, **card} for id_, card in data.items()] if _are_objects([*data.values()]) else [data]


def _of_group(item: Any, kind: str, notes: list[Note]) -> list[dict[str, Any]]:
    """A ship that lists its `pilots` is a card for each of them, and each has the ship's values too."""
    if not isinstance(item, dict):
        notes.append(Note(0, "left out: not an object", json.dumps(item)[:80]))
        return []
    own = next(
        (key for key in item if key.lower() in (f"{kind}s", "cards") and _are_objects(item[key])), None
    )
    if own is None:
        return [item]
    taken = {*_NAMES, "id", "code", *(key for card in item[own] for key in card)}
    shared = {f"group {key}" if key in taken else key: value for key, value in item.items() if key != own}
    return [card | shared for card in item[own]]


def _flattened(value: Any, path: str, depth: int) -> Iterator[tuple[str, Written]]:
    if depth > limits.NESTING:
        raise RecursionError
    if isinstance(value, str) and path.endswith("_json"):
        with suppress(json.JSONDecodeError):
            value, path = _parsed(value or "null"), path.removesuffix("_json")
    if isinstance(value, dict):
        for key, each in value.items():
            wraps = not path and key in _WRAPPERS and isinstance(each, dict) and not each.keys() & value
            yield from _flattened(each, "" if wraps else f"{path}.{key}" if path else key, depth + 1)
    elif _are_objects(value):
        yield from _flattened_objects(value, path, depth + 1)
    elif isinstance(value, list):
        yield path, [words for each in value if (words := _words(each))]
    else:
        yield path, _words(value)


def _flattened_objects(items: list[dict[str, Any]], path: str, depth: int) -> Iterator[tuple[str, Written]]:
    labels = [(_key_among(item, ("name",)), _key_among(item, TEXT_KEYS)) for item in items]
    if all(name and text for name, text in labels):
        paragraphs = []
        for item, (name, text) in zip(items, labels, strict=True):
            rest = ", ".join(
                f"{key}: {_words(each)}" for key, each in item.items() if key not in (name, text)
            )
            paragraphs.append(f"**{item[name or '']}.** {item[text or '']}" + f" ({rest})" * bool(rest))
        yield f"{path}.text", printable("\n\n".join(paragraphs))
    elif all("value" in item and isinstance(item.get("type"), str) for item in items):
        seen: Counter[str] = Counter()
        for item in items:
            seen[type_ := item["type"]] += 1
            own = f"{path}.{type_}" + f".{seen[type_]}" * (seen[type_] > 1)
            for key in (key for key in item if key != "type"):
                yield from _flattened(item[key], own + f".{key}" * (key != "value"), depth)
    elif len(items[0]) <= _FEW_KEYS and all(len(_words(item)) < 80 for item in items):
        yield path, [_words(item) for item in items]
    else:
        for number, item in enumerate(items, 1):
            yield from _flattened(item, f"{path}.{number}" if number > 1 else path, depth)


def _words(value: Any) -> str:
    """An object keeps each key without which its value would say nothing: `White Lock`, `sizes: Small`."""
    if isinstance(value, dict):
        plain = [each for each in value.values() if value.keys() & {"type", "name"} and isinstance(each, str)]
        keyed = ", ".join(f"{key}: {_words(each)}" for key, each in value.items() if each not in plain)
        return " ".join([*map(_words, plain), *([f"({keyed})" if plain else keyed] if keyed else [])])
    if isinstance(value, list):
        return ", ".join(map(_words, value))
    return (
        "" if value is None else str(value).lower() if isinstance(value, bool) else printable(value).strip()
    )
