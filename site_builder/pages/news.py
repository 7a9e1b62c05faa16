"""What is new: the changes that editions made, and dated rulings."""

import datetime
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from engine import entries
from engine.messages import _
from site_builder import addresses
from site_builder.changes.git import last_changed
from site_builder.pages.book import Book, EditionView
from site_builder.pages.edition_writer import Writer
from site_builder.pages.entry_summary import Mention, ending
from site_builder.pages.history import Amendment
from site_builder.pages.prose import plain
from site_builder.pages.rendering import render, shortened
from site_builder.word_diff import Span

FEED_ITEMS = 200
_NAMESPACE = uuid.UUID("6d5d0b0e-5a0b-4f0c-9d57-2f6c1f1f8b42")


@dataclass(frozen=True)
class Item:
    """`change` is a key of `CHANGES`."""

    uid: str
    game: str
    game_title: str
    about: Mention
    change: str
    date: datetime.date | None
    edition: str | None
    summary: str
    outdated: str | None
    """Says so, if the entry no longer reads as this change left it."""
    diff: tuple[Span, ...]
    order: tuple[datetime.date, int]
    """An undated edition takes the date of the last dated one before it, or else the game's earliest."""
    is_untranslated: bool
    """Whether some of it falls back to the original, in a game that has a translation."""
    summary_language: str | None
    diff_language: str | None
    """Each is the original's, or nothing if it is the page's."""


def uid(*names: str) -> str:
    """An id for a feed or its item. An item's must never change, or readers are told of it again."""
    return uuid.uuid5(_NAMESPACE, "\n".join(names)).urn


def newest_first(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda item: item.order, reverse=True)


def game_news(book: Book, histories: Mapping[str, Sequence[Amendment]]) -> list[Item]:
    return newest_first(item for id_, history in histories.items() for item in _items(book, id_, history))


def feed(items: Sequence[Item], books: Sequence[Book], **context: object) -> bytes:
    updated = items[0].order[0] if items else max(map(_earliest_date, books))
    return render("feed.xml", items=items[:FEED_ITEMS], updated=updated, **context).encode()


@lru_cache(maxsize=1)
def _earliest_date(book: Book) -> datetime.date:
    """Atom wants a date for everything. A game that gives none at all is as old as its game.yaml."""
    for dated in (book.views, book.latest.values(), book.sources.values()):
        if dates := [each.date for each in dated if each.date]:
            return min(dates)
    return last_changed(Path(book.info.place.file))


def _items(book: Book, id_: str, history: Sequence[Amendment]) -> Iterator[Item]:
    last = book.last_seen[id_]
    if isinstance(last.entry(id_), entries.Preset) or last.holder(id_):
        return
    ended = next((view for view in book.views if ending(view.game.entries.get(id_))), None)
    if ended:
        revised = next((each for each in history if each.view is ended and each.kind == "revised"), None)
        yield _item(id_, ending(ended.entry(id_)) or "", ended, _ended_on(id_, ended, revised), revised)
    for each in history:
        if each.view is not ended or each.kind != "revised":
            own = each.view.entry(id_).date if each.kind == "added" else None
            yield _item(id_, each.kind, each.view, own or each.view.date, each)
    first = book.views[0].game.entries.get(id_)
    if first and first.date:
        yield _item(id_, "added", book.views[0], first.date, None)


def _ended_on(id_: str, view: EditionView, revision: Amendment | None) -> datetime.date | None:
    entry = view.entry(id_)
    successor = view.book.latest.get(getattr(entry, "superseded_by", None) or "")
    return (successor and successor.date) or (revision and view.date) or entry.date


def _outdated(id_: str, then: EditionView) -> str | None:
    book = then.book
    if id_ not in book.current.game.entries:
        return _("This has since been removed.")
    if ended := ending(book.latest[id_]):
        return (
            _("This has since been superseded.")
            if ended == "superseded"
            else _("This has since been withdrawn.")
        )
    if then is book.current or Writer(then).gist(id_) == (today := Writer(book.current).gist(id_)):
        return None
    return _("This has since changed. It now reads: {text}", text=shortened(today, 160))


def _item(
    id_: str, change: str, view: EditionView, date: datetime.date | None, amendment: Amendment | None
) -> Item:
    book = view.book
    writer = Writer(view if id_ in view.game.entries else book.last_seen[id_])
    entry = writer.entry(id_)
    note = amendment.note if amendment else None
    reason = getattr(entry, "withdrawn", None) if change == "withdrawn" else note
    summary, source = plain(writer.prose(reason)) or writer.gist(id_), reason or entry.body
    if isinstance(entry, entries.Ruling) and entry.superseded_by and change == "superseded":
        summary = _("Replaced by: {ruling}", ruling=writer.mention(entry.superseded_by).heading)
        source = None
    position = book.views.index(view)
    known = [each.date for each in book.views[: position + 1] if each.date]
    first_id = next(iter(book.latest[id_].formerly), id_)
    diffs = {name.id: spans for name, spans in amendment.diffs} if amendment else {}
    outdated = _outdated(id_, view) if change in ("added", "revised") else None
    diffs_original = bool(amendment and amendment.untranslated & {"Text", "Answer"})
    shown = source, entry.heading, entry.body if diffs_original else None, outdated and book.latest[id_].body
    return Item(
        uid=uid(
            addresses.own(book.id), first_id, change.capitalize(), view.id if change == "revised" else ""
        ),
        game=book.id,
        game_title=book.title,
        about=writer.mention(id_),
        change=change,
        date=date,
        edition=view.title if amendment else None,
        summary=shortened(summary, 400),
        outdated=outdated,
        diff=_joined(amendment.field_diffs if amendment else (), diffs.get("Text", ()))
        or diffs.get("Answer")
        or (diffs.get("Status", ()) if change == "revised" else ()),
        order=(date or (max(known) if known else _earliest_date(book)), position),
        is_untranslated=not book.untranslated.whole and any(text in book.untranslated for text in shown),
        summary_language=book.info.language if source in book.untranslated else None,
        diff_language=book.info.language if diffs_original else None,
    )


def _joined(first: tuple[Span, ...], second: tuple[Span, ...]) -> tuple[Span, ...]:
    return (*first, Span("same", " · "), *second) if first and second else first or second
