"""Walks a program: its steps, its formulas and the values that they read."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from hashlib import blake2b
from typing import TypeVar

from engine.language.ir import program as p
from engine.language.ir.terms import Cancel, Change, Formula, Term, Value, parts, values_in

Kind = TypeVar("Kind")

_HOLDERS = (p.Program, p.Located, p.Assignment, p.Trigger, p.Option, p.Saying, Value, Change, Cancel)
_WORDS = {"place", "text", "title", "label", "labels", "help", "advanced", "say", "show", "rules"}


def within(roots: Iterable[object], kind: type[Kind]) -> list[Kind]:
    """All of one kind that these programs, steps or formulas hold, call or read, each once."""
    seen: dict[int, object] = {}
    waiting = list(roots)[::-1]
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            waiting += part[::-1]
        elif isinstance(part, (Formula, *_HOLDERS)) and id(part) not in seen:
            seen[id(part)] = part
            waiting += values_in(part.term) if isinstance(part, Formula) else reversed(vars(part).values())
    return [each for each in seen.values() if isinstance(each, kind)]


def terms_in(term: Term) -> Iterator[Term]:
    """The term and all of its parts, without looking inside the values that it reads."""
    yield term
    for part in parts(term):
        yield from terms_in(part)


class Fingerprints:
    """Gives parts of programs a digest that leaves out their words and places.

    A `shallow` one takes a value that is read by its name alone.
    """

    def __init__(self, shallow: bool = False) -> None:
        self._shallow = shallow
        self._known: dict[int, tuple[object, str]] = {}

    def __call__(self, part: object) -> str:
        if id(part) not in self._known:
            self._known[id(part)] = part, blake2b(repr(self._substance(part)).encode()).hexdigest()
        return self._known[id(part)][1]

    def _substance(self, part: object) -> object:
        if isinstance(part, Value) and self._shallow:
            return part.name
        if isinstance(part, p.Program):
            # Defaults and the order of inputs and outputs change no run.
            outputs = sorted(map(self, part.finish.assignments))
            return self(part.variables), self(part.body), outputs, self(part.verdict)
        if is_dataclass(part):
            skipped = _WORDS | {"rule"} if isinstance(part, p.Located) else _WORDS
            names = (each.name for each in fields(part) if each.name not in skipped)
            return type(part).__name__, [self(getattr(part, name)) for name in names]
        if isinstance(part, Mapping):
            return sorted((key, self(each)) for key, each in part.items())
        return [self(each) for each in part] if isinstance(part, tuple) else part
