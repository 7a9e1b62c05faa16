"""A slip in a wargame draws one error, which says what to write."""

import pytest

import ruleproof

TOPIC = """
    title: Topic
    presets:
      - id: field
        title: Field
        for: board
        given: {models: [{id: tank, side: red, x: 0, y: 0, base: 32, facing: 90}]}
    procedures:
      - id: drive
        title: Drive
        inputs:
          board: {type: board, default: field}
          who: {type: model, default: tank}
          blast: {type: circle, default: {x: 9, y: 0, diameter: 2.5}}
        steps:
          - {move: who, towards: "point(x=9, y=0)", distance: 1}
          - set: {seen: "touches(who, front_arc(who))", hit: "touches(who, blast)"}
        outputs: [seen, hit]
    examples:
      - {id: one, run: drive, expect: {hit: false}}
"""


def errors(write_game, old, new, *game):
    assert old in TOPIC
    found = ruleproof.check(write_game(TOPIC.replace(old, new), *game)).problems
    return [each.message for each in found if each.severity == "error"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("facing: 90", "facing: north", "`facing` must be a number"),
        ("default: field", "default: feild", "Did you mean `field`?"),
        ("front_arc(who)", "flank_arc(who)", "Test `left_arc(model)` and `right_arc(model)`"),
        ("front_arc(who)", "front_arc", "Write it as `front_arc(model, angle)`."),
        ("touches(who, blast)", "wholly_within(who, who, 6)", "`wholly_within(a, aura(b, 6))`"),
        (
            "touches(who, blast)",
            "touches(who, aura(who.unit, 6))",
            "`aura` takes a model; `who.unit` is a unit",
        ),
        ("touches(who, blast)", "touches(who, aura(who, -6))", "The range is `-6`"),
        ("hit: false", '"touches(who, aura(before.who, 1))": true', "could mean either board"),
        ("hit: false", '"touches(before.who, aura(who, 1))": true', "mixes two boards"),
        ("type: circle", "type: blast", "Did you mean `circle`?"),
        ("hit: false", "hit: true", "given {who: tank, blast: {x: 9, y: 0, diameter: 2.5}}"),
    ],
)
def test_one_slip_is_one_error(write_game, old, new, words):
    [message] = errors(write_game, old, new)
    assert words in message


@pytest.mark.parametrize("board", ["", "board: {type: board, default: field}"])
def test_a_bad_field_of_a_model_does_not_lose_the_board(write_game, board):
    game = "format: 1\ntitle: Game\nrecords: {model: {wounds: {type: itn}}}"
    [message] = errors(write_game, "board: {type: board, default: field}", board, game)
    assert "no type `itn`" in message


def test_a_bare_kind_of_terrain_is_shown_as_a_condition(write_game):
    game = "format: 1\ntitle: Game\nrecords: {terrain: {going: {type: choice, of: [wall, mud]}}}"
    [message] = errors(write_game, "distance: 1", "distance: 1, stops_at: {terrain: wall}", game)
    assert "write `piece.going == 'wall'`" in message
