"""Which entry of the game each draft is: by its words first, since numbers move between printings."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from engine import entries
from site_builder.importing.matching.citations import CITATION
from site_builder.importing.matching.existing_game import ExistingGame
from site_builder.importing.matching.id_generation import natural_id
from site_builder.importing.reading.drafts import Draft
from site_builder.importing.reading.markdown_words import LINK, with_links_as

_MATCH = 0.5
_SURE = 0.7
_RIVAL = 0.05
_COMMON = 20
"""A pair of words in more entries than this says nothing about which one is meant."""
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_]+|[+−-](?=\d)")


@dataclass(frozen=True)
class Match:
    id: str
    exact: bool
    doubt: str | None = None


@dataclass(frozen=True, eq=False)
class Fingerprint:
    """What is compared of a draft or an entry. Cited numbers are left out of `words`."""

    kind: str
    id: str
    title: tuple[str, ...]
    words: tuple[str, ...]
    number: str | None
    parent: "Fingerprint | None" = None

    @cached_property
    def key(self) -> Hashable:
        return self.kind, self.title, self.words

    @cached_property
    def features(self) -> frozenset[Hashable]:
        words = self.words or self.title
        return frozenset([*words, *pairwise(words)])


_Pairs: TypeAlias = dict[Fingerprint, tuple[Fingerprint, Match]]


def _words(text: str | None) -> tuple[str, ...]:
    def masked(found: re.Match[str]) -> str:
        return (found["naming"] or found["hinted"] or "") if found["naming"] or "." in found[0] else found[0]

    plain = CITATION.sub(masked, re.sub(LINK, r"\g<words>", text or ""))
    return tuple(_WORD.findall(plain.casefold()))


def draft_fingerprints(drafts: Sequence[Draft]) -> dict[Draft, Fingerprint]:
    fingerprints: dict[Draft, Fingerprint] = {}
    for draft in drafts:
        parent = fingerprints[draft.parent] if draft.parent else None
        title, words = _words(draft.title), _words(draft.text)
        fingerprints[draft] = Fingerprint(draft.kind, natural_id(draft), title, words, draft.number, parent)
    return fingerprints


def entry_fingerprints(game: ExistingGame) -> list[Fingerprint]:
    def fingerprint(entry: entries.Entry, parent: Fingerprint | None = None) -> Fingerprint:
        title, text = entry.heading, entry.body or ""
        number = getattr(entry, "number", None)
        return Fingerprint(
            entry.kind, entry.id, _words(title), _words(with_links_as(text, game.words_of)), number, parent
        )

    alone = {id_: fingerprint(entry) for id_, entry in game.prose.items()}
    parents = {id_: alone.get(getattr(entry, "under", "")) for id_, entry in game.prose.items()}
    return [Fingerprint(p.kind, p.id, p.title, p.words, p.number, parents[p.id]) for p in alone.values()]


def match(
    drafts: Mapping[Draft, Fingerprint], old: Sequence[Fingerprint], *, reprinted: bool
) -> dict[Draft, Match]:
    """Unless the book was `reprinted`, a number still means its rule, however an editor has reworded it."""
    new = list(drafts.values())
    pairs: _Pairs = {}
    given = {each for draft, each in drafts.items() if draft.id}

    def parent_key(each: Fingerprint) -> Hashable:
        return each.parent and each.parent.key

    passes: list[Callable[[Fingerprint], Hashable]] = [
        lambda each: (each.key, parent_key(each), each.number),
        lambda each: (each.key, parent_key(each)),
        lambda each: each.key,
        lambda each: (each.kind, each.words) if each.kind != "faq" and each.words else each,
        lambda each: (each.kind, each.title) if each.kind != "rule" else each,
    ]
    for key in passes:
        _pair_equals(new, old, key, pairs)
    _pair_similar(new, old, given, pairs)
    if not reprinted:
        _pair_equals(new, old, lambda each: each.number or each, pairs)
    return {draft: pairs[each][1] for draft, each in drafts.items() if each in pairs}


def _unpaired(
    new: Sequence[Fingerprint], old: Sequence[Fingerprint], pairs: _Pairs
) -> tuple[list[Fingerprint], list[Fingerprint]]:
    taken = {was for was, _ in pairs.values()}
    return [each for each in new if each not in pairs], [each for each in old if each not in taken]


def _pair_equals(
    new: Sequence[Fingerprint],
    old: Sequence[Fingerprint],
    key: Callable[[Fingerprint], Hashable],
    pairs: _Pairs,
) -> None:
    groups: defaultdict[Hashable, tuple[list[Fingerprint], list[Fingerprint]]] = defaultdict(lambda: ([], []))
    for side, fingerprints in enumerate(_unpaired(new, old, pairs)):
        for each in fingerprints:
            groups[key(each)][side].append(each)
    for nows, weres in groups.values():
        doubt = None if len(nows) == len(weres) else "several entries have these words"
        for now, was in zip(nows, weres, strict=False):
            pairs[now] = was, Match(was.id, now.key == was.key, doubt)


def _pair_similar(
    new: Sequence[Fingerprint], old: Sequence[Fingerprint], given: set[Fingerprint], pairs: _Pairs
) -> None:
    """Pairs the most alike first, so that a rule is not taken by a weaker claim that came earlier."""
    scored = [
        (score, likeness, now, was)
        for now, was in _candidates(*_unpaired(new, old, pairs))
        for likeness in [_likeness(now.features, was.features)]
        if (score := _score(now, was, likeness, pairs) + (now in given and now.id == was.id)) >= _MATCH
    ]
    scored.sort(key=lambda each: -each[0])
    scores: defaultdict[Fingerprint, list[float]] = defaultdict(list)
    for score, _, now, was in scored:
        scores[now].append(score)
        scores[was].append(score)
    taken: set[Fingerprint] = set()
    for score, likeness, now, was in scored:
        if now in pairs or was in taken:
            continue
        doubt = None
        if sum(abs(score - other) < _RIVAL for other in scores[now] + scores[was]) > 2:
            doubt = "another entry is as alike"
        elif likeness < _SURE and not (now.title and now.title == was.title and likeness >= _MATCH):
            doubt = f"only {likeness:.0%} of the wording is the same"
        taken.add(was)
        pairs[now] = was, Match(was.id, False, doubt)


def _candidates(new: list[Fingerprint], old: list[Fingerprint]) -> Iterator[tuple[Fingerprint, Fingerprint]]:
    """A few likely partners for each draft, so that the work grows with the book and not its square."""

    def labels(each: Fingerprint) -> list[Hashable]:
        return [each.id, each.number, each.title and ("title", each.title)]

    index: defaultdict[Hashable, list[Fingerprint]] = defaultdict(list)
    for was in old:
        for feature in {*was.features, *filter(None, labels(was))}:
            index[was.kind, feature].append(was)
    order = {was: place for place, was in enumerate(old)}
    for now in new:
        lists = (index.get((now.kind, feature), []) for feature in now.features)
        shared = Counter(was for found in lists if len(found) <= _COMMON for was in found)
        best = sorted(shared, key=lambda was: (-shared[was], order[was]))[:5]
        labelled = [was for label in labels(now) for was in index.get((now.kind, label), [])[:_COMMON]]
        yield from ((now, was) for was in dict.fromkeys(best + labelled))


def _likeness(one: frozenset[Hashable], other: frozenset[Hashable]) -> float:
    return 2 * len(one & other) / (len(one) + len(other) or 1)


def _score(now: Fingerprint, was: Fingerprint, likeness: float, pairs: _Pairs) -> float:
    if now.kind == "faq":
        # Questions that differ in one word are often different questions, so the id must agree too.
        return likeness if now.id == was.id and now.words == was.words else 0
    partner = pairs[now.parent][0].id if now.parent in pairs and now.parent else None
    same_place = partner == (was.parent and was.parent.id)
    same_number = now.number is not None and now.number == was.number
    same_title = bool(now.title) and now.title == was.title
    renamed_heading = same_number and not now.words and not was.words
    return likeness + 0.5 * (same_title or renamed_heading) + 0.1 * same_number + 0.1 * same_place
