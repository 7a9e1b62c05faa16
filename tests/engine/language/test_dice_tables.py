"""Tables with a column that mixes whole numbers and dice."""

import pytest

import engine

ROWS = "{a: {reach: 24, harm: 1}, b: {reach: 12, harm: D6}}"
LISTED = "[{reach: 24, harm: 1}, {reach: 12, harm: D6}]"
TOPIC = """
title: T
rules: [{id: arms, title: Arms, text: Words., tables: {arms: TABLE}}]
procedures:
  - id: main
    title: Main
    inputs:
      row: {type: choice, of: [a, b], default: b}
      column: {type: choice, of: [reach, harm], default: reach}
    steps: [{set: {x: "READ"}}]
    outputs: [x]
"""


def result(write_game, table, read):
    game = engine.load(write_game(TOPIC.replace("TABLE", table).replace("READ", read))).game("game")
    return game.run("main", {}).outputs["x"]


@pytest.mark.parametrize(
    ("table", "read", "expected"),
    [
        (ROWS, "arms.a.harm", 1),
        (ROWS, "arms.a.harm + arms.b.reach", 13),
        (ROWS, "arms.a.harm == 1", True),
        (ROWS, "arms.a[column]", 24),
        (ROWS, "arms.b.harm", "D6"),
        (LISTED, "arms[0].harm * 2", 2),
        (f"{{old: {ROWS}}}", "arms.old.a.harm", 1),
    ],
)
def test_a_row_named_outright_reads_as_in_the_first_release(table, read, expected, write_game):
    assert result(write_game, table, read) == expected


@pytest.mark.parametrize(
    ("table", "read", "expected"),
    [
        (ROWS, "arms[row].reach + 1", 13),
        (ROWS, "arms[row].harm + 2", "D6+2"),
        (LISTED, "sum(each.reach for each in arms)", 36),
        ("{a: D3, b: 2D6+1}", "arms[row] - 1", "2D6"),
    ],
)
def test_a_row_can_be_looked_up_and_its_dice_added_to(table, read, expected, write_game):
    assert result(write_game, table, read) == expected
