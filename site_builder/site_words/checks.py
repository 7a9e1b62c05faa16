"""Holds a translation of the site's own words to the English: its placeholders, tags and plural forms."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from engine import Place, PoMessage, Problem
from engine.messages import PLACEHOLDER, TAG, catalogue_key

_MOST_SUGGESTIONS = 20
"""Each compares a text with every message."""


def advice(code: str, message: str, place: Place) -> Problem:
    """It never fails `--strict`, since a later release may add or reword a message."""
    return Problem(code, message, place, "warning", advisory=True)


def english_of(message: PoMessage, wanted: Mapping[str, PoMessage]) -> PoMessage | None:
    english = wanted.get(catalogue_key(message.id, message.context))
    return english if english and bool(english.plural) == bool(message.plural) else None


def message_problems(
    saved: Sequence[PoMessage], wanted: Mapping[str, PoMessage], plurals: Sequence[int]
) -> Iterator[Problem]:
    unknown = 0
    for each in (each for each in saved if each.id and any(map(str.strip, each.forms)) and not each.obsolete):
        if not (english := english_of(each, wanted)):
            unknown += 1
            near = _nearest(each, wanted) if unknown <= _MOST_SUGGESTIONS else ""
            message = f"The site has no such text, so this is not shown. {near}Run `translate` with `--site`."
            yield advice("site-words", message, each.place)
        elif each.fuzzy:
            message = "This translation is marked as fuzzy, so it is not shown. Check it, and clear the mark."
            yield advice("stale-translation", message, each.place)
        elif each.plural and not set(plurals) <= {at for at, form in enumerate(each.forms) if form.strip()}:
            forms = ", ".join(f"`msgstr[{at}]`" for at in sorted(set(plurals)))
            yield Problem("po-syntax", f"Fill in each of this text's plural forms: {forms}.", each.place)
        else:
            yield from _markup_problems(each, english, plurals)


def _nearest(message: PoMessage, wanted: Mapping[str, PoMessage]) -> str:
    by_id = {each.id: each for each in wanted.values()}
    for id_ in get_close_matches(message.id[:200], by_id, n=1):
        lines = {"msgctxt": by_id[id_].context, "msgid": id_, "msgid_plural": by_id[id_].plural}
        written = " and ".join(f'`{keyword} "{text}"`' for keyword, text in lines.items() if text)
        return f"Did you mean {written}? "
    return ""


def _markup_problems(message: PoMessage, english: PoMessage, plurals: Sequence[int]) -> Iterator[Problem]:
    """A form that serves no count above two may say the count in words."""
    parts = _parts(english.plural or english.id)
    for at in sorted(set(plurals)) if english.plural else [0]:
        form = message.forms[at]
        count = {"{n}"} if english.plural else set()
        dropped = parts - _parts(form) - (set() if at in plurals[3:] else count)
        changes = (("drops", dropped), ("adds", _parts(form) - parts - count))
        if said := [f"{verb} `{'`, `'.join(sorted(those)[:5])}`" for verb, those in changes if those]:
            what = f"`msgstr[{at}]`" if english.plural else "This translation"
            text = f"{what} {' and '.join(said)}. Copy each placeholder and tag from the English as it is."
            yield Problem("translation-markup", text, message.place)


def _parts(text: str) -> set[str]:
    tags = TAG.findall(text)
    inner = (part for _, words in tags for part in _parts(words))
    return {
        *(f"{{{name}}}" for name in PLACEHOLDER.findall(text)),
        *(f"<{a}>…</{a}>" for a, _ in tags),
        *inner,
    }
