"""Pairs the texts that want translating with the messages that translators have saved."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from engine.content.translations.originals import NAME
from engine.content.translations.po_file import PoMessage

_ALIKE = 0.6
_MOST_CANDIDATES, _MOST_WORDS = 200, 500
"""A text is compared with this many earlier ones, by this many of its words."""

Key = tuple[str, str]


def key_of(context: str, text: str) -> Key:
    """Wrapping a text's lines anew does not change it."""
    return context, " ".join(text.split())


def matched(
    wanted: Sequence[PoMessage], saved: Iterable[PoMessage]
) -> tuple[list[PoMessage], list[PoMessage]]:
    """Each wanted message with the work done on it, and the saved messages that are left over.

    A text with no translation of its own gets that of the text which it replaces, marked as fuzzy.
    One that only an obsolete message translates is still obsolete.
    """
    best_last = sorted(saved, key=lambda each: (not each.obsolete, bool(each.string), not each.fuzzy))
    by_key = {key_of(each.context, each.id): each for each in best_last if each.id}
    keys = [key_of(each.context, each.id) for each in wanted]
    left = {key: by_key[key] for key in by_key.keys() - keys}
    left_over = sorted(left.values(), key=lambda each: each.place)
    # An entry or a file has been renamed, or a person has written a message with no context.
    moved = {key_of("", each.id): each for each in best_last if key_of(each.context, each.id) in left}
    orphans: defaultdict[str, list[PoMessage]] = defaultdict(list)
    for each in left_over:
        orphans[each.context] += [each] if each.string and each.context != NAME else []
    result, versions, taken = [], dict[Key, PoMessage](), set[PoMessage]()
    for message, key in zip(wanted, keys, strict=True):
        found, field = by_key.get(key, message), (message.context, "".join(message.notes[:1]))
        if not found.string and (other := moved.get(("", key[1]))) and other.string:
            taken.add(other)
            found = replace(other, comments=tuple(dict.fromkeys(found.comments + other.comments)))
        candidates = [*orphans[message.context][:_MOST_CANDIDATES], *filter(None, [versions.get(field)])]
        if not found.string and (old := _replaced(message, candidates)):
            comments = tuple(dict.fromkeys(found.comments + old.comments))
            previous = old.previous if old.fuzzy and old.previous else old.id
            found = replace(
                old, comments=comments, flags=old.flags | {"fuzzy"}, previous=previous, obsolete=False
            )
        result.append(replace(found, id=message.id, context=message.context, plural=message.plural))
        result[-1] = replace(result[-1], notes=message.notes, file=message.file)
        if found.string and all(field) and message.context != NAME:
            versions[field] = result[-1]
    return result, [each for each in left_over if each not in taken]


def _replaced(message: PoMessage, candidates: Iterable[PoMessage]) -> PoMessage | None:
    """The text in the same field, or else one much like it. A place in a list may now hold any other."""

    def likeness(old: PoMessage) -> float:
        ours, theirs = (re.findall(r"\w+", each.id.casefold())[:_MOST_WORDS] for each in (message, old))
        same_field = bool(message.notes) and old.notes[:1] == message.notes[:1]
        in_a_list = same_field and re.search(r" \d+\b", message.notes[0])
        return SequenceMatcher(None, ours, theirs).ratio() + (0.3 if in_a_list else same_field)

    best = max(candidates, key=likeness, default=None)
    return best if best and likeness(best) >= _ALIKE else None
