"""Whether what an entry's fields point at is there: sources, rules, parents and successors."""

import re
from collections.abc import Iterator

from engine.content.models.entries import Entry, Faq, Rule, Ruling
from engine.content.models.scalars import TRUTHS
from engine.content.parsing.nodes import Scalar
from engine.content.revisions import Span
from engine.content.unchecked_game import Draft
from engine.problems import Problem


def broken_references(draft: Draft) -> Iterator[Problem]:
    sources = {source.id for source in draft.game.info.sources}
    for span in draft.spans:
        entry = span.entry
        for each in (entry, *entry.examples) if isinstance(entry, Faq) else (entry,):
            if sources and each.source is not None and each.source not in sources:
                yield from _unlisted(each.source, sources, draft)
        if isinstance(entry, Ruling) and entry.superseded_by is not None:
            yield from _successor(entry, entry.superseded_by, draft)
        if isinstance(entry, Ruling) and entry.withdrawn and entry.withdrawn.lower() in TRUTHS:
            message = "`withdrawn` takes the reason, which readers see. If this still stands, remove the key."
            yield Problem("bad-value", message, entry.withdrawn.place)
        if isinstance(entry, Rule) and entry.under is not None:
            yield from _parent(span, entry.under, draft)
        if isinstance(entry, Faq):
            draft.timeline.position(entry.reviewed)
            yield from _rests_on(entry, draft)
    yield from _cycles(draft, "under")
    yield from _cycles(draft, "superseded_by")


def _unlisted(source: Scalar, sources: set[Scalar], draft: Draft) -> Iterator[Problem]:
    """A source of several words is a citation. One word is meant as the id of a listed source."""
    if source not in draft.findings.lost and re.fullmatch(r"[\w.-]+", source):
        advice = draft.findings.suggestion(source, sources)
        message = f"`game.yaml` lists no source `{source}` under `sources`.{advice}"
        yield Problem("unknown-source", message, source.place)


def _successor(ruling: Ruling, successor: Scalar, draft: Draft) -> Iterator[Problem]:
    yield from _unknown(successor, "superseded_by", (Rule, Faq), draft)
    if ruling.withdrawn is not None:
        message = "A ruling is either `superseded_by` another or `withdrawn`. Keep one of the two."
        yield Problem("one-of", message, ruling.withdrawn.place)


def _parent(span: Span, parent: Scalar, draft: Draft) -> Iterator[Problem]:
    yield from _unknown(parent, "under", (Rule,), draft)
    if parent not in draft.versions:
        return
    life = draft.life(parent)
    if span.editions.start < life.start or span.editions.stop > life.stop:
        without = next(position for position in span.editions if position not in life)
        message = (
            f"The edition `{draft.timeline.editions[without]}` has `{span.entry.id}` but not `{parent}`, "
            "which it is under. Change `under` in a revision, or give both the same `since` and `removed`."
        )
        yield Problem("not-in-edition", message, parent.place)


def _rests_on(faq: Faq, draft: Draft) -> Iterator[Problem]:
    """A FAQ may outlive a rule, which calls for a review. It cannot rest on one that it never meets."""
    own = draft.life(faq.id)
    for rule in faq.rules:
        yield from _unknown(rule, "rules", (Rule,), draft)
        if rule not in draft.versions:
            continue
        life = draft.life(rule)
        if life.start >= own.stop or life.stop <= own.start:
            message = f"No edition has both `{faq.id}` and `{rule}`. Check their `since` and `removed`."
            yield Problem("not-in-edition", message, rule.place)


def _unknown(id: Scalar, key: str, kinds: tuple[type[Entry], ...], draft: Draft) -> Iterator[Problem]:
    if id in draft.findings.lost or (id in draft.versions and isinstance(draft.versions[id][0].entry, kinds)):
        return
    wanted = " or ".join(kind.kind for kind in kinds)
    if id in draft.versions:
        other = draft.versions[id][0].entry
        message = (
            f"`{key}` names a {wanted}, but `{id}` is the {other.kind} at {other.place}. "
            f"Link to it in the text instead, as `[[{id}]]`."
        )
    else:
        message = f"There is no {wanted} `{id}`.{draft.advice(id, kinds)}"
    yield Problem("unknown-id", message, id.place)


def _cycles(draft: Draft, key: str) -> Iterator[Problem]:
    """Only an edition in which some pointer begins can have a new cycle, and only through that one."""
    pointing = [span for span in draft.spans if vars(span.entry).get(key)]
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
                shown = " -> ".join(f"`{each}`" for each in (*ring[:10], id))
                message = f"`{key}` goes in a circle: {shown}. Remove one of them."
                yield Problem("cycle", message, onward[id].place)
            done.update(path)
