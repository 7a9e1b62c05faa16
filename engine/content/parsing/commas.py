"""Values that YAML split at a comma, as in `{wounds: max(hits, 1)}`."""

import re
from collections.abc import Container

from engine.content.parsing.nodes import Node, Scalar
from engine.problems import Place, Problem

_TIGHT = re.compile(r"([^\W\d]\w*):([^/\s].*)")


def quoted(text: str) -> str:
    """A text as YAML must have it, shortened to fit a message."""
    text = text if len(text) <= 80 else text[:77] + "..."
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def rejoined(
    pairs: list[tuple[Node, Node]], missing: Container[Place], problems: list[Problem]
) -> list[tuple[Node, Node]]:
    """A `{...}` mapping's pairs, with each key that has no colon put back where it was cut from.

    `missing` holds the places of the empty values that YAML gives to such keys.
    """
    groups: list[tuple[list[Node], list[Node]]] = []
    unfinished = False
    for key, value in pairs:
        bare = _plain(key) and value == "" and value.place in missing
        if unfinished and _plain(key):
            groups[-1][0].append(key)
            groups[-1][1][:] = [value]
            unfinished = bare
        elif bare and (tight := _TIGHT.fullmatch(str(key))):
            message = f"Put a space after this colon: `{tight[1]}: {tight[2][:80]}`."
            problems.append(Problem("yaml-syntax", message, key.place))
            groups.append(([Scalar.at(tight[1], key.place)], [Scalar.at(tight[2], key.place)]))
        elif bare and groups and _plain(last := groups[-1][1][0]) and last and not _opens(key, last):
            groups[-1][1].append(key)
        else:
            groups.append(([key], [value]))
            unfinished = bare and is_unclosed(key)
    return [(joined(key, problems), joined(value, problems)) for key, value in groups]


def joined(pieces: list[Node], problems: list[Problem]) -> Node:
    if len(pieces) == 1:
        return pieces[0]
    whole = Scalar.at(", ".join(map(str, pieces)), pieces[0].place)
    whole.mended = True
    message = f"YAML split this at the comma, as it does inside brackets. Quote it: {quoted(whole)}"
    problems.append(Problem("split-at-comma", message, whole.place))
    return whole


def is_unclosed(node: Node) -> bool:
    return _plain(node) and str(node).count("(") > str(node).count(")")


def _opens(key: Node, before: Node) -> bool:
    """Whether a piece starts a new key, such as `max(a` in `{x: 1, max(a, b): 2}`."""
    return is_unclosed(key) and not is_unclosed(before)


def _plain(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.quoted
