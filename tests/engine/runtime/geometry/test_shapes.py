"""Ovals, rectangles and hulls, held to Shapely."""

import random
from itertools import combinations, permutations, product

import pytest
import shapely
from shapely import LineString, Point, affinity

from engine.language.boards.bases import SWOLLEN
from engine.language.boards.layout_checks import layout_problems
from engine.runtime.geometry import gap, in_sight, models_met, terrain_met
from engine.runtime.run_state import Run
from tests.engine.runtime.geometry import shaped
from tests.engine.runtime.geometry.boards import SHAPES, board, box, exact, point, scattered

TANK = "101.6x50.8 rectangle"


def things(on):
    return [(kind, id_) for kind in ("model", "terrain") for id_ in on.pieces[kind]]


@pytest.mark.parametrize("seed", range(8))
def test_gaps_are_right_to_a_thousandth(seed):
    on = scattered(random.Random(seed), models=7, side=14, shaped=True)
    drawn = {id_: shaped.piece(on, id_) for _, id_ in things(on)}
    for one, other in permutations(things(on), 2):
        expected = drawn[one[1]].distance(drawn[other[1]])
        assert float(gap(Run(), on, *one, *other)) == pytest.approx(expected, abs=0.00055)


@pytest.mark.parametrize("one", SHAPES)
def test_every_pair_of_shapes_has_the_gap_contact_and_sight_that_shapely_finds(one):
    chance = random.Random(str(one))
    for other in SHAPES:
        y, facings = (
            round(chance.uniform(-1, 1), 3),
            [chance.choice((0, 90, chance.randrange(360))) for _ in "ab"],
        )
        models = {"a": (0, 0, one, facings[0]), "b": (12, y, other, facings[1])}
        on = board(models)
        a, b = (shaped.piece(on, id_) for id_ in models)
        assert float(gap(Run(), on, "model", "a", "model", "b")) == pytest.approx(a.distance(b), abs=0.00055)

        [(_, enters, leaves)] = models_met(Run(), on, "a", point(12, y), 30)
        way = complex(12, y) / abs(complex(12, y))
        probes = (enters - 0.001, enters + 0.001, leaves - 0.001, leaves + 0.001)
        moved = (affinity.translate(a, inches * way.real, inches * way.imag) for inches in probes)
        assert [each.intersects(b) for each in moved] == [False, True, True, False]

        # The line over the top of both bases is the last to clear a wall that rises between them.
        top = (a | b).convex_hull & shapely.box(6, -20, 6.5, 20)
        height = min(max(y for x, y in top.exterior.coords if x == side) for side in (6, 6.5))
        walled = (
            board(models, {"wall": box(6, -20, 6.5, round(height + more, 5))}) for more in (-0.001, 0.001)
        )
        assert [in_sight(Run(), each, "model", "a", "model", "b") for each in walled] == [True, False]


def test_every_pair_of_shapes_overlaps_when_shapely_says_so():
    chance, seen = random.Random(0), set()
    for one, other in product(SHAPES, repeat=2):
        far = round(chance.uniform(0, 4), 3)
        on = board({"a": (0, 0, one, chance.randrange(360)), "b": (far, 0.5, other, chance.randrange(360))})
        expected = shaped.piece(on, "a").buffer(-0.001).intersects(shaped.piece(on, "b"))
        assert bool(list(layout_problems(on))) == expected
        seen.add(expected)
    assert seen == {True, False}


@pytest.mark.parametrize("base", ["101.6x50.8", TANK])
@pytest.mark.parametrize(("y", "overlaps"), [(2, False), (1.9991, False), (1.9988, True), (0, True)])
def test_an_overlap_of_a_thousandth_is_touching(base, y, overlaps):
    assert bool(list(layout_problems(board({"a": (0, 0, base), "b": (0, y, TANK)})))) == overlaps


@pytest.mark.parametrize("seed", range(8))
def test_a_move_enters_and_leaves_within_a_thousandth_of_where_shapely_does(seed):
    on, count = scattered(random.Random(seed), models=5, side=12, shaped=True), 0
    drawn = {id_: shaped.piece(on, id_) for _, id_ in things(on)}
    for mover, model in on.pieces["model"].items():
        way = complex(6 - model["x"], 6 - model["y"])
        way /= abs(way)
        met = models_met(Run(), on, mover, (6, 6), 30) + terrain_met(Run(), on, mover, (6, 6), 30)
        path = shaped.swept(drawn[mover].buffer(-0.0015), 30 * way.real, 30 * way.imag)
        assert {each[0] for each in met} == {
            id_ for id_ in drawn if id_ != mover and path.intersects(drawn[id_])
        }
        for id_, enters, leaves in met:
            probes = {
                leaves - 0.001: True,
                leaves + 0.001: False,
                enters + 0.001: True,
                enters - 0.001: False,
            }
            for inches, overlaps in probes.items():
                there = affinity.translate(drawn[mover], inches * way.real, inches * way.imag)
                assert inches < 0 or there.intersects(drawn[id_]) == overlaps
                count += 1
    assert count


def test_a_rectangle_slides_along_a_wall_and_past_a_neighbour_until_it_meets_something():
    on = board(
        {"tank": (0, 0, TANK), "beside": (3, -2, TANK), "ahead": (9, 0, "101.6x50.8", 90)},
        {"wall": box(-5, 1, 20, 2)},
    )
    assert terrain_met(Run(), on, "tank", (1, 0), 20) == ()
    assert models_met(Run(), on, "tank", (1, 0), 20) == (("ahead", 6, 12),)


def test_coming_within_range_rounds_the_corners_of_a_rectangle():
    on = board({"tank": (0, 0, TANK), "other": (10, 5, TANK)}).changed("model", "tank", **{SWOLLEN: 5})
    assert models_met(Run(), on, "tank", (1, 0), 20) == (("other", 2, 18),)  # 3, 4, 5


@pytest.mark.slow
def test_sight_is_a_clear_line_and_is_found_wherever_sampling_finds_one():
    answers = []
    for seed in range(10):
        on = scattered(random.Random(seed), models=5, pieces=8, side=13, size=2.6, shaped=True)
        terrain = shapely.union_all([shaped.piece(on, id_) for id_ in on.pieces["terrain"]])
        for a, b in combinations(on.pieces["model"], 2):
            run = Run()
            run.measurements = []
            answers.append(in_sight(run, on, "model", a, "model", b))
            assert in_sight(Run(), on, "model", b, "model", a) == answers[-1]
            one, other, (line,) = shaped.piece(on, a), shaped.piece(on, b), run.measurements
            walls = terrain - one - other
            if answers[-1]:
                assert max(one.distance(Point(line.start)), other.distance(Point(line.end))) < 0.001
                assert not walls.buffer(-0.001).intersects(LineString([line.start, line.end]))
            else:
                shapely.prepare(walls)
                lines = shapely.linestrings(list(product(shaped.rim(one, 40), shaped.rim(other, 40))))
                assert shapely.intersects(walls, lines).all()
    assert 15 < answers.count(False) < 85


def test_long_bases_see_each_other_by_a_line_that_runs_against_the_one_between_their_centres():
    models = {"a": (0, 0, "254x25.4 rectangle"), "b": (6, 2, "254x25.4 rectangle")}
    slit = {
        "left": [(-9, 0.6), (4, 0.6), (3, 1.4), (-9, 1.4)],
        "right": [(4.1, 0.6), (15, 0.6), (15, 1.4), (3.1, 1.4)],
    }
    assert in_sight(Run(), board(models, slit), "model", "a", "model", "b")
    assert not in_sight(Run(), board(models, {"wall": box(-9, 0.6, 15, 1.4)}), "model", "a", "model", "b")


def test_an_oval_is_as_long_as_its_first_number_along_its_facing():
    for facing, inches in ((0, 8), (90, 9), (180, 8), (-90, 9)):
        on = board({"a": (0, 0, "101.6x50.8", facing)})
        assert gap(Run(), on, "model", "a", "point", point(10, 0)) == exact(inches)
