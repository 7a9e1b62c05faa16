"""The names and values in a game's logic that reach a reader as words, such as a table's cells."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from engine.content.editions import GameFolder
from engine.content.models.base import Holds, Model, Role
from engine.content.models.entries import BaseEntry, Entry
from engine.content.models.field_roles import fields_with, held_in, texts
from engine.content.parsing.nodes import Scalar
from engine.content.translations.originals import NAME, Original
from engine.language.ir.dice import is_dice
from engine.language.wording.expressions import describe_expression
from engine.language.wording.values import spaced
from engine.messages import Message

_NEVER_SHOWN = {
    *("rule", "rules", "run", "call", "open", "presets", "applies", "not_applies", "beats", "after", "by"),
    *("superseded_by", "record", "type", "suffix", "events", "choices", "verdict", "asks"),
}
"""Fields that name an entry, which is shown by its title, or that only say what a run must do."""
_NO_WORDS = re.compile(
    r"(?i)true|false|yes|no|null|unknown|all|.|[^\w].*|[\d\W]+(?:mm|cm|in|inches)?|.*[{}<].*"
)
_BRACED = re.compile(r"\{([^{}]*)\}")


def names(folder: GameFolder) -> list[Original]:
    """Each once, with the entry that first has it as its path."""
    info = folder.info
    found: dict[str, Original] = {}
    every = {id(each): each for edition in folder.editions.values() for each in edition.entries.values()}
    folders = (part for path in folder.topics for part in PurePosixPath(path).parent.parts)
    unnamed = (key for key, symbol in info.symbols.items() if not symbol.name)
    shown = [("game.yaml", info, [*_in_model(info), *map(spaced, (*info.kinds, *unnamed, *folders))])]
    for id_, owner, words in (*shown, *((each.id, each, _in_entry(each)) for each in every.values())):
        for each in (" ".join(each.split()) for each in words):
            if each and each not in found and not _NO_WORDS.fullmatch(each) and not is_dice(each):
                found[each] = Original(Scalar.at(each, owner.place), NAME, (f"a name or value, as in {id_}",))
    return list(found.values())


def _in_entry(entry: Entry) -> Iterator[str]:
    if not (entry.heading or getattr(entry, "number", None)):
        yield spaced(entry.id)
    yield from _in_model(entry)
    for text in texts(entry):
        for expression in _BRACED.findall(text) if "'" in text or '"' in text else ():
            yield from _in_wording(describe_expression(expression))


def _in_model(model: Model) -> Iterator[str]:
    of = type(model)
    for name in fields_with(of, Role.LOGIC):
        is_own = name in ("id", "for_") and (isinstance(model, BaseEntry) or hasattr(model, "title"))
        if name not in _NEVER_SHOWN and not is_own:
            yield from _in_part(getattr(model, name), held_in(of, name), keys=name in ("tables", "dice"))


def _in_part(part: object, holds: tuple[Holds, ...], keys: bool) -> Iterator[str]:
    """`holds` is what a mapping's keys hold, and then its values. Only some plain values show their keys."""
    if isinstance(part, Model):
        yield from _in_model(part)
    elif isinstance(part, list | tuple):
        yield from (name for each in part for name in _in_part(each, holds, keys))
    elif isinstance(part, dict):
        is_plain = holds == (Holds.VALUE,)
        for key, each in part.items():
            if key != "like":
                yield from _in_part(key, holds[:1], keys) if keys or not is_plain else ()
                yield from _in_part(each, holds if is_plain else holds[1:], keys)
    elif isinstance(part, Scalar) and holds and holds[0] != Holds.PROSE:
        if holds[0] == Holds.EXPRESSION or (holds[0] == Holds.WORDS and "(" in part and not keys):
            yield from _in_wording(describe_expression(part))
        else:
            yield spaced(part) if holds[0] in (Holds.NAME, Holds.ID) or part.islower() else part


def _in_wording(wording: object) -> Iterator[str]:
    if isinstance(wording, tuple):
        yield from (name for each in wording for name in _in_wording(each))
    elif isinstance(wording, Message):
        yield from [wording.id] if wording.context == NAME else ()
        yield from _in_wording(tuple(value for _, value in wording.args))
