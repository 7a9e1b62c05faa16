"""Entries as plain data, for search and for `api/<game>.json`."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from engine import entries
from site_builder.file_contents import compact_json
from site_builder.pages.badges import proof_badge
from site_builder.pages.book import Book
from site_builder.pages.cards import face, values
from site_builder.pages.edition_writer import Writer
from site_builder.pages.entry_summary import ending


@dataclass(frozen=True, slots=True)
class Record:
    """An entry as it stands today, or as it last stood. An untitled rule's `title` is its number."""

    game: str
    game_title: str
    id: str
    kind: str
    title: str
    number: str | None
    status: str | None
    aliases: tuple[str, ...]
    text: str
    url: str
    ended: str | None
    """Why it is not in force: removed, superseded or withdrawn."""

    @property
    def in_force(self) -> bool:
        return self.ended is None


def record(book: Book, id_: str) -> Record:
    view = book.last_seen[id_]
    entry, mention = view.entry(id_), view.mention(id_)
    return Record(
        game=book.id,
        game_title=book.title,
        id=id_,
        kind=entry.kind,
        title=mention.name,
        number=mention.number,
        status=mention.status,
        aliases=entry.aliases if isinstance(entry, entries.Term | entries.Card) else (),
        text=Writer(view).plain_text(id_),
        url=mention.url,
        ended=ending(entry) or (None if view is book.current else "removed"),
    )


def api(book: Book, records: Sequence[Record]) -> bytes:
    document = {
        "id": book.id,
        "title": book.title,
        "edition": book.current.id,
        "editions": [{"id": view.id, "title": view.title, "date": view.date} for view in book.views],
        "entries": [_api_entry(book, each) for each in records],
    }
    if book.symbols.icons:
        document["symbols"] = [asdict(icon) for icon in book.symbols.icons.values()]
    return compact_json(document)


def _api_entry(book: Book, record: Record) -> dict[str, object]:
    entry, view = book.latest[record.id], book.last_seen[record.id]
    always = {key: getattr(record, key) for key in ("id", "kind", "url", "title", "text", "in_force")}
    if isinstance(entry, entries.Faq | entries.Example):
        badge = proof_badge(view, record.id)
        always["verified"] = bool(view.proofs(record.id))
        always["proof"] = badge and badge.name
        always["checked"] = str(badge.checked) if badge and badge.checked else None
    if isinstance(entry, entries.Card):
        always |= {
            "card_kind": entry.kind_,
            "fields": values(view.game, entry),
            "image": face(view, record.id).image,
        }
    if isinstance(entry, entries.Ruling):
        always["standing"] = view.mention(record.id).standing
    return always | {key: value for key in _IF_PRESENT if (value := getattr(entry, key, None))}


_IF_PRESENT = (
    *("number", "under", "aliases", "status", "rules", "source", "author", "date"),
    *("since", "removed", "formerly", "superseded_by", "withdrawn"),
)
