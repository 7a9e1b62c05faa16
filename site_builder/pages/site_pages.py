"""The pages that speak of every game: the home page, the news, the saved games and the feeds."""

from collections.abc import Sequence
from functools import partial, reduce

from engine.messages import _
from site_builder import addresses
from site_builder.addresses import own
from site_builder.languages import Language
from site_builder.pages import news
from site_builder.pages.book import Book
from site_builder.pages.game_pages import GamePages, Pages
from site_builder.pages.rendering import page
from site_builder.settings import Settings


def site_pages(
    games: Sequence[GamePages], elsewhere: Sequence[Book], settings: Settings, language: Language
) -> Pages:
    """`elsewhere` are the games that have no pages in this language."""

    def items() -> list[news.Item]:
        return news.newest_first(item for game in games for item in game.news)[: news.FEED_ITEMS]

    def marked(html: str, _root: str) -> str:
        return reduce(lambda page, game: game.book.untranslated.phrases(page), games, html)

    def overall(template: str, url: str, title: str) -> bytes:
        front = {"title": title, "description": settings.description, **language.front(url)}
        return page(
            template,
            url,
            front,
            marked,
            settings=settings,
            games=games,
            game=None,
            items=items(),
            elsewhere=elsewhere,
        )

    def bare(template: str, url: str, title: str) -> bytes:
        return page(template, url, {"title": title, **language.front(url)})

    def feed(url: str, game: GamePages | None) -> bytes:
        return news.feed(
            game.news if game else items(),
            [each.book for each in ([game] if game else games)],
            uid=news.uid(settings.url or str(settings.written.get("site_name")), url),
            title=game.title if game else settings.name,
            author=settings.name,
            base=settings.url or addresses.to_root(url),
            url=url,
            language=language.code,
            home=addresses.news(game.id) if game else own(addresses.NEWS),
        )

    feeds = {own(addresses.FEED): None} | {addresses.feed(game.id): game for game in games}
    pages = {
        own(): partial(overall, "home.html", own(), settings.name),
        own(addresses.NEWS): partial(overall, "news.html", own(addresses.NEWS), _("What’s new")),
        own(addresses.SAVED): partial(bare, "saved.html", own(addresses.SAVED), _("Saved games")),
        **{url: partial(feed, url, game) for url, game in feeds.items()},
    }
    if language.prefix:
        missing = own(addresses.NOT_FOUND)
        front = {**language.front(own()), "title": _("No such page")}
        pages[missing] = partial(page, "not-found.html", missing, front)
    return language.bound(pages)
