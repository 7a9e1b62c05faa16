"""A content folder, loaded: the way in for programs."""

import os
from collections.abc import Iterable
from pathlib import Path

from engine.content.folder import read_folder
from engine.game import Game, TranslatedGame
from engine.problems import RuleproofError, refusal, suggestion
from engine.verify.game_prover import Prover
from engine.verify.translated_prover import TranslatedProver, in_language


class Rulebook:
    """Every game of a content folder. `games` has their ids."""

    def __init__(self, path: Path, provers: Iterable[Prover]) -> None:
        self.path = path
        self.provers = {str(each.folder.id): each for each in provers}
        self.games = tuple(self.provers)

    def game(self, id: str, edition: str | None = None) -> Game:
        """The game as it stands in an edition: by default, the current one."""
        if id not in self.provers:
            raise refusal(
                "unknown-game", f"There is no game `{id}` in {self.path}.{suggestion(id, self.games)}"
            )
        prover = self.provers[id]
        editions = list(prover.folder.editions)
        edition = editions[-1] if edition is None else edition
        if edition not in editions:
            raise refusal(
                "unknown-edition", f"`{id}` has no edition `{edition}`.{suggestion(edition, editions)}"
            )
        game: Game = prover.compiler(edition).index.remember(
            ("game", edition),
            lambda: (
                TranslatedGame(prover, edition)
                if isinstance(prover, TranslatedProver)
                else Game(prover, edition)
            ),
        )
        return game

    def translated(self, language: str) -> "Rulebook":
        """For the site, and not promised to programs. A game that lacks the language is as it was."""
        return Rulebook(self.path, (in_language(each, language) for each in self.provers.values()))


def load(path: str | os.PathLike[str] = "content") -> Rulebook:
    """Reads and type-checks a content folder, without running its examples. Raises if it is wrong."""
    folders, problems = read_folder(Path(path))
    rulebook = Rulebook(Path(path), map(Prover, folders))
    problems += [problem for prover in rulebook.provers.values() for problem in prover.static_problems]
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise RuleproofError(*errors)
    return rulebook
