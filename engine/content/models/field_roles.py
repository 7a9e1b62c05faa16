"""Walks models by what their fields are for, so that no other module lists fields by name."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cache
from typing import get_args, get_origin, get_type_hints

from engine.content.models.base import Holds, Model, Role
from engine.content.parsing.nodes import Scalar


@cache
def field_types(model: type[Model]) -> Mapping[str, object]:
    """Raises for a field that does not say what it is for."""
    hints = get_type_hints(model, include_extras=True)
    for name in model.model_fields:
        parts = list(_parts(hints[name]))
        by_default = model.default_role and Holds.PROSE not in parts
        if not by_default and not any(isinstance(part, Role) or _is_model(part) for part in parts):
            raise TypeError(f"Mark {model.__name__}.{name} as Logic, Text, LinkedText, Metadata or Editions.")
    return {name: hints[name] for name in model.model_fields}


def _parts(hint: object) -> Iterator[object]:
    """A mapping's keys say nothing of what it is for."""
    yield hint
    for part in get_args(hint)[get_origin(hint) is dict :]:
        yield from _parts(part)


def _is_model(hint: object) -> bool:
    return get_origin(hint) is None and isinstance(hint, type) and issubclass(hint, Model)


def _has_role(model: type[Model], name: str, roles: Role, seen: set[object]) -> bool:
    parts = list(_parts(field_types(model)[name]))
    if marks := [part for part in parts if isinstance(part, Role)]:
        return any(mark & roles for mark in marks)
    held = [part for part in parts if isinstance(part, type) and _is_model(part)]
    if not held:
        return bool(model.default_role & roles)
    unseen = [each for each in held if each not in seen]
    seen.update(unseen)
    return any(_has_role(each, key, roles, seen) for each in unseen for key in field_types(each))


@cache
def fields_with(model: type[Model], roles: Role) -> tuple[str, ...]:
    """Those that have any of these roles, or that hold models with such fields."""
    return tuple(name for name in field_types(model) if _has_role(model, name, roles, set()))


def only(roles: Role, value: object, leaf: Callable[[object], Hashable] = lambda each: each) -> Hashable:
    """A value to compare or hash, in which models keep only their fields with these roles."""
    if isinstance(value, Model):
        kept = ((name, getattr(value, name)) for name in fields_with(type(value), roles))
        return tuple((name, only(roles, each, leaf)) for name, each in kept if each is not None)
    if isinstance(value, dict):
        return "mapping", *((str(key), only(roles, each, leaf)) for key, each in value.items())
    if isinstance(value, list | tuple):
        return "list", *(only(roles, each, leaf) for each in value)
    return leaf(value)


def texts(value: object, role: Role = Role.TEXT) -> Iterator[Scalar]:
    """Every text that a reader sees in a model, in those that it holds, and in their revisions."""
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Scalar):
            yield part
        elif isinstance(part, tuple | dict):
            waiting += reversed(part.values() if isinstance(part, dict) else part)
        elif isinstance(part, Model):
            names, fields = fields_with(type(part), role), vars(part)
            held = [fields[name] for name in names]
            for revision in fields.get("revisions", ()):
                held += revision, *map(revision.replaces.get, names)
            waiting += filter(None, reversed(held))


@cache
def held_in(model: type[Model], name: str) -> tuple[Holds, ...]:
    """What a field's scalars hold: for a mapping, its keys and then its values."""

    def within(hint: object) -> Iterator[Holds]:
        yield from [hint] if isinstance(hint, Holds) else ()
        for part in get_args(hint):
            yield from within(part)

    return tuple(within(field_types(model)[name]))


@cache
def is_prose(model: type[Model], name: str) -> bool:
    return Holds.PROSE in _parts(field_types(model)[name])
