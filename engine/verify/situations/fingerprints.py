"""Digests of the parts of a program, to tell which of them two versions share."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from hashlib import blake2b

from engine.language.ir import program as p
from engine.language.ir.terms import Value

_WORDS = {"place", "text", "title", "label", "labels", "help", "advanced", "say", "show", "rules"}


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
            return self(part.variables), self(part.body), outputs, self(part.verdict)
        if is_dataclass(part):
            skipped = _WORDS | {"rule"} if isinstance(part, p.StepBase) else _WORDS
            names = (each.name for each in fields(part) if each.name not in skipped)
            return type(part).__name__, [self(getattr(part, name)) for name in names]
        if isinstance(part, Mapping):
            return sorted((key, self(each)) for key, each in part.items())
        return [self(each) for each in part] if isinstance(part, tuple) else part
