"""Whether two versions of a rule say the same. Numbers, titles and places do not count."""

from engine.content.models.base import Role
from engine.content.models.entries import Card, Rule, Ruling
from engine.content.models.field_roles import fields_with, only

_LOGIC = [name for name in fields_with(Rule, Role.LOGIC) if name not in Ruling.model_fields]
_OF_A_CARD = [name for name in fields_with(Card, Role.LOGIC) if name not in Rule.model_fields]


def has_logic(rule: Rule) -> bool:
    return any(getattr(rule, key) for key in _LOGIC)


def text_changed(old: Rule, new: Rule) -> bool:
    return old.text is not new.text and old.text.split() != new.text.split()


def logic_changed(old: Rule, new: Rule) -> bool:
    return _differ(old, new, _LOGIC)


def card_changed(old: Rule, new: Rule) -> bool:
    """Whether what only a card has differs. No text has to follow a change to that."""
    return isinstance(old, Card) and isinstance(new, Card) and _differ(old, new, _OF_A_CARD)


def _differ(old: Rule, new: Rule, keys: list[str]) -> bool:
    pairs = ((getattr(old, key), getattr(new, key)) for key in keys)
    return any(a is not b and only(Role.LOGIC, a) != only(Role.LOGIC, b) for a, b in pairs)
