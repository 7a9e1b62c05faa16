"""What an edit, or an edition, does to a game's translations."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.content.translations.matching import Key, key_of
from engine.content.translations.originals import visible_texts
from engine.verify.game_prover import Prover
from engine.verify.translations import translations


@dataclass(frozen=True)
class TranslationChange:
    """`id` is the game's and the message's context. If it has gone `stale`, the texts are the originals."""

    id: str
    language: str
    verb: Literal["stale", "added", "removed", "changed"]
    field: str
    before: str
    after: str


def translation_changes(old: Prover, was: str, new: Prover, now: str) -> Iterator[TranslationChange]:
    """A file that cannot be read has no changes to tell. `check` reports it."""
    before, after = translations(old), translations(new)
    fresh = _texts(new, now) - _texts(old, was) if after and old is new else set()
    for language in sorted(before.keys() | after.keys()):
        sides = before.get(language), after.get(language)
        if not all(each.is_readable for each in sides if each):
            continue
        earlier, later = (each.messages if each else {} for each in sides)
        for key, message in (earlier | later).items():
            held, holds = (
                each[key].string.strip() if key in each and not each[key].fuzzy else ""
                for each in (earlier, later)
            )
            about = f"{new.folder.id}/{message.context}", language
            if key in later and message.fuzzy:
                if key in fresh or held or key not in earlier:
                    yield TranslationChange(
                        *about, "stale", message.notes[0], message.previous or message.id, message.id
                    )
            elif held.split() != holds.split() and (key in later or not sides[1] or key in sides[1].wanted):
                verb: Literal["added", "removed", "changed"] = (
                    "changed" if held and holds else "added" if holds else "removed"
                )
                yield TranslationChange(*about, verb, message.notes[0], held, holds)


def _texts(prover: Prover, edition: str) -> set[Key]:
    entries = prover.folder.editions[edition].entries.values()
    return {
        key_of(text.context, text.text)
        for each in entries
        for text in visible_texts(each, prover.folder.info)
    }
