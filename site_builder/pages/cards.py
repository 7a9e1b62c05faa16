"""An entry, written once for every page and edition that shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from site_builder.pages.book import Book
from site_builder.pages.history import Amendment, history
from site_builder.pages.mentions import Mention
from site_builder.pages.rendering import macro
from site_builder.pages.writer import Variant, Writer, variants


@dataclass(frozen=True, slots=True)
class Face:
    """How an entry reads in some editions. A printed rulebook leaves out `more`."""

    about: Mention
    text: Markup
    credit: Markup
    more: Markup


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    faces: Sequence[Variant[Face]]
    amendments: Sequence[Amendment]
    history: Markup
    editions: Sequence[str] | None
    """Those that have the entry, if some do not."""
    current: bool

    @property
    def about(self) -> Mention:
        return self.faces[0].content.about


@dataclass(frozen=True)
class Absence:
    """Some editions lack an entry, because `edition` removed it or else added it."""

    editions: Sequence[str]
    edition: str
    removed: bool


def absences(book: Book, id_: str) -> Iterator[Absence]:
    having = book.having(id_)
    first, after = book.views.index(having[0]), book.views.index(having[-1]) + 1
    if first:
        yield Absence([view.id for view in book.views[:first]], having[0].title, removed=False)
    if later := book.views[after:]:
        yield Absence([view.id for view in later], later[0].title, removed=True)


def card(book: Book, id_: str) -> Card:
    def face(at: Writer) -> Face:
        entry = at.entry(id_)
        text, credit, more = (macro("entry.html", part)(entry, at) for part in ("text", "credit", "more"))
        return Face(at.mention(id_), text, credit, more)

    faces = variants(book.having(id_), face)
    editions = [edition for each in faces for edition in each.editions]
    amendments = history(book, id_)
    written = [(each, Writer(each.view)) for each in amendments]
    return Card(
        id=id_,
        faces=faces,
        amendments=amendments,
        history=macro("history.html", "history")(written) if written else Markup(),
        editions=editions if len(editions) < len(book.views) else None,
        current=book.last_seen[id_] is book.current,
    )
