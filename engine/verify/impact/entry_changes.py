"""Which entries were added, removed or changed, and how each reads before and after."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from engine.content.editions import Edition, GameFolder
from engine.content.models.base import Model, Role
from engine.content.models.entries import Entry
from engine.content.models.field_roles import fields_with, is_prose
from engine.content.text_layout import one_line
from engine.problems import Problem

_ORDERED = ("set", "for_")
_OWN = ("title", "intro")
_SHOWN_IN_ORDER = ("tables", "inputs", "state")


@dataclass(frozen=True)
class FieldChange:
    name: str
    before: str
    after: str


@dataclass(frozen=True)
class EntryChange:
    """`id` is `game/id`, or a game's alone for its `game.yaml` and its topics' own words."""

    id: str
    kind: str
    verb: Literal["added", "removed", "changed"]
    title: str
    parts: tuple[FieldChange, ...] = ()


def _written(value: object, key: str = "") -> str:
    """On one line, much as in YAML. How it was laid out, and any order that means nothing, is left out."""
    if isinstance(value, Model):
        pieces = (f"{name.rstrip('_')}: {_written(each, name)}" for name, each in _stated(value).items())
        return "{" + ", ".join(pieces) + "}"
    if isinstance(value, dict):
        pairs = value.items() if key in _ORDERED else sorted(value.items())
        return "{" + ", ".join(f"{name}: {_written(each)}" for name, each in pairs) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())


def _stated(model: Model, roles: Role = ~Role.PLACE) -> dict[str, object]:
    return {
        name: one_line(value) if isinstance(value, str) and is_prose(type(model), name) else value
        for name in fields_with(type(model), roles)
        if (value := getattr(model, name)) not in (None, "")
        and (
            name == "status" or value != type(model).model_fields[name].get_default(call_default_factory=True)
        )
    }


def _entry_parts(entry: Entry, edition: str) -> dict[str, object]:
    note = next((each.note for each in entry.revisions if each.edition == edition), None)
    return {"kind": entry.kind, **_stated(entry, ~(Role.PLACE | Role.EDITIONS)), "note": note or ""}


def _differing(
    before: Mapping[str, object], after: Mapping[str, object], path: str = ""
) -> Iterator[FieldChange]:
    """Mappings are told key by key, down to a table's cell, which keeps each word diff short."""
    for key in {**after, **before}:
        name, values = path + key.rstrip("_"), [each.get(key, "") for each in (before, after)]
        was, now = (_stated(each) if isinstance(each, Model) else each for each in values)
        if not path:
            was, now = (
                each or {} if isinstance(other, dict) else each for each, other in ((was, now), (now, was))
            )
        if isinstance(was, dict) and isinstance(now, dict):
            yield from _differing(was, now, f"{name}: ")
            if name.partition(":")[0] in _SHOWN_IN_ORDER:
                yield from _reordering(f"{name}: order", list(was), list(now))
        elif (part := FieldChange(name, *map(_written, values))).before != part.after:
            yield part


def _reordering(name: str, before: list[str], after: list[str]) -> Iterator[FieldChange]:
    """Of what both have, since the rest is reported as added or removed."""
    shared = set(before) & set(after)
    was, now = ([each for each in side if each in shared] for side in (before, after))
    if was != now:
        yield FieldChange(name, _written(was), _written(now))


def title_of(entry: Entry) -> str:
    return _written(entry.heading or getattr(entry, "number", None) or "")


def renames(old: Edition, new: Edition) -> dict[str, str]:
    """Each id that has gone, with that of the entry which was `formerly` it."""
    gone = old.entries.keys() - new.entries.keys()
    return {str(was): str(id_) for id_, entry in new.entries.items() for was in entry.formerly if was in gone}


def amendments(old: Edition, new: Edition) -> Iterator[EntryChange]:
    earlier = {id_: was for was, id_ in renames(old, new).items() if id_ not in old.entries}
    for id_, entry in new.entries.items():
        was, name = old.entries.get(earlier.get(id_, id_)), f"{new.game}/{id_}"
        if was is None:
            yield EntryChange(name, entry.kind, "added", title_of(entry))
        elif was is not entry:
            # A note belongs to its edition, so an earlier one's is not lost when a later one has none.
            before = _entry_parts(was, old.id if old.id == new.id else "")
            if parts := tuple(_differing(before, _entry_parts(entry, new.id))):
                yield EntryChange(name, entry.kind, "changed", title_of(entry), parts)
    for id_, entry in old.entries.items():
        if id_ not in new.entries and id_ not in earlier.values():
            yield EntryChange(f"{old.game}/{id_}", entry.kind, "removed", title_of(entry))


def game_changes(old: GameFolder, new: GameFolder) -> Iterator[EntryChange]:
    """What `game.yaml` says, and how the entries that both have are laid out in topics."""
    was, now = ({each.id for topic in side.topics.values() for each in topic.entries} for side in (old, new))
    shared = was & now
    kept = sorted(old.topics.keys() & new.topics.keys())

    def parts(folder: GameFolder) -> dict[str, object]:
        found = {**_stated(folder.info), "topics": sorted(folder.topics)}
        for path in kept:
            found |= {f"{key} of {path}": one_line(getattr(folder.topics[path], key) or "") for key in _OWN}
        for path, topic in folder.topics.items():
            found[f"entries of {path}"] = [each.id for each in topic.entries if each.id in shared] or ""
        return found

    if found := tuple(_differing(parts(old), parts(new))):
        yield EntryChange(str(new.id), "game", "changed", _written(new.info.title), found)


def addresses(folder: GameFolder) -> dict[str, Entry]:
    """Every id that has a page or a redirect, in any edition."""
    entries = (entry for edition in folder.editions.values() for entry in edition.entries.values())
    return {str(id_): entry for entry in entries for id_ in (entry.id, *entry.formerly)}


def vanished(old: GameFolder, new: GameFolder | None) -> Iterator[Problem]:
    if new is None:
        message = f"The game `{old.id}` is gone, so every link to it would break. Keep its folder's name."
        yield Problem("vanished-id", message, old.info.place, "warning")
        return
    kept = addresses(new)
    for id_, entry in addresses(old).items():
        if id_ not in kept:
            message = (
                f"`{old.id}/{id_}` is gone, so links to it would break. Add `formerly: [{id_}]` to the entry "
                f"that takes its place, or keep the {entry.kind} and say in which edition it is `removed`."
            )
            yield Problem("vanished-id", message, entry.id.place, "warning")
