"""Whether two versions of a rule say the same. Numbers, titles and places do not count."""

from engine.content.models.base import Model
from engine.content.models.entries import Rule

_LOGIC = ("tables", "defines", "changes", "cancels", "triggers")


def has_logic(rule: Rule) -> bool:
    return any(getattr(rule, key) for key in _LOGIC)


def reworded(old: Rule, new: Rule) -> bool:
    return old.text is not new.text and old.text.split() != new.text.split()


def reworked(old: Rule, new: Rule) -> bool:
    pairs = ((getattr(old, key), getattr(new, key)) for key in _LOGIC)
    return any(before is not after and _placeless(before) != _placeless(after) for before, after in pairs)


def _placeless(value: object) -> object:
    if isinstance(value, Model):
        return {name: _placeless(each) for name, each in value if name != "place"}
    if isinstance(value, dict):
        return [(key, _placeless(each)) for key, each in value.items()]
    return [_placeless(each) for each in value] if isinstance(value, tuple | list) else value
