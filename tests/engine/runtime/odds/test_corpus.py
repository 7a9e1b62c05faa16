"""Holds the corpus's games to the naive enumerator, on what their examples ask."""

from pathlib import Path

import pytest

import engine
from engine.runtime.odds import odds
from engine.verify.examples.assertions import OddsAssertion, ValueAssertion
from engine.verify.examples.example_prover import prepare
from tests.engine.runtime.odds.naive import enumerate_runs

FIXTURES = Path(__file__).parents[3] / "fixtures"
GAMES = [
    *(f"odds/{name}" for name in ("best-play", "decks", "dice-as-data")),
    *(f"cases/{name}" for name in ("exploding", "loops", "phrasings", "priorities", "volley")),
]
GUN = "{name: Gun, attacks: 1, damage: D3, abilities: [sustained, lethal, devastating, twin]}"
SMALLER = {
    "count: 20": "count: 2",
    "count: 7": "count: 2",
    "default: 60": "default: 9",
    "default: 24": "default: 4",
    "default: 3, label: Dice rolled": "default: 2, label: Dice rolled",
    "default: 2, label: Dice kept": "default: 1, label: Dice kept",
    "- while: lead == 0": "- limit: 4\n        while: lead == 0",
    "{gun: cleaver, bearers: 20}": f"{{gun: {GUN}}}",
}
"""Edits to a copy of each game, which leave few enough runs to go through."""


def questions(prover):
    """What the examples ask, by procedure and inputs."""
    found = {}
    for edition in prover.folder.editions:
        for ref in prover.example_refs(edition):
            prepared = prepare(prover.compiler(edition), ref)
            asked = [a.formula for a in prepared.assertions if isinstance(a, OddsAssertion | ValueAssertion)]
            for case in prepared.cases if asked else ():
                found.setdefault((prepared.program, tuple(case.given.items())), []).extend(asked)
    return found


@pytest.mark.parametrize("game", GAMES)
def test_the_odds_are_the_enumerators(game, write_game):
    topic = (FIXTURES / game / "cases.yaml").read_text(encoding="utf-8")
    for large, small in SMALLER.items():
        topic = topic.replace(large, small)
    content = write_game(topic, (FIXTURES / game / "game.yaml").read_text(encoding="utf-8"))
    found = questions(engine.load(content).provers["game"])
    assert found
    for (program, given), asked in found.items():
        runs = enumerate_runs(program, dict(given), explosions=2)
        for question in asked:
            chances, open_at, problems = runs.answers(question)
            exact = odds(program, dict(given), question)
            assert (exact.open_at, problems) == (open_at, set())
            # The enumerator gives up on long explosions. With none, this is equality.
            slack = runs.unresolved - exact.unresolved
            for value in {*chances, *exact}:
                assert 0 <= exact.get(value, 0) - chances.get(value, 0) <= slack, question.source
