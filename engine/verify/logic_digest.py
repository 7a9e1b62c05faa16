"""Entries with their words and places left out: all that a proof can depend on."""

from collections.abc import Hashable
from hashlib import blake2b
from typing import assert_never

from engine.content.editions import Edition
from engine.content.models.base import Role
from engine.content.models.entries import Entry, Example, Faq, Preset, Procedure, Rule, Term
from engine.content.models.field_roles import only
from engine.content.parsing.nodes import Scalar


def logic_key(written: object) -> Hashable:
    """Quotes count, since `"5"` is text where `5` is a number."""
    return only(
        Role.LOGIC, written, lambda each: (str(each), each.quoted) if isinstance(each, Scalar) else repr(each)
    )


def logic_digest(edition: Edition) -> bytes:
    """Differs if any run in this edition could."""
    entries = [each for _, each in sorted(edition.entries.items()) if _affects_runs(each)]
    return blake2b(repr(logic_key([edition.info.dice, edition.info.records, entries])).encode()).digest()


def _affects_runs(entry: Entry) -> bool:
    match entry:
        case Rule() | Procedure() | Preset():
            return True
        case Term() | Example() | Faq():
            return False
        case _:
            assert_never(entry)
