import random
from fractions import Fraction
from itertools import combinations

import pytest

from engine.runtime.geometry import gap
from engine.runtime.replay.trace import Measurement
from engine.runtime.run_state import EvaluationError, Run
from tests.engine.runtime.geometry import reference
from tests.engine.runtime.geometry.boards import board, box, exact, point, scattered, transformed


def between(on, one="a", other="b"):
    kinds = {id_: kind for kind, pieces in on.pieces.items() for id_ in pieces}
    return gap(Run(), on, kinds.get(one, "point"), one, kinds.get(other, "point"), other)


def test_one_and_two_inch_bases_with_centres_four_and_a_half_apart_are_exactly_three_apart():
    on = board({"a": (0, 0, 25.4), "b": (4.5, 0, 50.8)})
    assert between(on, "a", "b") == between(on, "b", "a") == 3
    assert type(between(on)) is int


@pytest.mark.parametrize(
    ("true_gap", "measured"), [("3", "3"), ("3.0004", "3"), ("3.0005", "3.001"), ("2.9995", "3"), ("0", "0")]
)
def test_a_length_rounds_half_up_wherever_and_at_whatever_angle_it_lies(true_gap, measured):
    chance = random.Random(1)
    apart = Fraction(true_gap) + 1
    for across, up, long in [(1, 0, 1), (3, 4, 5), (-5, 12, 13), (-15, -8, 17)] * 50:
        x, y = (Fraction(chance.randint(-9_000_000, 9_000_000), 1000) for _ in range(2))
        on = board({"a": (x, y), "b": (x + apart * across / long, y + apart * up / long)})
        assert between(on) == Fraction(measured)


def test_things_that_overlap_or_lie_inside_have_no_gap():
    terrain = {"wood": box(-9, -9, 9, 9), "hut": box(1, 1, 2, 2), "road": box(-20, 5, 20, 6)}
    on = board({"a": (0, 0), "b": (0.5, 0), "edge": (9.2, 0)}, terrain)
    for other in ("b", "a", "wood", point(0.1, 0.1), point(0, 0)):
        assert between(on, "a", other) == 0
    for other in ("hut", "road", "edge", point(3, 3)):
        assert between(on, "wood", other) == between(on, other, "wood") == 0


def test_terrain_is_measured_to_its_nearest_edge_or_corner():
    on = board({"a": (-3, -4), "b": (1, -2)}, {"hut": box(0, 0, 2, 2), "shed": box(5, 6, 7, 8)})
    assert between(on, "a", "hut") == exact(4.5)
    assert between(on, "b", "hut") == exact(1.5)
    assert between(on, "hut", "shed") == 5
    assert between(on, point(0, 0), point(3, 4)) == 5


def test_walls_in_one_slanting_line_are_not_taken_to_cross():
    walls = {"one": [(0.1, 0.3), (0.2, 0.6), (-1, 1)], "other": [(0.5, 1.5), (0.9, 2.7), (-1, 9)]}
    assert between(board(terrain=walls), "one", "other") == exact(0.949)  # The root of 0.3² + 0.9².


def test_a_unit_is_as_near_as_its_nearest_model_on_the_board():
    models = {"a": (0, 0), "near": (2, 0), "far": (5, 0)}
    assert between(board(models, units={"b": ["far", "near"]})) == 1
    thinned = board(models, units={"b": ["far", "near"]}, off=["near"])
    assert between(thinned) == 4
    assert between(thinned, "a", "near") == 1


def test_a_unit_with_nobody_left_is_refused():
    with pytest.raises(EvaluationError, match="`b` has no model on the board"):
        between(board({"a": (0, 0), "gone": (2, 0)}, units={"b": ["gone"]}, off=["gone"]))


def test_what_doubles_cannot_measure_is_refused():
    with pytest.raises(EvaluationError, match="past the limit"):
        between(board({"a": (0, 0)}), "a", (10**50, 0))
    with pytest.raises(EvaluationError, match="more than 0 mm"):
        between(board({"a": (0, 0), "b": (3, 0, 0)}))


def test_the_line_noted_joins_the_nearest_edges():
    run = Run()
    run.measurements = []
    gap(run, board({"a": (0, 0), "b": (3.4, 0)}), "model", "a", "model", "b")
    assert run.measurements == [Measurement("gap", ("a", "b"), (0.5, 0), (2.9, 0), "12/5")]


@pytest.mark.parametrize("seed", range(15))
def test_gaps_agree_with_the_reference_either_way_round_and_anywhere(seed):
    on = scattered(random.Random(seed))
    shifted = transformed(on, lambda x, y: (y + exact(812.377), 33 - x))
    for one, other in combinations([*on.pieces["model"], *on.pieces["terrain"]], 2):
        measured = between(on, one, other)
        assert measured == between(on, other, one) == between(shifted, one, other)
        if one in on.pieces["model"]:
            true = -reference.depth(on, one, reference.disc(on, one)[0], other)
        else:
            ours, theirs = reference.edges(on, one), reference.edges(on, other)
            corners = [reference.to_outline(a, b) for x, b in ((ours, theirs), (theirs, ours)) for a, _ in x]
            true = 0 if any(reference.crosses(*a, *b) for a in ours for b in theirs) else min(corners)
        assert abs(measured - max(0, true)) <= 0.0005001
