"""YAML as it was written: every scalar is still text, and everything knows its place."""

import re
from typing import Self, TypeAlias

from engine.problems import NOWHERE, Place


class Scalar(str):
    """A scalar's text. `place` is that of its first character; `quoted` is false for a plain one."""

    place: Place = NOWHERE
    quoted: bool = False
    written: str = ""
    """The file's own characters from `place` on, if folding or escapes make them differ from the text."""
    comment: str = ""
    """What follows a plain scalar on its line, if that may have been meant as part of it."""
    mended: bool = False
    """True if YAML could not read it as written. That has been reported, so say no more about it."""

    @classmethod
    def at(cls, text: str, place: Place, quoted: bool = False) -> Self:
        scalar = cls(text)
        scalar.place = place
        scalar.quoted = quoted
        return scalar


class Translated(Scalar):
    """A translation that stands in for a text. Its `place` is the original's."""


class Items(list["Node"]):
    """A YAML list."""

    place: Place = NOWHERE


class Fields(dict[Scalar, "Node"]):
    """A YAML mapping, in the order written."""

    place: Place = NOWHERE


Node: TypeAlias = Scalar | Items | Fields


def words_in(node: Node | str) -> set[str]:
    """Everything in a node, or in raw text, that could be an id or a name."""
    if isinstance(node, str):
        return {*re.findall(r"\w+", node), *re.findall(r"\w+(?:[-.]+\w+)*", node)}
    parts = [*node, *node.values()] if isinstance(node, Fields) else node
    return set().union(*map(words_in, parts))
