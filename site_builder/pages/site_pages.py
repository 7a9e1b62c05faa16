"""The pages that speak of every game: the home page, the news, the saved games and the feeds."""

from collections.abc import Sequence
from functools import partial

from engine.messages import _
from site_builder import addresses
from site_builder.pages import news
from site_builder.pages.game_pages import GamePages, Pages
from site_builder.pages.rendering import page
from site_builder.settings import Settings


def site_pages(games: Sequence[GamePages], settings: Settings) -> Pages:
    def items() -> list[news.Item]:
        return news.newest_first(item for game in games for item in game.news)[: news.FEED_ITEMS]

    def overall(template: str, url: str, title: str) -> bytes:
        front = {"title": title, "description": settings.description}
        return page(template, url, front, settings=settings, games=games, game=None, items=items())

    def feed(url: str, game: GamePages | None) -> bytes:
        return news.feed(
            game.news if game else items(),
            [each.book for each in ([game] if game else games)],
            uid=news.uid(settings.url or str(settings.written.get("site_name")), url),
            title=game.title if game else settings.name,
            author=settings.name,
            base=settings.url or addresses.to_root(url),
            url=url,
            home=addresses.news(game.id) if game else addresses.NEWS,
        )

    feeds = {addresses.FEED: None} | {addresses.feed(game.id): game for game in games}
    return {
        "": partial(overall, "home.html", "", settings.name),
        addresses.NEWS: partial(overall, "news.html", addresses.NEWS, _("What’s new")),
        addresses.SAVED: partial(page, "saved.html", addresses.SAVED, {"title": _("Saved games")}),
        **{url: partial(feed, url, game) for url, game in feeds.items()},
    }
