import math
import random
from itertools import permutations

import pytest
from shapely import Point, points

from engine.runtime.geometry import aimed, bearing, gap, in_area
from engine.runtime.run_state import EvaluationError, Run
from tests.engine.runtime.geometry import shaped
from tests.engine.runtime.geometry.boards import board, box, exact, point, scattered

TESTS = ("touches", "wholly_within", "centre_in")


def some_areas(chance):
    for angle in (20, 90, 180, 250, 360):
        x, y, facing, size = (exact(round(chance.uniform(2, most), 2)) for most in (10, 10, 360, 12))
        yield "circle", (x, y, size)
        yield "cone", (x, y, facing, size, angle)
        yield "line", (x, y, facing, size, exact(angle / 50))
        yield "arc", (x, y, facing, angle)


def test_what_is_in_an_area_or_in_terrain_is_what_shapely_finds():
    seen = set()
    for seed in range(6):
        chance = random.Random(seed)
        on = scattered(chance, models=7, side=12, size=8, shaped=True)
        bases = {id_: shaped.piece(on, id_) for id_ in on.pieces["model"]}
        for kind, area in [*some_areas(chance), *(("terrain", id_) for id_ in on.pieces["terrain"])]:
            drawn = shaped.piece(on, area) if kind == "terrain" else shaped.area(kind, *area)
            for id_, model in on.pieces["model"].items():
                found = tuple(in_area(Run(), on, "model", id_, kind, area, test) for test in TESTS)
                centre = Point(model["x"], model["y"])
                assert found == (drawn.intersects(bases[id_]), drawn.covers(bases[id_]), drawn.covers(centre))
                seen.add((kind, found))
    assert len(seen) == 5 * 4


@pytest.mark.parametrize("seed", range(4))
def test_the_gap_inside_an_arc_is_right_to_a_thousandth(seed):
    chance = random.Random(seed)
    on = scattered(chance, models=7, side=12, shaped=True)
    for arc in (area for kind, area in some_areas(chance) if kind == "arc"):
        for id_ in list(on.pieces["model"])[1:]:
            part = shaped.piece(on, id_) & shaped.area("arc", *arc)
            if part.is_empty:
                with pytest.raises(EvaluationError, match="nothing inside the arc"):
                    gap(Run(), on, "model", "m0", "model", id_, arc)
            else:
                expected = pytest.approx(part.distance(shaped.piece(on, "m0")), abs=0.0006)
                assert float(gap(Run(), on, "model", "m0", "model", id_, arc)) == expected


def test_a_base_is_further_away_inside_an_arc():
    on = board({"a": (0, 0), "b": (5, 6.2, 50.8)})
    assert gap(Run(), on, "model", "a", "model", "b") == exact(6.465)
    assert gap(Run(), on, "model", "a", "model", "b", (0, 0, 0, 90)) == exact(6.89)


@pytest.mark.parametrize(
    ("test", "kind", "just", "not_quite"),
    [
        ("touches", "circle", (5, 0, 6), (5, 0, 5.998)),
        ("wholly_within", "circle", (0, 0, 4), (0, 0, 3.998)),
        ("centre_in", "circle", (3, 4, 10), (3, 4, 9.998)),
        ("touches", "line", (-9, 2, 0, 20, 2), (-9, 2, 0, 20, 1.998)),
        ("touches", "line", (-9, 0, 0, 7, 0), (-9, 0, 0, 6.999, 0)),
        ("wholly_within", "line", (-2, 0, 0, 4, 2), (-2, 0, 0, 3.999, 2)),
        ("touches", "cone", (2, 0, 0, 8, 1), (2.001, 0, 0, 8, 1)),
        ("touches", "arc", (0, 1, 90, 180), (0, 1.001, 90, 180)),
        ("wholly_within", "arc", (2, 0, 180, 270), (1.998, 0, 180, 270)),
    ],
)
def test_an_area_includes_its_edge(test, kind, just, not_quite):
    on = board({"a": (0, 0, "101.6x50.8")})
    found = [
        in_area(Run(), on, "model", "a", kind, tuple(map(exact, each)), test) for each in (just, not_quite)
    ]
    assert found == [True, False]


def test_a_unit_touches_by_any_model_and_is_within_by_all():
    on = board(
        {"a": (1, 1), "b": (8, 1), "c": (1, 2)},
        {"wood": box(0, 0, 4, 4)},
        {"ab": "ab", "ac": "ac", "gone": ""},
    )
    found = {
        id_: [in_area(Run(), on, "unit", id_, "terrain", "wood", test) for test in TESTS[:2]]
        for id_ in on.pieces["unit"]
    }
    assert found == {"ab": [True, False], "ac": [True, True], "gone": [False, False]}


def test_bearings_are_those_of_atan2():
    chance = random.Random(0)
    for x, y in [
        (1, 0),
        (0, 1),
        (-1, 0),
        (0, -1),
        *(point(chance.uniform(-9, 9), chance.uniform(-9, 9)) for _ in range(200)),
    ]:
        expected = math.degrees(math.atan2(y, x)) % 360
        assert float(bearing(Run(), board(), (0, 0), (x, y))) == pytest.approx(expected, abs=0.00051)


def test_a_cone_starts_on_the_rim_of_its_model():
    on = board({"a": (1, 1, "101.6x50.8 rectangle")})
    assert aimed(Run(), on, "model", "a", (-4, -4)) == (0, 0, 225)
    assert aimed(Run(), on, "point", (1, 1), (1, 9)) == (1, 1, 90)
    with pytest.raises(EvaluationError, match="no direction"):
        aimed(Run(), on, "model", "a", (1, 1))


@pytest.mark.parametrize(
    ("kind", "area"),
    [("aura", ("a", -1)), ("circle", (0, 0, -1)), ("arc", (0, 0, 0, 361)), ("line", (0, 0, 0, 10**5, 1))],
)
def test_an_impossible_area_is_refused(kind, area):
    with pytest.raises(EvaluationError, match="angle must be from 0 to 360"):
        in_area(Run(), board({"a": (0, 0)}), "point", (0, 0), kind, area, "touches")


@pytest.mark.parametrize("seed", range(4))
def test_an_aura_holds_a_base_from_the_range_of_its_furthest_point(seed):
    on = scattered(random.Random(seed), models=5, side=12, shaped=True)
    for source, id_ in permutations(on.pieces["model"], 2):
        own, base = shaped.piece(on, source), shaped.piece(on, id_)
        centre = Point(on.pieces["model"][id_]["x"], on.pieces["model"][id_]["y"])
        furthest = max(own.distance(points(base.exterior.coords)))
        for test, inches in zip(TESTS, (own.distance(base), furthest, own.distance(centre)), strict=True):
            ranges = [exact(round(inches + more, 4)) for more in (0.0001, -0.001) if inches + more >= 0]
            found = [in_area(Run(), on, "model", id_, "aura", (source, each), test) for each in ranges]
            assert found == [True, False][: len(ranges)]


@pytest.mark.parametrize("base", [32, "120x92", "100x50 rectangle"])
def test_a_model_is_wholly_within_its_own_aura(base):
    assert in_area(Run(), board({"a": (1, 2, base, 30)}), "model", "a", "aura", ("a", 0), "wholly_within")
