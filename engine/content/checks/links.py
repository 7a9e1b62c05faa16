"""`[[links]]` that lead nowhere."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from engine.content.models.entries import Entry
from engine.content.models.markup import Link, marks, place_in
from engine.content.parsing.nodes import Scalar
from engine.content.unchecked_game import Draft
from engine.problems import Problem

_LINKING = ("title", "text", "question", "answer", "withdrawn", "note", "intro", "summary")


def dead_links(draft: Draft, games: Mapping[str, Draft | None]) -> Iterator[Problem]:
    """`games` has None for a game that could not be read.

    An entry keeps its address in every edition, so a link to one of another edition is good: that is
    how an erratum speaks of the rule that it removed.
    """
    game = draft.game
    heads = (game.info, *game.info.editions, *game.info.sources, *game.topics.values())
    entries = (entry for topic in game.topics.values() for entry in topic.entries)
    for fields in (*map(vars, heads), *_as_written(entries)):
        for key in _LINKING:
            if (text := fields.get(key)) and "[[" in text:
                yield from _dead_in(text, draft, games)


def _as_written(entries: Iterable[Entry]) -> Iterator[Mapping[str, Any]]:
    """The fields of entries, of their revisions, and of the examples in either."""
    for entry in entries:
        yield from map(vars, entry.revisions)
        for fields in (vars(entry), *(revision.replaces for revision in entry.revisions)):
            yield fields
            if isinstance(examples := fields.get("examples"), tuple):
                yield from _as_written(examples)


def _dead_in(text: Scalar, draft: Draft, games: Mapping[str, Draft | None]) -> Iterator[Problem]:
    for link in marks(text):
        if isinstance(link, Link) and (cause := _why_dead(link.id, draft, games)):
            yield Problem("dead-link", f"`[[{link.id}]]` is a dead link: {cause}", place_in(text, link.start))


def _why_dead(address: str, draft: Draft, games: Mapping[str, Draft | None]) -> str | None:
    game, slash, id = address.rpartition("/")
    if slash and game not in games:
        return f"there is no game `{game}`.{draft.findings.suggestion(game, games)}"
    target = games[game] if slash else draft
    if target is None or id in target.versions or id in target.renamed or id in target.findings.lost:
        return None
    return f"no entry has the id `{id}`.{target.advice(id)}"
