"""The addresses of a game that only lead to another."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from site_builder import addresses
from site_builder.languages import Language
from site_builder.pages.book import Book
from site_builder.pages.entry_view import EntryView


class Target(NamedTuple):
    url: str
    heading: str
    id: str | None = None
    """Of the entry there, if it is an entry's page."""


def redirects(book: Book, entry_views: Mapping[str, EntryView], language: Language) -> dict[str, Target]:
    pages = {id_: Target(each.about.url, each.about.heading, id_) for id_, each in entry_views.items()}
    found = {addresses.entry(book.id, old): pages[id_] for id_ in pages for old in book.latest[id_].formerly}
    if os.name != "nt":
        own = [*pages.values(), *(Target(chapter.url, chapter.title) for chapter in book.chapters)]
        for url, target in [*found.items(), *((each.url, each) for each in own)]:
            if plain_url := addresses.without_guard(url):
                found[plain_url] = target
    if not language.prefix and language.code in book.current.game.languages[1:]:
        # A translation's address holds even once its language is the site's first.
        home = Target(addresses.game(book.id), book.title)
        found |= {f"{language.code}/{each.url}": each for each in (*pages.values(), home)}
    return found
