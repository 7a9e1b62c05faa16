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
