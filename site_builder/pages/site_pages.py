"""The files of the docs folder that speak of every game: the home page, the news and the feeds."""

from collections.abc import Iterator, Sequence

from site_builder import addresses
from site_builder.pages import news
from site_builder.pages.game_pages import GamePages
from site_builder.pages.rendering import page
from site_builder.settings import Settings


def site_pages(games: Sequence[GamePages], settings: Settings) -> Iterator[tuple[str, bytes]]:
    items = news.newest_first(item for game in games for item in game.news)
    front = {"title": settings.name, "description": settings.description}
    yield page("home.html", "", front, settings=settings, games=games, items=items)
    front = front | {"title": "What’s new"}
    yield page("news.html", addresses.NEWS, front, book=None, games=games, items=items[: news.FEED_ITEMS])

    def feed(url: str, home: str, title: str, uid: str, items: Sequence[news.Item]) -> tuple[str, bytes]:
        base = settings.url or addresses.to_root(url)
        context = {"url": url, "home": home, "title": title, "uid": uid, "author": settings.name}
        return addresses.file(url), news.feed(items, base=base, **context)

    yield feed(addresses.FEED, addresses.NEWS, settings.name, news.uid(), items)
    for game in games:
        yield feed(addresses.feed(game.id), addresses.news(game.id), game.title, news.uid(game.id), game.news)
