"""Whether what an entry points at is there: links, sources, rules, parents and successors."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.content.editions import GameFolder
from engine.content.entries import Entry, Faq, Rule, Ruling
from engine.content.forms import Findings
from engine.content.markup import Link, marks, place_in
from engine.content.model import Model
from engine.content.nodes import Scalar
from engine.content.revising import Span, Timeline
from engine.problems import Problem, suggestion

_LINKING = ("title", "text", "question", "answer", "withdrawn", "note", "intro", "summary")
_MOST_COMPARISONS = 200_000
"""Looking for a near id costs a comparison with each one, so a flood of dead links gets no advice."""


@dataclass
class Draft:
    """A game that has been read, but whose references are not yet checked."""

    game: GameFolder
    spans: list[Span]
    timeline: Timeline
    findings: Findings
    comparisons: int = 0

    @cached_property
    def versions(self) -> dict[str, list[Span]]:
        versions: dict[str, list[Span]] = {}
        for span in self.spans:
            versions.setdefault(span.entry.id, []).append(span)
        return versions

    @cached_property
    def renamed(self) -> dict[str, str]:
        return {former: span.entry.id for span in self.spans for former in span.entry.formerly}

    def nearest(self, id: str, kinds: tuple[type[Entry], ...] = (Entry,)) -> str:
        if id in self.renamed:
            return f" It is now called `{self.renamed[id]}`."
        self.comparisons += len(self.versions)
        if self.comparisons > _MOST_COMPARISONS:
            return ""
        ids = [each for each, spans in self.versions.items() if isinstance(spans[0].entry, kinds)]
        numbered = [each for each in ids if getattr(self.versions[each][-1].entry, "number", None) == id]
        return f" Numbers change, so write its id, `{numbered[0]}`." if numbered else suggestion(id, ids)


def check_references(draft: Draft, games: Mapping[str, Draft | None]) -> Iterator[Problem]:
    """`games` has None for a game that could not be read."""
    for model in _as_written(draft.game):
        for key in _LINKING:
            if (text := vars(model).get(key)) and "[[" in text:
                yield from _links(text, draft, games)
    for span in draft.spans:
        yield from _entry(span, draft)
    yield from _cycles(draft, "under")
    yield from _cycles(draft, "superseded_by")


def _as_written(game: GameFolder) -> Iterator[Model]:
    """Everything that may hold text with links, with each revision as the entry that it makes."""
    yield from (game.info, *game.info.editions, *game.info.sources, *game.topics.values())
    waiting = [entry for topic in game.topics.values() for entry in topic.entries]
    while waiting:
        entry = waiting.pop()
        for version in (entry, *(entry.model_copy(update=each.replaces) for each in entry.revisions)):
            yield version
            if isinstance(version, Faq):
                waiting += version.examples
        yield from entry.revisions


def _links(text: Scalar, draft: Draft, games: Mapping[str, Draft | None]) -> Iterator[Problem]:
    """An entry keeps its address in every edition, so a link to one of another edition is good."""
    for link in marks(text):
        if not isinstance(link, Link):
            continue
        game, slash, id = link.id.rpartition("/")
        if slash and game not in games:
            advice = f"there is no game `{game}`.{suggestion(game, games)}"
        elif (target := games[game] if slash else draft) is None:
            continue
        elif id in target.versions or id in target.renamed or id in target.findings.lost:
            continue
        else:
            advice = f"no entry has the id `{id}`.{target.nearest(id)}"
        yield Problem("dead-link", f"`[[{link.id}]]` is a dead link: {advice}", place_in(text, link.start))


def _entry(span: Span, draft: Draft) -> Iterator[Problem]:
    entry = span.entry
    for each in (entry, *entry.examples) if isinstance(entry, Faq) else (entry,):
        if each.source is not None:
            yield from _source(each.source, draft)
    if isinstance(entry, Ruling) and entry.superseded_by is not None:
        yield from _points_at(entry.superseded_by, "superseded_by", (Rule, Faq), draft)
        if entry.withdrawn is not None:
            message = "A ruling is either `superseded_by` another or `withdrawn`. Keep one of the two."
            yield Problem("one-of", message, entry.withdrawn.place)
    if isinstance(entry, Rule) and entry.under is not None:
        yield from _points_at(entry.under, "under", (Rule,), draft)
        yield from _present(entry.under, span, draft, "Revise `under` there, or match `since` and `removed`.")
    if isinstance(entry, Faq):
        draft.timeline.position(entry.reviewed)
        for rule in entry.rules:
            yield from _points_at(rule, "rules", (Rule,), draft)
            if entry.in_force and rule in draft.versions:
                yield from _not_yet(rule, span, draft)


def _source(source: Scalar, draft: Draft) -> Iterator[Problem]:
    """A source is the id of one in `game.yaml`, or a citation in words."""
    known = [each.id for each in draft.game.info.sources]
    if (
        known
        and source not in known
        and source not in draft.findings.lost
        and re.fullmatch(r"[\w.-]+", source)
    ):
        message = f"`game.yaml` lists no source `{source}` under `sources`.{suggestion(source, known)}"
        yield Problem("unknown-source", message, source.place)


def _points_at(id: Scalar, key: str, kinds: tuple[type[Entry], ...], draft: Draft) -> Iterator[Problem]:
    wanted = " or ".join(kind.kind for kind in kinds)
    if id in draft.findings.lost:
        return
    if id not in draft.versions:
        yield Problem("unknown-id", f"There is no {wanted} `{id}`.{draft.nearest(id, kinds)}", id.place)
    elif not isinstance(target := draft.versions[id][0].entry, kinds):
        message = f"`{key}` names a {wanted}, but `{id}` is the id of the {target.kind} at {target.place}."
        yield Problem("unknown-id", f"{message} Link to it in the text instead.", id.place)


def _present(id: Scalar, span: Span, draft: Draft, advice: str) -> Iterator[Problem]:
    if not (versions := draft.versions.get(id)):
        return
    first, end = versions[0].editions.start, versions[-1].editions.stop
    if first > span.editions.start or end < span.editions.stop:
        position = span.editions.start if first > span.editions.start else max(end, span.editions.start)
        message = f"The edition `{draft.timeline.editions[position]}` has `{span.entry.id}` but not `{id}`."
        yield Problem("not-in-edition", f"{message} {advice}", id.place)


def _not_yet(rule: Scalar, span: Span, draft: Draft) -> Iterator[Problem]:
    """A FAQ may outlive a rule, which calls for a review. It cannot rest on one that it never meets."""
    life = draft.versions[span.entry.id]
    versions = draft.versions[rule]
    if (
        versions[0].editions.start >= life[-1].editions.stop
        or versions[-1].editions.stop <= life[0].editions.start
    ):
        yield from _present(rule, span, draft, "No edition has both. Name a rule that this FAQ can rest on.")


def _cycles(draft: Draft, key: str) -> Iterator[Problem]:
    """Only an edition in which some pointer begins can have a new cycle."""
    pointing = [span for span in draft.spans if vars(span.entry).get(key)]
    reported: set[str] = set()
    for position in sorted({span.editions.start for span in pointing}):
        onward: dict[str, Scalar] = {
            span.entry.id: getattr(span.entry, key) for span in pointing if position in span.editions
        }
        done: set[str] = set()
        for span in pointing:
            if span.editions.start != position:
                continue
            path: dict[str, None] = {}
            id: str = span.entry.id
            while id in onward and id not in done and id not in path:
                path[id], id = None, onward[id]
            if id in path and id not in reported:
                ring = list(path)[list(path).index(id) :]
                reported.update(ring)
                shown = " -> ".join(f"`{each}`" for each in (*ring[:10], id))
                yield Problem(
                    "cycle", f"`{key}` goes in a circle: {shown}. Remove one of them.", onward[id].place
                )
            done.update(path)
