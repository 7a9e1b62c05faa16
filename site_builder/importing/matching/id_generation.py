"""Ids that say what an entry is about. None is made from a rule's number, which a reprint may change."""

import re
from collections import Counter
from collections.abc import Iterable
from unicodedata import category

from anyascii import anyascii

from site_builder.importing.reading.drafts import Draft
from site_builder.importing.reading.markdown_words import LINK

_LONGEST = 50
_FILLER = frozenset(
    re.findall(
        r"\w+",
        """a an the this that these those of to in on at by for from with as and or if is are be been it its
        i my you your their there do does has have can may must will each any some rule rules""",
    )
)


def slug(words: str) -> str:
    """Lower-case Latin letters, digits and hyphens, whatever the script."""
    # An emoji would be spelt out by its name.
    letters = "".join(" " if category(each) == "So" else each for each in words[:400])
    latin = re.sub(r"(?<=\w)['`](?=\w)", "", anyascii(letters)).lower()
    latin = re.sub(r"(?<![\w-])-(?=\d)", " minus ", latin).replace("+", " plus ")
    whole = "-".join(re.findall(r"[a-z0-9]+", latin))
    return whole if len(whole) <= _LONGEST else whole[: _LONGEST + 1].rpartition("-")[0] or whole[:_LONGEST]


def natural_id(draft: Draft) -> str:
    return _preferred_ids(draft)[0]


def new_ids(drafts: Iterable[Draft], taken: Iterable[str]) -> dict[Draft, str]:
    """Rules choose before terms, and earlier entries before later ones."""
    used = {each.casefold() for each in taken}
    repeats: Counter[str] = Counter()
    ids = {}
    for draft in sorted(drafts, key=lambda draft: (draft.id is None, draft.kind != "rule")):
        wishes = _preferred_ids(draft)
        chosen = next((wish for wish in wishes if wish not in used), wishes[0])
        while chosen in used:
            repeats[wishes[0]] += 1
            chosen = f"{wishes[0]}-{repeats[wishes[0]] + 1}"
        used.add(chosen)
        ids[draft] = chosen
    return ids


def _preferred_ids(draft: Draft) -> list[str]:
    heading = draft.parent
    while heading and not heading.title:
        heading = heading.parent
    context = heading.title if heading and heading.title else ""
    if draft.id:
        wishes = [draft.id]
    elif draft.kind == "faq":
        wishes = [_keywords(draft.title or "", length) for length in (5, 8)]
    elif not draft.title:
        wishes = [f"{_keywords(context, 2)} {_keywords(draft.text, length, context)}" for length in (4, 6)]
    elif draft.kind == "term":
        wishes = [draft.title, f"{draft.title} term"]
    else:
        wishes = [draft.title, f"{context or draft.page.title} {draft.title}"]
        wishes = wishes[:1] if (context or draft.page.title) == draft.title else wishes
    names = map(slug, wishes)
    return [name if name[:1].isalpha() else f"{draft.kind}-{name}".rstrip("-") for name in names]


def _keywords(text: str, length: int, known: str = "") -> str:
    """The first few words that carry meaning, less those that the id has already."""
    opening = re.sub(LINK, r"\g<words>", text[:400].partition("\n\n")[0])
    plain = re.sub(r"(?:[Ss]ee )?(?:rules? )?\d+(?:\.\d+)+[a-z]?", "", opening)
    passed = _FILLER | set(slug(known).split("-"))
    words = [word for word in map(slug, plain.split()[:30]) if word]
    telling = [word for word in words if word not in passed]
    return " ".join((telling if len(telling) >= min(length, 3) - 1 else words)[:length])
