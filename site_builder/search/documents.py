"""What search knows of an entry, in each edition."""

from dataclasses import dataclass, replace
from functools import partial

from engine import entries
from engine.messages import _
from site_builder import addresses
from site_builder.pages.edition_writer import Writer, variants
from site_builder.pages.entry_summary import ending
from site_builder.pages.entry_view import EntryView
from site_builder.pages.game_pages import GamePages


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    kind: str
    url: str
    title: str
    text: str
    number: str | None = None
    status: str | None = None
    aliases: tuple[str, ...] = ()
    phrasings: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    ended: str | None = None
    """Why it is not in force: removed, superseded, withdrawn, or absent until a later edition."""
    notice: str | None = None
    """What a result says in place of the text, which is not this edition's."""


@dataclass(frozen=True)
class GameDocuments:
    documents: list[Document]
    """The game's own page, then its entries in the current edition, then the forms that they had before."""
    current: int
    """How many of them are of the current edition."""
    earlier: dict[str, list[tuple[int, int]]]
    """For each earlier edition, the positions of the current documents that it replaces, and of its own."""


def game_documents(game: GamePages) -> GameDocuments:
    documents = [Document(game.id, "game", addresses.game(game.id), game.title, game.summary)]
    older: list[Document] = []
    current = 1 + len(game.entry_views)
    earlier: dict[str, list[tuple[int, int]]] = {view.id: [] for view in game.book.views[:-1]}
    for entry_view in game.entry_views.values():
        for editions, document in _versions(game, entry_view):
            if game.book.current.id in editions:
                documents.append(document)
                continue
            for edition in editions:
                earlier[edition].append((len(documents) - 1, current + len(older)))
            older.append(document)
    return GameDocuments(documents + older, current, earlier)


def _versions(game: GamePages, entry_view: EntryView) -> list[tuple[list[str], Document]]:
    """The one that the current edition shows comes first."""
    found = [
        (each.editions, each.content)
        for each in variants(game.book.having(entry_view.id), partial(_of, entry_view.id))
    ]
    last = found[0][1]
    for gap in entry_view.absences:
        if gap.removed:
            notice = _("Removed in {edition}.", edition=gap.edition)
            found.insert(0, (list(gap.editions), replace(last, ended="removed", notice=notice)))
        else:
            notice = _("Added in {edition}.", edition=gap.edition)
            found.append((list(gap.editions), replace(last, ended="absent", notice=notice)))
    return found


def _of(id_: str, at: Writer) -> Document:
    entry, about = at.entry(id_), at.mention(id_)
    in_words = at.book.symbols.in_words
    return Document(
        id=id_,
        kind=about.kind,
        url=about.url,
        title=in_words(about.name),
        text=in_words(at.gist(id_)),
        number=about.number,
        status=about.standing,
        aliases=entry.aliases if isinstance(entry, entries.Term | entries.Card) else (),
        phrasings=entry.phrasings,
        rules=entry.rules if isinstance(entry, entries.Faq) else (),
        ended=ending(entry),
    )
