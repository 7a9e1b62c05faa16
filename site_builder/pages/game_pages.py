"""Every file that one game adds to the docs folder."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from engine import Game, Problem, Rulebook, entries
from site_builder import addresses
from site_builder.pages import news
from site_builder.pages.book import Book
from site_builder.pages.cards import absences, card
from site_builder.pages.mentions import KINDS, Mention
from site_builder.pages.outline import Chapter, Placed, parent
from site_builder.pages.prose import plain
from site_builder.pages.records import Record, api, record
from site_builder.pages.rendering import macro, page, shortened
from site_builder.pages.standing import Standing, standing
from site_builder.pages.writer import Writer, variants

NEIGHBOURS = 12
"""A topic's page lists this many topics on either side: to list them all would grow as their square."""
LEVELS = 6
"""A rule's page shows this many of the rules above it, and this many levels below."""


@dataclass(frozen=True)
class GamePages:
    id: str
    title: str
    summary: str
    standing: Standing
    calculators: Sequence[Mention]
    records: Sequence[Record]
    news: Sequence[news.Item]
    files: Mapping[str, bytes]
    """By path in the docs folder."""
    problems: Sequence[Problem]
    games_read: Mapping[str, Game]

    def holds_for(self, rulebook: Rulebook) -> bool:
        return all(
            id_ in rulebook.games and rulebook.game(id_) is game for id_, game in self.games_read.items()
        )


def game_pages(rulebook: Rulebook, game_id: str) -> GamePages:
    book = Book(rulebook, game_id)
    pages = _Pages(book)
    files = dict(pages.all())
    files[addresses.file(addresses.api(game_id))] = api(book, list(pages.records.values()))
    scripts = book.calculators.files()
    return GamePages(
        id=game_id,
        title=book.title,
        summary=pages.summary,
        standing=pages.standing,
        calculators=pages.calculators,
        records=list(pages.records.values()),
        news=pages.news,
        files=files
        | book.attachments.files
        | {path: scripts[path] for path in book.calculators.files_of(game_id)},
        problems=list(book.attachments.problems),
        games_read=book.games_read,
    )


class _Pages:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.homes = {placed.id: chapter for chapter in book.chapters for placed in chapter.placed}
        order = list(dict.fromkeys([*self.homes, *book.latest]))
        self.cards = {id_: card(book, id_) for id_ in order}
        self.records = {id_: record(book, id_) for id_ in order}
        self.standing = standing(book.current, order)
        self.news = news.game_news(book, {id_: each.amendments for id_, each in self.cards.items()})
        self.summary = plain(Writer(book.current).prose(book.info.summary))
        self.calculators = [
            each.about
            for each in self.cards.values()
            if each.current and getattr(book.latest[each.id], "calculator", False)
        ]
        self.children: defaultdict[str | None, list[str]] = defaultdict(list)
        for id_ in order:
            self.children[parent(book.latest[id_])].append(id_)

    def all(self) -> Iterator[tuple[str, bytes]]:
        book, title = self.book, self.book.title
        yield self._index()
        yield self._page("news.html", addresses.news(book.id), f"What’s new in {title}", items=self.news)
        yield self._page("standing.html", addresses.standing(book.id), f"What is proved in {title}")
        yield self._page(
            "rulebook.html", addresses.printed(book.id), f"{title}: the whole rulebook", intro=self._intro
        )
        yield from map(self._topic, range(len(book.chapters)))
        for id_ in self.cards:
            yield self._entry(id_)
            yield from (self._redirect(old, id_) for old in book.latest[id_].formerly)

    def _page(
        self, template: str, url: str, title: str, summary: str = "", moved: str = "", **context: object
    ) -> tuple[str, bytes]:
        book = self.book
        front = {
            "title": title,
            "description": shortened(summary or self.summary, 300),
            "game": book.id,
            "game_title": book.title,
            "game_url": addresses.game(book.id),
            "feed": addresses.feed(book.id),
            "moved": moved,
        }
        at = Writer(book.current, addresses.to_root(url))
        return page(
            template, url, front, book=book, at=at, cards=self.cards, standing=self.standing, **context
        )

    def _index(self) -> tuple[str, bytes]:
        book, url = self.book, addresses.game(self.book.id)

        def asked(id_: str) -> object:
            return variants(
                book.having(id_), partial(macro("parts.html", "question"), id_), addresses.to_root(url)
            )

        procedures = [
            each for each in self.cards.values() if getattr(book.latest[each.id], "calculator", False)
        ]
        return self._page("game.html", url, book.title, asked=asked, procedures=procedures)

    def _intro(self, chapter: Chapter) -> object:
        return variants(self.book.views, lambda at: at.prose(chapter.intro))

    def _topic(self, position: int) -> tuple[str, bytes]:
        chapters = self.book.chapters
        chapter = chapters[position]
        return self._page(
            "topic.html",
            chapter.url,
            chapter.title,
            plain(Writer(self.book.current).prose(chapter.intro)),
            chapter=chapter,
            intro=self._intro,
            nearby=chapters[max(0, position - NEIGHBOURS) : position + NEIGHBOURS + 1],
            previous=chapters[position - 1] if position else None,
            following=chapters[position + 1] if position + 1 < len(chapters) else None,
        )

    def _entry(self, id_: str) -> tuple[str, bytes]:
        about, found = self.cards[id_].about, self.records[id_]
        holder = next(
            (other for way, other in self.book.last_seen[id_].connections(id_) if way == "holds"), id_
        )
        chapter: Chapter | None = self.homes.get(holder)
        return self._page(
            "entry-page.html",
            about.url,
            about.heading if about.title else f"{KINDS[about.kind]} {about.heading}",
            f"{found.ended.capitalize()}. {found.text}" if found.ended else found.text,
            card=self.cards[id_],
            chapter=chapter,
            anchor=holder,
            absences=list(absences(self.book, id_)),
            above=self._above(self.book.latest[id_]),
            below=list(self._below(id_, 1)),
        )

    def _above(self, entry: entries.Entry) -> list[Record]:
        found: list[Record] = []
        while len(found) < LEVELS and (id_ := parent(entry)) in self.records:
            found.insert(0, self.records[id_])
            entry = self.book.latest[id_]
        return found

    def _below(self, id_: str, depth: int) -> Iterator[Placed]:
        for child in self.children.get(id_, ()) if depth <= LEVELS else ():
            yield Placed(child, depth)
            yield from self._below(child, depth + 1)

    def _redirect(self, old: str, id_: str) -> tuple[str, bytes]:
        about = self.cards[id_].about
        url = addresses.entry(self.book.id, old)
        return self._page("moved.html", url, about.heading, self.records[id_].text, about.url, about=about)
