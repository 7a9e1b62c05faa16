"""Cards and symbols, from loading to `diff`. Each expected chance is worked out by hand."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

import engine

CARDS = Path(__file__).parents[1] / "fixtures" / "cards"


@pytest.fixture(scope="module")
def rulebook():
    return engine.load(CARDS)


@pytest.fixture
def edited(tmp_path):
    """A copy of one game in which each `old` is `new`, in whichever file has it."""

    def edit(*changes, game="armoury"):
        folder = Path(shutil.copytree(CARDS / game, tmp_path / "content" / game))
        for old, new in changes:
            (file,) = (each for each in folder.glob("*.yaml") if old in each.read_text("utf-8"))
            file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")
        return folder.parent

    return edit


def problems(content):
    return engine.check(content).problems


def test_an_erratum_changes_one_field_and_keeps_the_rest(rulebook):
    # One attack on a 4+, then on a 3+; no save; a D3 shows 3 one time in three.
    for edition, hits in (("first", Fraction(1, 2)), ("spring", Fraction(2, 3))):
        assert rulebook.game("armoury", edition).odds("strike", {"weapon": "maul"})[3] == hits / 3


def test_a_revision_takes_a_blank_field_back_to_its_default(edited):
    game = engine.load(edited(("fields: {skill: 3+}", "fields: {damage: ~}"))).game("armoury")
    assert dict(game.odds("strike", {"weapon": "maul"})) == {0: Fraction(1, 2), 1: Fraction(1, 2)}


@pytest.mark.parametrize(
    ("given", "each_hits"),
    [
        ({"target": "iron-ox"}, Fraction(1, 3)),
        ({"target": {"like": "iron-ox", "save": 6}}, Fraction(1, 3)),
        ({"bearer": "iron-ox"}, Fraction(1, 2)),
        ({"target": {"save": 3, "points": 1150}}, Fraction(1, 2)),
    ],
)
def test_logic_holds_only_where_the_card_is_in_play(rulebook, given, each_hits):
    assert rulebook.game("armoury").odds("strike", given, "hits")[2] == each_hits**2


def test_a_trigger_belongs_to_its_card_and_not_to_the_one_that_it_is_like(rulebook):
    def dealt(weapon):
        return rulebook.game("armoury").run("strike", {"weapon": weapon}, [6, 1, 1]).outputs["dealt"]

    assert (dealt("pike"), dealt("barbed-pike")) == (1, 2)


def test_a_card_is_in_play_among_the_weapons_that_another_carries(edited):
    content = edited(("    triggers:", "    in_play: bearer\n    triggers:"))
    given = {"bearer": {"weapons": ["maul", "barbed-pike"]}}
    assert engine.load(content).game("armoury").run("strike", given, [6, 1, 1]).outputs["dealt"] == 2


def test_a_card_on_a_board_cancels_a_rule_for_the_model_that_is_asked_about(write_game):
    topic = """
        title: T
        rules:
          - {id: moving, title: M, text: T, defines: {speed(who): 6}}
          - {id: mud, title: M, text: T, changes: {value: speed, add: -2}}
        cards:
          - {id: bat, kind: model, title: Bat, fields: {base: 25}, cancels: {rule: mud}}
          - {id: rat, kind: model, title: Rat, fields: {base: 25}}
        procedures:
          - id: race
            title: Race
            inputs: {board: {type: board}}
            steps: {set: {speeds: "[speed(each) for each in board.models]"}}
            outputs: [speeds]
    """
    game = engine.load(write_game(topic, "format: 1\ntitle: G\nkinds: {model: {}}")).game("game")
    models = [
        {"id": id_, "like": id_, "side": "a", "x": 3 * at, "y": 0} for at, id_ in enumerate(["bat", "rat"])
    ]
    assert list(game.run("race", {"board": {"models": models}}).outputs["speeds"]) == [6, 4]


CALLER = """
  - id: volley
    title: Volley
    inputs: {weapon: {type: weapon, default: pike}}
    steps: [{call: finish}, {set: {done: 1}}]
    outputs: [done]
  - {id: finish, title: Finish, steps: [{set: {dealt: 1}}, {window: after-damage}], outputs: [dealt]}
faqs:"""


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("    in_play: target\n", "", "never-in-play", "could be `bearer` or `target`"),
        ("in_play: target", "in_play: traget", "never-in-play", "has `traget`"),
        ("in_play: target", "in_play: weapon", "never-in-play", "can never be the unit"),
        ("\nfaqs:", CALLER, "never-in-play", "`finish` reaches the logic of card `barbed-pike`"),
        ("when: dealt > 0", "when: delt > 0", "unknown-name", "`dealt`"),
        ("kind: unit", "kind: units", "unknown-kind", "`unit`"),
        ("record: fighter", "record: fighters", "unknown-kind", "`fighter`"),
        ("[faction, save, points]", "[faction, saves]", "unknown-input", "`save`"),
        ("{skill: 3+}", "{skil: 3+}", "unknown-input", "`skill`"),
        ("{skill: 3+}", "{skill: 9+}", "out-of-range", "from 2 to 6"),
        ("    title: Pike\n", "    title: Pike\n    attacks: 2\n", "unknown-key", "under `fields`"),
        ("weapons: [pike]", "weapons: [pyke]", "unknown-preset", "no card or preset `pyke`"),
        ("weapons: [pike]", "weapons: [iron-ox]", "bad-value", "Card `iron-ox` is for `fighter`"),
        ("weapons: [pike]", "weapons: [{card_id: pyke}]", "unknown-preset", "`pike`"),
        ("    reviewed: spring\n", "", "needs-review", "`maul` was revised"),
    ],
)
def test_a_mistake_is_named_at_its_line(edited, old, new, code, words):
    found = [each for each in problems(edited((old, new))) if each.code == code]
    assert words in found[0].message
    assert found[0].place.line


def differences(content):
    provers = engine.load(content).provers
    impact = engine.compare(provers, provers, ("first", "spring"), lambda *_: None)
    return impact, {each.words: each for behaviour, _ in impact.behaviours for each in behaviour.differences}


def test_diff_shows_the_rulings_and_odds_that_one_field_moves(edited):
    erratum = "    aliases: [long spear]\n    revisions: {edition: spring, fields: {attacks: 3}}\n"
    impact, found = differences(edited(("    aliases: [long spear]\n", erratum)))
    assert impact.flipped == ["armoury/pike-against-ox"]
    (change,) = (each for each, _ in impact.amendments if each.id == "armoury/pike")
    assert [(each.name, each.before, each.after) for each in change.parts] == [("fields: attacks", "2", "3")]
    assert any("3 (1/8)" in each.after.words for each in found.values())
    assert "1 (1/2)" in found["{weapon: maul}"].before.words
    assert "1 (2/3)" in found["{weapon: maul}"].after.words


PRESET = """
    title: T
    presets:
      - {id: axe, title: Axe, for: FOR, given: GIVEN, revisions: {edition: spring, given: REVISED}}
    procedures:
      - id: hit
        title: Hit
        inputs: {weapon: {type: weapon, default: {}}, bonus: {type: int, default: 0}}
        steps: {set: {total: weapon.power + weapon.edge + bonus}}
        outputs: [total]
"""
GAME = """
    format: 1
    title: G
    editions: [{id: first}, {id: spring}]
    records: {weapon: {power: {type: int, default: 0}, edge: {type: int, default: 0}}}
"""


@pytest.mark.parametrize("bind_words", [False, True])
@pytest.mark.parametrize(
    ("for_", "given", "revised"),
    [("weapon", "{power: 2, edge: 5}", "{power: 3}"), ("hit", "{weapon: {edge: 5}, bonus: 2}", "{bonus: 3}")],
)
def test_a_presets_revision_that_resets_a_field_is_warned_of_and_reported(
    write_game, for_, given, revised, bind_words
):
    topic = PRESET.replace("FOR", for_).replace("GIVEN", given).replace("REVISED", revised)
    content = write_game(topic, GAME + "    bind_words: true\n" * bind_words)
    (warning,) = (each for each in problems(content) if each.code == "preset-reset")
    assert warning.advisory is not bind_words
    (found,) = differences(content)[1].values()
    assert (found.before.words, found.after.words) == ("Total: 7", "Total: 3")


def test_a_symbol_in_braces_is_no_output(rulebook):
    assert not problems(CARDS)
    assert rulebook.game("icons").run("raid", dice=[["hit"]]).verdict == "1 [hit], then {T}"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('write: "{T}"', "write: [tap]", "bad-value"),
        ('write: "{T}"', 'write: ["{T}", "[credit]"]', "duplicate-id"),
        ('{glyph: "¢"}', "{name: credit}", "one-of"),
        ('{glyph: "¢"}', f"{{glyph: {'x' * 41}}}", "limit"),
        ('write: "{T}"', 'write: "{Q}"', "unknown-name"),
    ],
)
def test_a_mistake_in_a_symbol_is_named(edited, old, new, code):
    assert code in [each.code for each in problems(edited((old, new), game="icons"))]
