"""What the table of one kind of card holds, in every edition."""

from collections.abc import Sequence
from functools import partial

from engine import entries
from site_builder import addresses
from site_builder.pages.book import Book
from site_builder.pages.cards import Kind, columns
from site_builder.pages.edition_writer import variants
from site_builder.pages.rendering import macro


def card_table(book: Book, kind: Kind, ids: Sequence[str]) -> dict[str, object]:
    """For `card-table.html`. A row names its editions, unless it is in all of them."""
    shown = columns(book.current.game, kind.id)
    with_text = any(book.last_seen[id_].entry(id_).body for id_ in ids)
    row = macro("cards.html", "row")
    rows = []
    for id_ in sorted(ids, key=lambda id_: book.last_seen[id_].mention(id_).name.casefold()):
        views = [view for view in book.having(id_) if getattr(view.entry(id_), "kind_", None) == kind.id]
        write = partial(row, id_, [each["name"] for each in shown], with_text)
        editions = [view.id for view in views] if len(views) < len(book.views) else None
        rows.append((editions, variants(views, write, addresses.to_root(kind.url))))
    return {"kind": kind, "columns": shown, "with_text": with_text, "rows": rows}


def cards_by_kind(book: Book) -> dict[str, list[str]]:
    """The kinds that have cards in some edition, in the order declared."""
    found: dict[str, dict[str, None]] = {kind: {} for kind in book.info.kinds}
    for view in book.views:
        for id_, entry in view.game.entries.items():
            if isinstance(entry, entries.Card):
                found[entry.kind_][id_] = None
    return {kind: list(ids) for kind, ids in found.items() if ids}
