"""YAML as it was written: every scalar is still text, and everything knows its place."""

from typing import Self, TypeAlias

from engine.problems import NOWHERE, Place


class Scalar(str):
    """A scalar's text. `place` is that of its first character; `quoted` is false for a plain one."""

    place: Place = NOWHERE
    quoted: bool = False

    @classmethod
    def at(cls, text: str, place: Place, quoted: bool = False) -> Self:
        scalar = cls(text)
        scalar.place = place
        scalar.quoted = quoted
        return scalar


class Items(list["Node"]):
    """A YAML list."""

    place: Place = NOWHERE


class Fields(dict[Scalar, "Node"]):
    """A YAML mapping, in the order written."""

    place: Place = NOWHERE


Node: TypeAlias = Scalar | Items | Fields
