"""A game may declare its sides, and may say that two inputs cannot name one piece."""

import pytest

import ruleproof

DECLARED = "format: 1\ntitle: Game\nrecords:\n  unit:\n    side: {type: choice, of: [red, blue]}\n"
TOPIC = """
    title: Topic
    procedures:
      - id: ask
        title: Ask
        inputs:
          board: {type: board}
          who: {type: model}
        steps: [{set: {ours: "TEST"}}]
        outputs: [ours]
    examples:
      - id: one
        run: ask
        given: {who: a, board: {models: [{id: a, side: SIDE, x: 0, y: 0, base: 30}]}}
        expect: {ours: true}
"""


def problems(content):
    return [(each.code, each.place.line, each.message) for each in ruleproof.check(content).problems]


@pytest.mark.parametrize(
    ("test", "side", "line"),
    [
        ("who.side != 'bleu'", "red", 9),
        ("who.unit.side != 'bleu'", "red", 9),
        ("who.side in ['red', 'bleu']", "red", 9),
        ("all('bleu' != each.side for each in board.units)", "red", 9),
        ("who.side != 'red'", "Blue", 14),
    ],
)
def test_a_mistyped_side_is_caught_once_the_sides_are_declared(write_game, test, side, line):
    topic = TOPIC.replace("TEST", test).replace("SIDE", side)
    assert problems(write_game(topic)) == []
    [(code, at, message)] = problems(write_game(topic, DECLARED))
    assert (code, at) == ("not-an-option", line)
    assert "Did you mean `blue`?" in message


def test_declared_sides_compare_as_before(write_game):
    topic = TOPIC.replace("TEST", "who.side == who.unit.side == 'blue'").replace("SIDE", "blue")
    assert problems(write_game(topic, DECLARED)) == []


def test_a_program_may_still_name_sides_of_its_own(write_game):
    topic = TOPIC.replace("TEST", "who.side == 'blue'").replace("SIDE", "blue")
    game = ruleproof.load(write_game(topic, DECLARED)).game("game")

    def run(side):
        board = {"models": [{"id": "a", "side": side, "x": 0, "y": 0, "base": 30}]}
        return game.run("ask", {"who": "a", "board": board}).outputs

    assert run("pirates") == {"ours": False}
    with pytest.raises(ruleproof.RuleproofError, match="Did you mean `blue`"):
        run("Blue")


def test_sides_must_be_a_choice(write_game):
    game = DECLARED.replace("choice, of: [red, blue]", "int")
    [(code, line, message)] = problems(write_game("title: Topic", game))
    assert (code, line) == ("bad-input", 5)
    assert "type: choice" in message


PUSH = """
    title: Topic
    procedures:
      - id: push
        title: Push
        inputs:
          board: {type: board, default: pair}
          pusher: {type: model, default: a}
          pushed: {type: model, default: b, other_than: OTHER}
        steps: [{set: {apart: 'pusher != pushed'}}]
        outputs: [apart]
    examples:
      - {id: one, run: push, given: {pushed: WHO}, expect: {apart: true}}
    presets:
      - id: pair
        title: Pair
        for: board
        given: {models: [{id: a, side: r, x: 0, y: 0, base: 30}, {id: b, side: r, x: 3, y: 0, base: 30}]}
"""


@pytest.mark.parametrize(
    ("other", "who", "found"),
    [
        ("pusher", "b", []),
        ("pusher", "a", [("bad-value", 13)]),
        ("pushr", "b", [("bad-input", 9)]),
        ("pushed", "b", [("bad-input", 9)]),
        ("board", "b", [("bad-input", 9)]),
    ],
)
def test_a_model_cannot_push_itself(write_game, other, who, found):
    content = write_game(PUSH.replace("OTHER", other).replace("WHO", who))
    assert [each[:2] for each in problems(content)] == found
