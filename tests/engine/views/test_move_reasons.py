"""The reasons for a result name the terrain that a move paid for, and the piece that stopped it."""

import pytest

import engine
from tests.engine.views.test_explaining import drawn, said

TOPIC = """
    title: Topic
    rules:
      - {id: rushing, title: Rushing, text: t}
    procedures:
      - id: rush
        title: Rush
        inputs:
          board:
            type: board
            default:
              models: [{id: knight, side: red, x: 0, y: 0, base: 1"}]
              terrain:
                - {id: lawn, corners: [[1, -1], [2, -1], [2, 1]]}
                - {id: mire, corners: [[3, -1], [4, -1], [4, 1], [3, 1]]}
                - {id: fence, corners: [[6, -1], [7, -1], [7, 1], [6, 1]]}
          who: {type: model, default: knight}
          inches: {type: number, default: 12}
        steps:
          - rule: rushing
            move: who
            towards: ahead_of(who, 1)
            distance: inches
            stops_at: {terrain: piece.id == 'fence'}
            cost: 1.5 if piece.id == 'mire' else 1
            take: {went: moved}
          - set: {far: who.x > 9}
        outputs: [far]
    examples:
      - {id: long, run: rush, expect: {far: false}}
      - {id: middling, run: rush, given: {inches: 4}, expect: {far: false}}
      - {id: short, run: rush, given: {inches: 2.5}, expect: {far: false}}
"""
PAYS, STOPS = "Knight pays 1.5″ for each inch in mire.", "Knight stops at fence."


def reasons(write_game, id_, topic=TOPIC):
    game = engine.load(write_game(topic)).game("game")
    return said(drawn(game, game.proofs(id_)[0]).reasons)


@pytest.mark.parametrize(("id_", "expected"), [("long", [PAYS, STOPS]), ("middling", [PAYS]), ("short", [])])
def test_only_what_held_the_model_back_is_named(write_game, id_, expected):
    assert reasons(write_game, id_)[:-1] == expected


def test_the_words_of_the_rule_take_their_place(write_game):
    topic = TOPIC.replace("text: t}", "text: t, explains: [{value: went, say: It is held up.}]}")
    assert reasons(write_game, "long", topic)[:-1] == ["It is held up."]
