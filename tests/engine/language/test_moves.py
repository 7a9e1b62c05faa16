"""A move that stops and pays, against a walk in small steps."""

import random
from fractions import Fraction

import engine

GAME = """
format: 1
title: Game
records:
  terrain: {toll: {type: int}, solid: {type: bool}}
"""
TOPIC = """
title: Topic
procedures:
  - id: walk
    title: Walk
    inputs: {board: {type: board}, inches: {type: number}}
    steps:
      - move: model('me')
        towards: point(x=99, y=0)
        distance: inches
        stops_at: {models: piece.side == 'blue', terrain: piece.solid}
        cost: piece.toll
        take: {gone: moved, spare: left}
    outputs: [gone, spare]
"""
STEP = Fraction(1, 24)


def walked(inches, bands, others):
    """Every base is 1" across and on the x axis, so it is in a band from half an inch before it."""
    at, last_clear = Fraction(0), (0, inches)
    while inches > 0:
        under = [each for each in bands if each["from"] - 0.5 < at + STEP / 2 < each["to"] + 0.5]
        touched = [each for each in others if abs(each["x"] - at - STEP / 2) < 1]
        if any(each["solid"] for each in under) or any(each["side"] == "blue" for each in touched):
            break
        toll = max([each["toll"] for each in under], default=1)
        step = min(STEP, inches / toll)
        at, inches = at + step, inches - step * toll
        if all(abs(Fraction(each["x"]) - at) >= 1 for each in others):
            last_clear = at, inches
    return last_clear


def test_it_ends_where_a_walk_in_small_steps_does(write_game):
    game, chance, ends = engine.load(write_game(TOPIC, GAME)).game("game"), random.Random(7), set()
    for _ in range(120):
        starts = [chance.randint(-2, 20) / 2 for _ in range(chance.randint(0, 5))]
        bands = [
            {
                "from": x,
                "to": x + chance.randint(1, 8) / 2,
                "toll": chance.randint(1, 4),
                "solid": chance.random() < 0.1,
            }
            for x in starts
        ]
        spots = chance.sample([1, 2.5, 3.5, 5, 7, 8], chance.randint(0, 3))
        others = [
            {"id": f"m{n}", "x": x, "side": chance.choice(["red"] * 3 + ["blue"])}
            for n, x in enumerate(spots)
        ]
        board = {
            "models": [
                {"y": 0, "base": 25.4, **each} for each in [{"id": "me", "side": "red", "x": 0}, *others]
            ],
            "terrain": [
                {
                    "id": f"t{n}",
                    "toll": each["toll"],
                    "solid": each["solid"],
                    "corners": [[each["from"], -2], [each["to"], -2], [each["to"], 2], [each["from"], 2]],
                }
                for n, each in enumerate(bands)
            ],
        }
        inches = chance.randint(0, 16)
        outputs = game.run("walk", {"board": board, "inches": inches}).outputs
        assert (outputs["gone"], outputs["spare"]) == walked(Fraction(inches), bands, others), board
        ends.add(outputs["gone"])
    assert len(ends) > 25
