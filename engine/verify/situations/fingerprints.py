"""Digests of the parts of a program, to tell which of them two versions share."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from hashlib import blake2b
from typing import get_args

from engine.content.models.base import Role
from engine.language.ir import program as p
from engine.language.ir.terms import Value


@cache
def _logic_fields(kind: type) -> list[str]:
    """All but those that are marked `Text` or `Metadata`."""
    return [each.name for each in fields(kind) if not {Role.TEXT, Role.METADATA} & {*get_args(each.type)}]


class Fingerprints:
    """Gives parts of programs a digest that leaves out their words and places.

    A `shallow` one takes a value that is read by its name alone.
    """

    def __init__(self, shallow: bool = False) -> None:
        self._shallow = shallow
        self._known: dict[int, tuple[object, str]] = {}

    def __call__(self, part: object) -> str:
        if id(part) not in self._known:
            self._known[id(part)] = part, blake2b(repr(self._logic(part)).encode()).hexdigest()
        return self._known[id(part)][1]

    def _logic(self, part: object) -> object:
        if isinstance(part, Value) and self._shallow:
            return part.name
        if isinstance(part, p.Program):
            # Defaults and the order of inputs and outputs change no run.
            outputs = sorted(map(self, part.finish.assignments))
            return self(part.variables), self(part.body), outputs, self(part.verdict), self(part.goals)
        if is_dataclass(part):
            kind: type = type(part)
            return kind.__name__, [self(getattr(part, name)) for name in _logic_fields(kind)]
        if isinstance(part, Mapping):
            return sorted((key, self(each)) for key, each in part.items())
        return [self(each) for each in part] if isinstance(part, tuple) else part
