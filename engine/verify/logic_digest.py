"""An entry with its words and places left out: all that a proof can depend on."""

from collections.abc import Hashable
from hashlib import blake2b

from engine.content.editions import Edition
from engine.content.models.base import Model
from engine.content.models.entries import Preset, Procedure, Rule
from engine.content.parsing.nodes import Scalar

_WORDS = {"place", "text", "number", "under", "status", "source", "date", "formerly", "revisions", "help"}


def substance(written: object) -> Hashable:
    if isinstance(written, Model):
        # A procedure's title and labels are in its trace.
        skipped = _WORDS if isinstance(written, Procedure) else _WORDS | {"title"}
        return tuple(
            (key, substance(value))
            for key, value in vars(written).items()
            if value is not None and key not in skipped
        )
    if isinstance(written, dict):
        return "mapping", *((str(key), substance(value)) for key, value in written.items())
    if isinstance(written, list | tuple):
        return "list", *map(substance, written)
    return (str(written), written.quoted) if isinstance(written, Scalar) else repr(written)


def logic_of(edition: Edition) -> bytes:
    """A digest that differs if any run in this edition could."""
    entries = [
        each for _, each in sorted(edition.entries.items()) if isinstance(each, Rule | Procedure | Preset)
    ]
    return blake2b(repr(substance([edition.info.dice, edition.info.records, entries])).encode()).digest()
