"""The markup that places a calculator on a page, and the files that it then needs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from jinja2 import Template
from markupsafe import Markup

from engine import Game
from engine.messages import _
from site_builder.calculators import links
from site_builder.calculators.card_files import card_files
from site_builder.calculators.metadata import record_names, sheet
from site_builder.file_contents import compact_json, digest
from site_builder.pages.untranslated import Untranslated

_EMBED = Template((Path(__file__).parent / "templates/embed.html").read_text("utf-8"), autoescape=True)


class Calculators:
    """Collects, over one build, what its pages' calculators need.

    Every file is named by its content, so a page never runs with another publication's logic, and
    editions that agree share one file and one piece of markup.
    """

    def __init__(
        self, symbols: Sequence[Mapping[str, object]] = (), untranslated: Untranslated | None = None
    ) -> None:
        self._symbols, self._untranslated = symbols, untranslated
        self._cards: dict[tuple[Game, str], object] = {}
        self._games: dict[str, dict[str, bytes]] = defaultdict(dict)
        self._published: dict[tuple[str, str, str], tuple[str, str]] = {}

    def embed(self, game: Game, procedure: str, root: str) -> Markup:
        """`root` leads from the page to the site's root."""
        key = game.id, game.edition, procedure
        if key not in self._published:
            shown = sheet(game, procedure) | self._extras(game, procedure)
            if self._untranslated and (found := self._untranslated.among([shown, game.describe(procedure)])):
                shown["untranslated"] = found
            data = compact_json(shown)
            self._published[key] = self._program(game, procedure), self._publish(game, "json", data)
        program, facts = self._published[key]
        html = _EMBED.render(_=_, run=f"{game.id}/{procedure}", program=root + program, sheet=root + facts)
        return Markup(" ".join(html.split("\n")))

    try_fragment = staticmethod(links.try_fragment)

    def files(self, game: str) -> dict[str, bytes]:
        """What the game's calculators placed so far need, by path from the site's root."""
        return self._games[game]

    def _extras(self, game: Game, procedure: str) -> dict[str, object]:
        """The keys of a sheet that only a game with cards or symbols has."""
        of_cards = set(map(game.info.record_of, game.info.kinds))
        records = [name for name in record_names(game.describe(procedure)["inputs"]) if name in of_cards]
        for name in records:
            if (game, name) not in self._cards:
                self._cards[game, name] = card_files(game, name, partial(self._publish, game, "json"))
        found = {"cards": {name: self._cards[game, name] for name in records}, "symbols": self._symbols}
        return {key: value for key, value in found.items() if value}

    def _program(self, game: Game, procedure: str) -> str:
        """A calculator with decisions opens at play, so its plans wait, unless it weighs the choices."""
        whole = self._publish(game, "js", game.javascript(procedure, places=False).encode())
        described = game.describe(procedure)
        if described["best_play"] or not described["decisions"]:
            return whole
        pointer = f'export const withOdds="{Path(whole).name}";\n'
        return self._publish(game, "js", (game.javascript(procedure, odds=False) + pointer).encode())

    def _publish(self, game: Game, ending: str, data: bytes) -> str:
        path = f"assets/calculators/programs/{digest(data)}.{ending}"
        self._games[game.id][path] = data
        return path
