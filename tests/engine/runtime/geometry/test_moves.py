import random
from fractions import Fraction

import pytest

from engine.language.boards.layout_checks import layout_problems
from engine.runtime.geometry import along, gap, models_met, moved, terrain_met
from engine.runtime.replay.trace import Measurement
from engine.runtime.run_state import EvaluationError, Run
from tests.engine.runtime.geometry import reference
from tests.engine.runtime.geometry.boards import board, box, exact, point, scattered, transformed

EAST = point(100, 0)
MOVER = {"a": (0, 0)}


def met(on, inches=10, towards=EAST, mover="a"):
    found = [
        each
        for measure in (models_met, terrain_met)
        for each in measure(Run(), on, mover, towards, exact(inches))
    ]
    return [(id_, float(enters), float(leaves)) for id_, enters, leaves in found]


def test_models_are_met_nearest_first_with_where_the_overlap_starts_and_stops():
    on = board(MOVER | {"far": (8, 0), "near": (3, 0.6), "behind": (-3, 0), "beyond": (12, 0)})
    assert met(on) == [("near", 2.2, 3.8), ("far", 7, 9)]
    assert met(on, -10) == [("behind", 2, 4)]


def test_a_tie_goes_by_id():
    assert [each[0] for each in met(board(MOVER | {"z": (3, 0.6), "b": (3, -0.6)}))] == ["b", "z"]


def test_touching_exactly_at_the_end_of_the_move_counts():
    on = board(MOVER | {"b": (4, 0)}, {"wall": box(3.5, -1, 5, 1)})
    assert met(on, 3) == [("b", 3, 5), ("wall", 3, 5.5)]
    assert met(on, 2.999) == []


def test_grazing_is_not_meeting():
    assert met(board(MOVER | {"b": (3, 1)}, {"wall": box(2, -3, 5, -0.5)})) == []
    assert len(met(board(MOVER | {"b": (3, 0.998)}, {"wall": box(2, -3, 5, -0.498)}))) == 2


@pytest.mark.parametrize("slack", ["0", "0.0004", "-0.0005"])
def test_what_it_touches_is_met_at_once_only_by_moving_into_it(slack):
    x = Fraction(slack)
    on = board(MOVER | {"b": (1 + x, 0)}, {"wall": box(x + exact(0.5), -5, 2, 5)})
    for towards in (EAST, point(1, 9)):
        assert [each[:2] for each in met(on, 1, towards)] == [("b", 0), ("wall", 0)]
    assert met(on, -1) == met(on, 9, point(0, 9)) == []


def test_what_it_overlaps_is_met_at_once_whichever_way_it_goes():
    on = board(MOVER | {"b": (-0.5, 0)}, {"wood": box(-9, -9, 20, 9)})
    assert met(on, 1) == [("b", 0, 0.5), ("wood", 0, 20.5)]


def test_a_concave_piece_is_met_once_for_each_stretch():
    def horseshoe(mouth):
        return {"u": [(2, -1), (3, -1), (3, 2), (3 + mouth, 2), (3 + mouth, -1), (9, -1), (9, 3), (2, 3)]}

    assert met(board(MOVER, horseshoe(3))) == [("u", 1.5, 3.5), ("u", 5.5, 9.5)]
    assert met(board(MOVER, horseshoe(0.8))) == [("u", 1.5, 9.5)]


def test_sliding_along_a_wall_meets_it_only_where_it_turns():
    corner = [(-2, 0.4996), (5, 0.4996), (5, -3), (6, -3), (6, 2), (-2, 2)]
    assert met(board(MOVER, {"wall": corner})) == [("wall", 4.5, 6.5)]


def test_a_model_off_the_board_is_never_met():
    assert met(board(MOVER | {"b": (3, 0)}, off=["b"])) == []


def test_a_move_towards_its_own_centre_goes_nowhere():
    third = Fraction(1, 3)
    on = board({"a": (third, 0), "b": (2, 0)}, {"wood": box(-3, -3, 3, 3)})
    assert along(Run(), on, "a", (third, 0), 5) == (third, 0)
    assert moved(Run(), on, "a", (third, 0), 5) == on
    assert met(on, 5, (third, 0)) == [("wood", 0, 0)]


def test_a_move_goes_exactly_that_far_and_is_noted():
    run = Run()
    run.measurements = []
    after = moved(run, board(MOVER), "a", point(30, 40), -2)
    assert after == board({"a": (-1.2, -1.6)})
    assert run.measurements == [Measurement("move", ("a",), (0, 0), (-1.2, -1.6), 2, shown=True)]
    assert along(run, board(MOVER), "a", point(1, 1), 1) == point(0.707107, 0.707107)


def test_a_move_off_the_edge_of_the_world_is_refused():
    with pytest.raises(EvaluationError, match="past the limit"):
        moved(Run(), board(MOVER), "a", EAST, 10**90)


@pytest.mark.parametrize("seed", range(25))
def test_stretches_are_where_the_reference_finds_an_overlap_anywhere_on_the_board(seed):
    on = scattered(random.Random(seed))
    found = met(on, 15, point(5, 5), "m0")
    assert found == met(transformed(on, lambda x, y: (x - 700, y + 41)), 15, point(-695, 46), "m0")
    start = reference.disc(on, "m0")[0]
    direction = (5 + 5j - start) / abs(5 + 5j - start)
    for other in [*on.pieces["model"], *on.pieces["terrain"]][1:]:
        stretches = [(enters, leaves) for id_, enters, leaves in found if id_ == other]
        for end in filter(None, (end for stretch in stretches for end in stretch)):
            assert abs(reference.depth(on, "m0", start + direction * end, other)) < 0.00051
        for gone in (tenths / 10 for tenths in range(150)):
            depth = reference.depth(on, "m0", start + direction * gone, other)
            if abs(depth) > 0.002:
                assert (depth > 0) == any(enters <= gone <= leaves for enters, leaves in stretches)


@pytest.mark.parametrize("seed", range(25))
def test_pushes_to_contact_end_touching_and_never_inside_anything(seed):
    chance = random.Random(seed)
    on = scattered(chance, models=7, size=1.5)
    things = [*on.pieces["model"], *on.pieces["terrain"]]

    def deepest(mover):
        centre = reference.disc(on, mover)[0]
        return max(reference.depth(on, mover, centre, other) for other in things if other != mover)

    free = [id_ for id_ in on.pieces["model"] if deepest(id_) < 0]
    for mover in chance.choices(free, k=40):
        towards = point(round(chance.uniform(3, 7), 2), round(chance.uniform(3, 7), 2))
        stops = [(exact(enters), id_) for id_, enters, _ in met(on, 6, towards, mover)]
        room, stopper = min(stops, default=(6, None))
        on = moved(Run(), on, mover, towards, room)
        assert deepest(mover) < 0.001002
        assert not list(layout_problems(on))
        if stopper:
            kind = "model" if stopper in on.pieces["model"] else "terrain"
            assert gap(Run(), on, "model", mover, kind, stopper) == 0
            assert moved(Run(), on, mover, towards, 0) == on
