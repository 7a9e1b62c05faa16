"""Walks a program by its dataclasses' fields, so that a new step or part needs no case here."""

from collections.abc import Hashable, Iterable
from dataclasses import fields, is_dataclass
from functools import cache
from typing import TypeVar, cast

from engine.language.ir.program import Step
from engine.language.ir.terms import Formula

Kind = TypeVar("Kind")


def find_all(roots: Iterable[object], kind: type[Kind]) -> list[Kind]:
    """All of one kind that these programs, steps or formulas hold, call or read, each once."""
    seen: dict[int, object] = {}
    waiting = list(roots)[::-1]
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            waiting += part[::-1]
        elif (names := _fields(cast("Hashable", type(part)))) and id(part) not in seen:
            seen[id(part)] = part
            if isinstance(part, Formula):
                waiting += part.values
            else:
                waiting += [getattr(part, name) for name in names]
    return [each for each in seen.values() if isinstance(each, kind)]


@cache
def _fields(kind: Hashable) -> tuple[str, ...]:
    """Last first."""
    return tuple(field.name for field in reversed(fields(kind))) if is_dataclass(kind) else ()


def steps_in(roots: Iterable[object]) -> list[Step]:
    return [each for each in find_all(roots, object) if isinstance(each, Step)]
