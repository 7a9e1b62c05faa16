"""A picture shows the shapes, arcs and areas that decided a result, where they are on the table."""

import math
from pathlib import Path

import pytest
from shapely import Polygon

import engine
from tests.engine.views.test_explaining import drawn, said, wearing

CONFORMANCE = Path(__file__).parents[2] / "fixtures" / "conformance"


@pytest.fixture(scope="module")
def example():
    game = engine.load(CONFORMANCE).game("mechanisms")
    return lambda id_: drawn(game, game.proofs(id_)[0])


def in_inches(figure, name):
    """The polygons of that class. The first model has a 1" base, and stands at the origin."""
    first = wearing(figure, "board-base")[0]
    x, y = map(float, first.get("transform").removeprefix("translate(")[:-1].split())
    scale = 2 * float(first[0].get("r"))
    numbers = (list(map(float, each.get("points").split())) for each in wearing(figure, name))
    return [
        Polygon(((a - x) / scale, (y - b) / scale) for a, b in zip(each[::2], each[1::2], strict=True))
        for each in numbers
    ]


def test_the_cone_and_the_line_that_were_tested_are_each_drawn_once(example):
    cone, line = in_inches(example("a-cone-starts-at-the-rim").board, "board-area--used")
    assert cone.bounds == pytest.approx((0.5, -2.052, 6.5, 2.052), abs=0.15)
    assert line.bounds == pytest.approx((0.5, -0.5, 12.5, 0.5), abs=0.15)


def test_an_arc_is_drawn_as_the_model_was_turned_in_the_run(example):
    for id_, facing in (("further-inside-the-arc", 0), ("swivelled", 1.24)):
        [arc] = in_inches(example(id_).board, "board-area-edge--used")
        assert arc.centroid.y / arc.centroid.x == pytest.approx(facing, abs=0.01)


def test_a_template_is_drawn_and_said_to_hold_a_base(example):
    views = example("a-burst-over-every-corner")
    [burst] = in_inches(views.board, "board-area")
    assert burst.bounds == pytest.approx((5.764, -2.236, 10.236, 2.236), abs=0.15)
    assert "Lorry is wholly within Burst." in said(views.reasons)


def test_a_gap_inside_an_arc_is_drawn_when_the_verdict_speaks_of_it(example):
    labels = wearing(example("further-inside-the-arc").board, "board-label")
    assert "6.89″" in ["".join(each.itertext()) for each in labels]


def test_of_a_value_that_searches_only_the_one_area_that_it_keeps_testing_is_spoken_of():
    game = engine.load(CONFORMANCE).game("mechanisms")
    verdict = game.run("flame").trace[-1]
    assert [each.kind for each in verdict.measurements if each.shown] == ["cone"]


def test_an_aura_is_drawn_around_the_whole_base_and_named(example):
    views = example("beside-the-wagon")
    [aura] = in_inches(views.board, "board-area--used")
    assert aura.bounds == pytest.approx((-1, -5, 7, 5), abs=0.15)
    assert aura.area == pytest.approx(2 * 4 + 12 * 3 + 9 * math.pi, rel=0.02)
    assert "Drummer is wholly within the 3″ aura of wagon." in said(views.reasons)


def test_a_reason_says_whose_arc_it_is_and_which(example):
    assert "Dart does not touch the front arc of gunner." in said(example("one-in-each-arc").reasons)


MISSES = """
    title: Misses
    procedures:
      - id: fire
        title: Fire
        inputs: {board: {type: board}, who: {type: model, default: gun}}
        steps: [{set: {hit: "TEST"}}]
        outputs: [hit]
    examples:
      - id: nobody
        run: fire
        given:
          board:
            models:
              - {id: gun, side: red, x: 0, y: 0, base: 1"}
              - {id: far, side: blue, x: 30, y: 0, base: 1"}
              - {id: wide, side: blue, x: 0, y: 20, base: 1"}
              - {id: behind, side: blue, x: -4, y: 0, base: 1"}
              - {id: beside, side: blue, x: 5, y: 3.5, base: 1"}
              - {id: ahead, side: blue, x: 9.2, y: 0, base: 1"}
        expect: {hit: NONE}
"""


@pytest.mark.parametrize(
    ("area", "nearest"),
    [
        ("cone(who, model('far'), 8, 30)", ["Ahead", "Beside", "Behind"]),  # By 0.2", 1.7" and 4".
        ("circle(point(x=5, y=0), 3)", ["Beside", "Ahead", "Behind"]),  # By 1.5", 2.2" and 7".
        ("aura(who, 2)", ["Behind", "Beside", "Ahead"]),
    ],
)
@pytest.mark.parametrize(
    ("test", "none"),
    [
        ("[m for m in board.models if m != who and touches(m, AREA)]", "[]"),
        ("any(touches(m, AREA) for m in board.models if m != who)", "false"),
    ],
)
def test_an_area_that_hits_nobody_names_the_nearest_misses(write_game, area, nearest, test, none):
    topic = MISSES.replace("TEST", test.replace("AREA", area)).replace("NONE", none)
    rulebook = engine.load(write_game(topic))
    game = rulebook.game(*rulebook.games)
    reasons = said(drawn(game, game.proofs("nobody")[0]).reasons)
    assert [each.split()[0] for each in reasons if "does not touch" in each] == nearest


def test_a_label_stands_beside_small_terrain_and_not_on_it(write_game):
    crate = "terrain: [{id: crate, corners: [[20, 10], [22, 10], [22, 12], [20, 12]]}]\n            models:"
    topic = MISSES.replace("TEST", "who.x > 0").replace("NONE", "false").replace("models:", crate)
    rulebook = engine.load(write_game(topic))
    game = rulebook.game(*rulebook.games)
    board = drawn(game, game.proofs("nobody")[0]).board
    top = min(map(float, wearing(board, "board-terrain")[0].get("points").split()[1::2]))
    [label] = wearing(board, "board-label--terrain")
    assert float(label.get("y")) + float(label[0].get("dy")) < top
