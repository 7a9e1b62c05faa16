"""State, queues, moves and `nearest`: what an editor is told, and what a reader is shown."""

import re
import shutil

import pytest

import engine
from engine import views
from engine.language.wording import describe_logic, output_words
from engine.verify.coverage.mutants import MutationTester
from engine.verify.impact import compare

GAME = """
format: 1
title: Game
records:
  shot: {kind: {type: choice, of: [aimed, snap-shot]}, power: {type: int, default: 1}}
"""
TOPIC = """\
title: Topic
procedures:
  - id: turn
    title: Turn
    inputs:
      board:
        type: board
        default:
          models:
            - {id: me, side: red, x: 0, y: 0, base: 1"}
            - {id: you, side: blue, x: 9, y: 0, base: 1"}
          terrain: [{id: bog, corners: [[1.5, -1], [3, -1], [3, 1], [1.5, 1]]}]
      me: {type: model, default: me}
    state:
      phase: {type: choice, of: [moving, all-out], start: moving, label: Phase, labels: {all-out: All out!}}
      shots: {type: list, items: {type: shot}, start: [], label: Shots to fire}
      spare: {type: number, unit: inches, label: Movement left}
      fired: {type: int, start: 0}
    steps:
      - set: {foe: "nearest(me, [each for each in board.models if each != me])"}
      - move: me
        towards: foe
        distance: 6
        at_most: 2
        stops_at: {models: true, terrain: piece.blocks_sight}
        cost: 2
        take: {spare: left}
      - set: {phase: all-out}
      - {queue: shots, with: {kind: snap-shot}}
      - resolve: shots
        steps: [{set: {fired: fired + power}}]
    outputs: [fired]
examples:
  - {id: once, run: turn, expect: {fired: 1}}
"""


@pytest.fixture
def game(write_game):
    return engine.load(write_game(TOPIC, GAME)).game("game")


@pytest.mark.parametrize(
    ("good", "bad", "code", "says"),
    [
        ("start: moving", "start: movng", "not-an-option", "Did you mean `moving`?"),
        ("{phase: all-out}", "{phase: al-out}", "not-an-option", "Did you mean `all-out`?"),
        ("{phase: all-out}", "{phase: \"'moving' if spare > 9 else 'out'\"}", "not-an-option", "`out`"),
        ("{phase: all-out}", "{phase: moving if spare > 9 else out}", "not-an-option", "`out`"),
        ("{phase: all-out}", "{phase: all out}", "not-an-option", "Did you mean `all-out`?"),
        ("{phase: all-out}", "{phaze: all-out}", "unknown-name", "Did you mean `phase`?"),
        ("kind: snap-shot}", "kind: snapshot}", "not-an-option", "Did you mean `snap-shot`?"),
        ("int, start: 0", "int, start: []", "type", "`fired` must be a whole number"),
        ("int, start: 0", "int, default: 0", "unknown-key", "Did you mean `start`?"),
        ("int, start: 0", "int, start: spare", "unset", "`spare` may be unset"),
        ("int, start: 0", "board", "bad-input", "Make it an input"),
        ("fired: {type: int", "me: {type: int", "name-clash", "already an input"),
        ("fired + power", "fired + power / 2", "not-whole", "`fired` is 0.5"),
        ("queue: shots", "queue: shot", "unknown-name", "Did you mean `shots`?"),
        ("resolve: shots", "resolve: fired", "type", "a queue is a list of records"),
        ("with: {kind: snap-shot}", "with: {power: 2}", "missing-input", "Record `shot` needs `kind`"),
        ("kind: snap-shot}", "kind: aimed, powr: 2}", "unknown-input", "Did you mean `power`?"),
        ("{spare: left}", "{spare: lef}", "unknown-output", "Did you mean `left`?"),
        ("cost: 2", "cost: 0.5", "out-of-range", "must be at least 1"),
        ("at_most: 2", "at_most: -2", "out-of-range", "must be at least 0"),
        ("{models: true, terrain: piece.blocks_sight}", "{}", "missing-key", "needs `models` or `terrain`"),
        ("{models: true, terrain: piece.blocks_sight}", "true", "wrong-shape", "{models: true"),
        ("terrain: piece.blocks_sight", "terrain: piece.base > 1", "unknown-field", "has no `base`"),
        ("nearest(me, [each for", "nearest(me, [each.x for", "type", "measures between pieces or points"),
        ("each != me]", "each.x > 99]", "empty-list", "default="),
        ("outputs: [fired]", "instead: {tern: turn}\n    outputs: [fired]", "unknown-procedure", "`turn`"),
        ("outputs: [fired]", "instead: {turn: turn}\n    outputs: [fired]", "unused-logic", "Take it out"),
    ],
)
def test_a_slip_is_told_at_its_line(write_game, good, bad, code, says):
    line = TOPIC[: TOPIC.index(good)].count("\n") + 1
    first = engine.check(write_game(TOPIC.replace(good, bad, 1), GAME)).problems[0]
    assert (first.code, first.place.line) == (code, line), first
    assert says in first.message


def test_names_that_hide_built_ins_do_not_break_a_move(write_game):
    hiding = TOPIC.replace("      fired: {", "      min: {type: int, start: 1}\n      fired: {")
    assert engine.check(write_game(hiding, GAME)).ok


def test_the_logic_is_outlined_in_sentences(game):
    assert ["  " * each.depth + each.words for each in describe_logic(game.entries["turn"], str)] == [
        "At the start:",
        "  Phase is moving.",
        "  Shots is nothing.",
        "  Fired is 0.",
        "Foe becomes the nearest to me of (each each in board’s models where each is not me).",
        "Move me straight towards foe, by 6; it stops against a model; "
        "it stops against a piece of terrain, if piece’s blocks sight; it cannot end on another base; "
        "each inch in a piece of terrain uses up 2; it goes no further than 2.",
        "Phase becomes all-out.",
        "One more joins shots, with kind being snap-shot.",
        "Take each of shots in turn, until none is left:",
        "  Fired becomes fired + power.",
    ]


def test_the_working_speaks_in_labels_and_units(game):
    [proof] = game.proofs("once")
    link = views.RuleLink("", "", "")
    html = views.example_html(
        game.describe("turn"), proof.given, proof.replay, lambda _: link, game.javascript("turn")
    )
    chips = re.findall(r'rp-value">(.*?) <b>(.*?)</b>', html.steps)
    assert {("distance", "2″"), ("Movement left", "3″"), ("Phase", "All out!")} <= set(chips)
    assert ("Shots to fire", "snap-shot") in chips
    assert ("Phase", "moving") not in chips


def test_an_output_takes_the_labels_and_unit_of_its_state(write_game):
    topic = TOPIC.replace("outputs: [fired]", "outputs: [fired, phase, spare]")
    fired, phase, spare = engine.load(write_game(topic, GAME)).game("game").describe("turn")["outputs"]
    shown = output_words(fired, 1), output_words(phase, "all-out"), output_words(spare, "5/2")
    assert shown == ("1", "All out!", "2.5″")


def test_coverage_alters_each_part(write_game):
    tester = MutationTester(engine.load(write_game(TOPIC, GAME)).provers["game"])
    words = " / ".join(each.words for each in tester.mutants)
    for change in (
        "`moving` becomes `all-out` (under `phase`)",
        "`0` becomes `1` (under `fired`)",
        "`nearest` becomes `furthest`",
        "`cost` is dropped",
        "`at_most` is dropped",
        "the move never stops at terrain",
        "the step `queue: shots` is dropped",
        "the step `queue: shots` swaps places with the step `resolve: shots`",
    ):
        assert change in words


def test_diff_follows_a_starting_value_to_the_ruling_that_it_flips(write_game, tmp_path):
    old = shutil.copytree(write_game(TOPIC, GAME), tmp_path / "old")
    new = write_game(TOPIC.replace("start: 0", "start: 1"), GAME)
    impact = compare(engine.load(old).provers, engine.load(new).provers, (None, None), lambda *_: None)
    [(change, _)] = impact.amendments
    assert [(each.name, each.before, each.after) for each in change.parts] == [
        ("state: fired: start", "0", "1")
    ]
    assert impact.flipped == ["game/once"]
