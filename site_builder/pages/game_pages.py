"""The pages of one game. Each is written only when asked for, so `serve` pays only for those in view."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cached_property, partial
from itertools import groupby
from typing import TypeAlias

from markupsafe import Markup

from engine import Rulebook, entries
from engine.messages import _, date
from site_builder import addresses
from site_builder.file_contents import digest
from site_builder.languages import Language
from site_builder.pages import news
from site_builder.pages.api_records import Record, api, record
from site_builder.pages.book import Book
from site_builder.pages.card_table import card_table, cards_by_kind
from site_builder.pages.cards import Kind, kind_of
from site_builder.pages.edition_writer import Variant, Writer, variants
from site_builder.pages.entry_summary import CHANGES
from site_builder.pages.entry_view import EntryView
from site_builder.pages.outline import Chapter, Placed, parent
from site_builder.pages.proof_status import ProofStatus, proof_status
from site_builder.pages.prose import plain
from site_builder.pages.redirects import Target, redirects
from site_builder.pages.rendering import macro, page, render, shortened

Pages: TypeAlias = Mapping[str, Callable[[], bytes]]
"""What writes the page, feed or JSON document at each address."""

NEIGHBOURS = 12
"""A topic's page lists this many topics on either side: to list them all would grow as their square."""
LEVELS = 6
"""A rule's page shows this many of the rules above it, and this many levels below."""


class GamePages:
    """Ask it for anything but `pages` and `attached`, while its language is active."""

    def __init__(self, rulebook: Rulebook, game_id: str, language: Language | None = None) -> None:
        self.language = language or Language()
        self._catalogue = rulebook.game(game_id).catalogue(self.language.words.catalogue)
        with self.active():
            self._read(rulebook, game_id)

    def active(self) -> AbstractContextManager[None]:
        """Within this, the names in its logic are translated too."""
        return self.language.active(self._catalogue)

    def _read(self, rulebook: Rulebook, game_id: str) -> None:
        self.book = book = Book(rulebook, game_id)
        self.id, self.title = game_id, book.title
        self.summary = plain(Writer(book.current).prose(book.info.summary))
        self._homes = {placed.id: chapter for chapter in book.chapters for placed in chapter.placed}
        self.entry_views = {id_: EntryView(book, id_) for id_ in (*self._homes, *book.latest)}
        self._children: defaultdict[str | None, list[str]] = defaultdict(list)
        for id_ in self.entry_views:
            self._children[parent(book.latest[id_])].append(id_)

    @cached_property
    def records(self) -> list[Record]:
        return [record(self.book, id_) for id_ in self.entry_views]

    @cached_property
    def proof_status(self) -> ProofStatus:
        return proof_status(self.book.current, list(self.entry_views))

    @cached_property
    def news(self) -> Sequence[news.Item]:
        with self.active():
            return news.game_news(self.book, {id_: each.amendments for id_, each in self.entry_views.items()})

    @property
    def kinds(self) -> Mapping[str, int]:
        return self.tallies(self.entry_views)[0].content

    @property
    def calculators(self) -> list[EntryView]:
        return [
            each for id_, each in self.entry_views.items() if getattr(self.book.latest[id_], "calculator", 0)
        ]

    @property
    def terms(self) -> list[EntryView]:
        found = (each for each in self.entry_views.values() if each.about.kind == entries.Term.kind)
        return sorted(found, key=lambda each: each.about.name.casefold())

    @cached_property
    def card_kinds(self) -> Mapping[Kind, Sequence[str]]:
        return {kind_of(self.book.current.game, kind): ids for kind, ids in cards_by_kind(self.book).items()}

    def kinds_among(self, placed: Iterable[Placed]) -> list[Kind]:
        here = {each.id for each in placed}
        return [kind for kind, ids in self.card_kinds.items() if not here.isdisjoint(ids)]

    @property
    def attached(self) -> dict[str, bytes]:
        """The images and programs that the pages written so far need, by path."""
        return self.book.attachments.files | self.book.calculators.files(self.id) | self._edition_list

    @cached_property
    def _edition_list(self) -> dict[str, bytes]:
        """The script that names the editions, if there is a choice of them."""
        with self.language.active():
            editions = [
                [view.id, view.title, date(view.date) if view.date else ""] for view in self.book.views
            ]
        script = render("edition-list.txt", editions=editions[::-1]).encode()
        return {addresses.edition_list(digest(script)): script} if editions[1:] else {}

    @cached_property
    def pages(self) -> Pages:
        with self.active():
            return self.language.bound(self._writers(), self._catalogue)

    def _writers(self) -> Pages:
        fixed = {
            "game.html": (addresses.game, self.title),
            "news.html": (addresses.news, _("What’s new in {game}", game=self.title)),
            "proof-status.html": (addresses.proof_status, _("What is proved in {game}", game=self.title)),
            "rulebook.html": (addresses.printed, _("{game}: the whole rulebook", game=self.title)),
        }
        found = {
            url(self.id): partial(self._page, name, url(self.id), title)
            for name, (url, title) in fixed.items()
        }
        for position, chapter in enumerate(self.book.chapters):
            found[chapter.url] = partial(self._topic, position)
        for kind in self.card_kinds:
            found[kind.url] = partial(self._card_table, kind)
        for each in self.entry_views.values():
            found[each.about.url] = partial(self._entry, each)
        return {**found, **self.redirects, addresses.api(self.id): lambda: api(self.book, self.records)}

    @cached_property
    def redirects(self) -> Pages:
        targets = redirects(self.book, self.entry_views, self.language)
        return {url: partial(self._redirect, url, target) for url, target in targets.items()}

    def intro(self, chapter: Chapter) -> list[Variant[Markup]]:
        return variants(self.book.views, lambda at: at.prose(chapter.intro))

    def in_each_edition(self, write: Callable[[Writer], Markup], root: str) -> list[Variant[Markup]]:
        return variants(self.book.views, write, root)

    def tallies(self, ids: Iterable[str]) -> list[Variant[Mapping[str, int]]]:
        """How many of these entries each edition has, of each kind."""
        kinds = {id_: self.entry_views[id_].about.kind for id_ in ids}
        runs = groupby(
            reversed(self.book.views),
            lambda view: Counter(kind for id_, kind in kinds.items() if id_ in view.game.entries),
        )
        return [Variant([view.id for view in views], tally) for tally, views in runs]

    def question(self, id_: str, root: str) -> list[Variant[Markup]]:
        return variants(self.book.having(id_), partial(macro("parts.html", "question"), id_), root)

    def _page(
        self, template: str, url: str, title: str, summary: str = "", moved: str = "", **context: object
    ) -> bytes:
        in_words = self.book.symbols.in_words
        front = {
            "title": in_words(title),
            "description": shortened(in_words(summary or self.summary), 300),
            "game": self.id,
            "game_title": self.title,
            "game_url": addresses.game(self.id),
            "feed": addresses.feed(self.id),
            "feed_title": _("What’s new in {game}", game=self.title),
            "editions": next(iter(self._edition_list), ""),
            "moved": moved,
            **self.language.front(url, self.id),
        }
        at = Writer(self.book.current, addresses.to_root(url))
        context |= {"game": self, "book": self.book, "entry_views": self.entry_views, "at": at}
        return page(template, url, front, self._finished, **context)

    def _finished(self, html: str, root: str) -> str:
        return self.book.symbols.drawn(
            macro("cards.html", "symbol"), self.book.untranslated.phrases(html), root
        )

    def _card_table(self, kind: Kind) -> bytes:
        table = card_table(self.book, kind, self.card_kinds[kind])
        return self._page("card-table.html", kind.url, kind.plural, "", "", **table)

    def _topic(self, position: int) -> bytes:
        chapters = self.book.chapters
        chapter = chapters[position]
        return self._page(
            "topic.html",
            chapter.url,
            chapter.title,
            plain(Writer(self.book.current).prose(chapter.intro)),
            chapter=chapter,
            nearby=chapters[max(0, position - NEIGHBOURS) : position + NEIGHBOURS + 1],
            previous=chapters[position - 1] if position else None,
            following=chapters[position + 1] if position + 1 < len(chapters) else None,
        )

    def _entry(self, entry_view: EntryView) -> bytes:
        id_, about = entry_view.id, entry_view.about
        view = self.book.last_seen[id_]
        ended, text = record(self.book, id_).ended, Writer(view).gist(id_)
        anchor = view.holder(id_) or id_
        return self._page(
            "entry-page.html",
            about.url,
            about.heading if about.title else _("Rule {number}", number=about.heading),
            _("{change}. {text}", change=CHANGES[ended], text=text) if ended else text,
            entry_view=entry_view,
            chapter=self._homes.get(anchor),
            anchor=anchor,
            above=self._above(self.book.latest[id_]),
            below=list(self._below(id_, 1)),
        )

    def _above(self, entry: entries.Entry) -> list[str]:
        found: list[str] = []
        while len(found) < LEVELS and (id_ := parent(entry)) and id_ in self.entry_views:
            found.insert(0, id_)
            entry = self.book.latest[id_]
        return found

    def _below(self, id_: str, depth: int) -> Iterator[Placed]:
        for child in self._children.get(id_, ()) if depth <= LEVELS else ():
            yield Placed(child, depth)
            yield from self._below(child, depth + 1)

    def _redirect(self, url: str, to: Target) -> bytes:
        summary = record(self.book, to.id).text if to.id else ""
        return self._page("moved.html", url, to.heading, summary, to.url, heading=to.heading, target=to.url)
