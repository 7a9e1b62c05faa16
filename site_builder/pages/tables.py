"""A rule's tables, which are any plain data, laid out in rows and columns."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.language.wording import display_value, humanize, label_for, localize


@dataclass(frozen=True)
class Table:
    """If `headed`, each row starts with its own heading."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    headed: bool


def table(name: str, data: object) -> Table:
    title = label_for(name)
    if isinstance(data, list) and not any(isinstance(row, list | Mapping) for row in data):
        return Table(title, (), (tuple(map(_cell, data)),), headed=False)
    if not isinstance(data, list | Mapping):
        return Table(title, (), ((_cell(data),),), headed=False)
    headed = isinstance(data, Mapping)
    rows = list(data.values() if isinstance(data, Mapping) else data)
    columns: list[str] = []
    if all(isinstance(row, Mapping) for row in rows):
        columns = list(dict.fromkeys(key for row in rows for key in row))
        cells = [[row.get(key, "") for key in columns] for row in rows]
    else:
        cells = [row if isinstance(row, list) else [row] for row in rows]
    heads = [[_cell(key)] for key in data] if headed else [[] for _ in rows]
    return Table(
        title,
        tuple(map(humanize, columns)),
        tuple((*head, *map(_cell, row)) for head, row in zip(heads, cells, strict=True)),
        headed,
    )


def _cell(value: object) -> str:
    """A table's values are kept as they were written."""
    truth = {"true": True, "false": False}.get(value.lower()) if isinstance(value, str) else None
    return localize(display_value(value)) if truth is None else display_value(truth)
