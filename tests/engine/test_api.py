"""What programs rely on."""

import ast
import random
from fractions import Fraction
from pathlib import Path

import pytest

import engine

ROOT = Path(__file__).parents[2]


@pytest.fixture
def game(sample):
    return engine.load(sample).game("ridgeline")


def test_a_replay_gives_outputs_and_the_exceptions_that_did_not_apply(game):
    replay = game.run("shoot", given={"shots": 2, "traits": {"flamer"}, "in_cover": True}, dice=[1, 2])
    assert replay.outputs == {"needed": 2, "hits": 1, "wounds": 1}
    roll = replay.trace[0]
    assert (roll.rule, [die.face for die in roll.dice]) == ("to-hit", [1, 2])
    considered = {(c.rule, c.outcome, c.by) for reading in roll.readings for c in reading.changes}
    assert considered == {
        ("flamer", "applied", ()),
        ("cover", "cancelled", ("flamer",)),
        ("steady", "not-met", ()),
    }


def test_odds_map_values_to_fractions_and_a_list_is_a_tuple(game):
    odds = game.odds("shoot", given={"shots": 1}, of="[hits, wounds]")
    assert dict(odds) == {(0, 0): Fraction(1, 3), (1, 1): Fraction(2, 3)}
    assert odds.unresolved == odds.open == 0


def test_an_earlier_edition_has_its_own_rules(sample):
    rulebook = engine.load(sample)
    needed = [
        rulebook.game("ridgeline", each).run("shoot", {"in_cover": True}).outputs["needed"]
        for each in ("launch", None)
    ]
    assert needed == [5, 4]


def test_a_seed_repeats_a_roll_and_its_dice_replay_it(game):
    first = game.run("shoot", {"shots": 30}, seed=5)
    assert (
        game.run("shoot", {"shots": 30}, seed=5).dice
        == first.dice
        != game.run("shoot", {"shots": 30}, seed=6).dice
    )
    assert game.run("shoot", {"shots": 30}, dice=first.dice).outputs == first.outputs


@pytest.mark.parametrize("written", [True, "yes", "True", "on"])
def test_a_yes_is_understood_as_people_write_it(game, written):
    assert game.run("shoot", {"in_cover": written}).outputs["needed"] == 4


@pytest.mark.parametrize(
    "given",
    [
        {"shots": 1.5},
        {"shots": None},
        {"shots": [1]},
        {"shots": True},
        {"range": "mid"},
        {"shot": 1},
        {"shots": 10**999},
        [1],
    ],
)
def test_a_bad_input_raises_the_one_error(game, given):
    with pytest.raises(engine.RuleproofError, match=r"error \["):
        game.run("shoot", given)


def test_the_order_of_rules_changes_no_trace(sample):
    def trace():
        given = {"traits": ["flamer", "steady", "rending"], "in_cover": True}
        return engine.load(sample).game("ridgeline").run("shoot", given, seed=4).as_json()

    before, file = trace(), sample / "ridgeline" / "shooting.yaml"
    head, _, rest = file.read_text().partition("\nrules:")
    rules, _, tail = rest.partition("\nprocedures:")
    shuffled = rules.split("\n  - id:")[1:]
    random.Random(1).shuffle(shuffled)
    file.write_text(
        f"{head}\nrules:" + "".join(f"\n  - id:{each}" for each in shuffled) + f"\nprocedures:{tail}"
    )
    assert trace() == before


def test_the_site_builder_imports_only_what_the_engine_lends():
    imported = {
        name
        for file in (ROOT / "site_builder").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in (
            [node.module or ""] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
        )
    }
    lent = {"engine", "engine.messages", "engine.views", "engine.language", "engine.language.wording"}
    assert {name for name in imported if name.split(".")[0] == "engine"} <= lent


def test_no_game_is_named_in_code():
    games = [folder.name for folder in (ROOT / "content").iterdir()]
    files = [
        f
        for top in ("engine", "site_builder")
        for f in (ROOT / top).rglob("*")
        if f.suffix in (".py", ".js", ".html", ".css")
    ]
    assert len(games) >= 5
    assert [
        (f.name, game) for f in files for game in games if game in f.read_text(encoding="utf-8").lower()
    ] == []
