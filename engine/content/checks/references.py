"""Whether what an entry's fields point at is there: sources, rules, parents and successors."""

import re
from collections.abc import Iterator

from engine.content.models.entries import Entry, Faq, Rule, Ruling
from engine.content.models.scalars import TRUTHS
from engine.content.parsing.nodes import Scalar
from engine.content.revisions import Span
from engine.content.unchecked_game import UncheckedGame
from engine.problems import Problem


def broken_references(unchecked: UncheckedGame) -> Iterator[Problem]:
    sources = {source.id for source in unchecked.game.info.sources}
    for span in unchecked.spans:
        entry = span.entry
        for each in (entry, *entry.examples) if isinstance(entry, Faq) else (entry,):
            if sources and each.source is not None and each.source not in sources:
                yield from _unlisted(each.source, sources, unchecked)
        if isinstance(entry, Ruling) and entry.superseded_by is not None:
            yield from _successor(entry, entry.superseded_by, unchecked)
        if isinstance(entry, Ruling) and entry.withdrawn and entry.withdrawn.lower() in TRUTHS:
            message = "`withdrawn` takes the reason, which readers see. If this still stands, remove the key."
            yield Problem("bad-value", message, entry.withdrawn.place)
        if isinstance(entry, Rule) and entry.under is not None:
            yield from _parent(span, entry.under, unchecked)
        if isinstance(entry, Faq):
            unchecked.timeline.position(entry.reviewed)
            yield from _rests_on(entry, unchecked)
    yield from _cycles(unchecked, "under")
    yield from _cycles(unchecked, "superseded_by")


def _unlisted(source: Scalar, sources: set[Scalar], unchecked: UncheckedGame) -> Iterator[Problem]:
    """A source of several words is a citation. One word is meant as the id of a listed source."""
    if source not in unchecked.log.lost and re.fullmatch(r"[\w.-]+", source):
        advice = unchecked.log.suggestion(source, sources)
        message = f"`game.yaml` lists no source `{source}` under `sources`.{advice}"
        yield Problem("unknown-source", message, source.place)


def _successor(ruling: Ruling, successor: Scalar, unchecked: UncheckedGame) -> Iterator[Problem]:
    yield from _unknown(successor, "superseded_by", (Rule, Faq), unchecked)
    if ruling.withdrawn is not None:
        message = "A ruling is either `superseded_by` another or `withdrawn`. Keep one of the two."
        yield Problem("one-of", message, ruling.withdrawn.place)


def _parent(span: Span, parent: Scalar, unchecked: UncheckedGame) -> Iterator[Problem]:
    yield from _unknown(parent, "under", (Rule,), unchecked)
    if parent not in unchecked.versions:
        return
    life = unchecked.edition_range(parent)
    if span.editions.start < life.start or span.editions.stop > life.stop:
        without = next(position for position in span.editions if position not in life)
        message = (
            f"The edition `{unchecked.timeline.editions[without]}` has `{span.entry.id}` but not `{parent}`, "
            "which it is under. Change `under` in a revision, or give both the same `since` and `removed`."
        )
        yield Problem("not-in-edition", message, parent.place)


def _rests_on(faq: Faq, unchecked: UncheckedGame) -> Iterator[Problem]:
    """A FAQ may outlive a rule, which calls for a review. It cannot rest on one that it never meets."""
    own = unchecked.edition_range(faq.id)
    for rule in faq.rules:
        yield from _unknown(rule, "rules", (Rule,), unchecked)
        if rule not in unchecked.versions:
            continue
        life = unchecked.edition_range(rule)
        if life.start >= own.stop or life.stop <= own.start:
            message = f"No edition has both `{faq.id}` and `{rule}`. Check their `since` and `removed`."
            yield Problem("not-in-edition", message, rule.place)


def _unknown(
    id: Scalar, key: str, kinds: tuple[type[Entry], ...], unchecked: UncheckedGame
) -> Iterator[Problem]:
    if id in unchecked.log.lost or (
        id in unchecked.versions and isinstance(unchecked.versions[id][0].entry, kinds)
    ):
        return
    wanted = " or ".join(kind.kind for kind in kinds)
    if id in unchecked.versions:
        other = unchecked.versions[id][0].entry
        message = (
            f"`{key}` names a {wanted}, but `{id}` is the {other.kind} at {other.place}. "
            f"Link to it in the text instead, as `[[{id}]]`."
        )
    else:
        message = f"There is no {wanted} `{id}`.{unchecked.advice(id, kinds)}"
    yield Problem("unknown-id", message, id.place)


def _cycles(unchecked: UncheckedGame, key: str) -> Iterator[Problem]:
    """Only an edition in which some pointer begins can have a new cycle, and only through that one."""
    pointing = [span for span in unchecked.spans if vars(span.entry).get(key)]
    reported: set[str] = set()
    for position in sorted({span.editions.start for span in pointing}):
        onward = {span.entry.id: vars(span.entry)[key] for span in pointing if position in span.editions}
        done: set[str] = set()
        for id in (span.entry.id for span in pointing if span.editions.start == position):
            path: dict[str, int] = {}
            while id in onward and id not in done and id not in path:
                path[id], id = len(path), onward[id]
            if id in path and id not in reported:
                ring = list(path)[path[id] :]
                reported.update(ring)
                circle = " -> ".join(f"`{each}`" for each in (*ring[:10], id))
                message = f"`{key}` goes in a circle: {circle}. Remove one of them."
                yield Problem("cycle", message, onward[id].place)
            done.update(path)
