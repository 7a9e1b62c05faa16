"""Whether two versions of a rule say the same. Numbers, titles and places do not count."""

from engine.content.models.base import Role
from engine.content.models.entries import Rule, Ruling
from engine.content.models.field_roles import fields_with, only

_LOGIC = [name for name in fields_with(Rule, Role.LOGIC) if name not in Ruling.model_fields]


def has_logic(rule: Rule) -> bool:
    return any(getattr(rule, key) for key in _LOGIC)


def text_changed(old: Rule, new: Rule) -> bool:
    return old.text is not new.text and old.text.split() != new.text.split()


def logic_changed(old: Rule, new: Rule) -> bool:
    pairs = ((getattr(old, key), getattr(new, key)) for key in _LOGIC)
    return any(a is not b and only(Role.LOGIC, a) != only(Role.LOGIC, b) for a, b in pairs)
