"""`[[links]]` that lead nowhere."""

from collections.abc import Iterator, Mapping

from engine.content.models.base import Role
from engine.content.models.field_roles import texts
from engine.content.models.markup import Link, marks, place_in
from engine.content.unchecked_game import UncheckedGame
from engine.problems import Problem


def dead_links(unchecked: UncheckedGame, games: Mapping[str, UncheckedGame | None]) -> Iterator[Problem]:
    """`games` has None for a game that could not be read.

    An entry keeps its address in every edition, so a link to one of another edition is good: that is
    how an erratum speaks of the rule that it removed.
    """
    for text in texts((unchecked.game.info, *unchecked.game.topics.values()), Role.LINKS):
        for link in marks(text) if "[[" in text else ():
            if isinstance(link, Link) and (cause := _why_dead(link.id, unchecked, games)):
                message = f"`[[{link.id}]]` is a dead link: {cause}"
                yield Problem("dead-link", message, place_in(text, link.start))


def _why_dead(
    address: str, unchecked: UncheckedGame, games: Mapping[str, UncheckedGame | None]
) -> str | None:
    game, slash, id = address.rpartition("/")
    if slash and game not in games:
        return f"there is no game `{game}`.{unchecked.log.suggestion(game, games)}"
    target = games[game] if slash else unchecked
    if target is None or id in target.versions or id in target.renamed or id in target.log.lost:
        return None
    return f"no entry has the id `{id}`.{target.advice(id)}"
