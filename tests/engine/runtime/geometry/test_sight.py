import math
import random

import pytest

from engine.runtime.geometry import in_sight
from engine.runtime.replay.trace import Measurement
from engine.runtime.run_state import EvaluationError, Run
from tests.engine.runtime.geometry import reference
from tests.engine.runtime.geometry.boards import board, box, scattered, transformed

PAIR = {"a": (0, 0), "b": (10, 0)}


def sees(on, one="a", other="b"):
    there, back = (in_sight(Run(), on, "model", x, "model", y) for x, y in ((one, other), (other, one)))
    assert there == back
    return there


def past(*pieces, models=PAIR):
    return sees(board(models, {f"t{at}": corners for at, corners in enumerate(pieces)}))


def slit(x, low, high):
    return box(x, -5, x + 0.001, low), box(x, high, x + 0.001, 5)


def test_only_terrain_that_blocks_sight_does():
    wall = {"wall": box(4, -2, 5, 2)}
    assert not sees(board(PAIR, wall))
    assert sees(board(PAIR | {"crowd": (7, 0, 60)}, wall, clear=["wall"]))


def test_any_part_of_a_base_is_enough_and_a_line_may_graze():
    assert past(box(4, -2, 5, 0.499))
    assert past(box(4, -2, 5, 0.5))
    assert not past(box(4, -2, 5, 0.501))


def test_a_hairline_gap_is_seen_through_but_a_seam_is_not():
    assert past(*slit(5, 0.1234, 0.1235))
    assert not past(*slit(5, 0.1234, 0.1234))
    assert not past(box(4, -2, 5, 0), box(5, 0, 6, 2))
    assert not past([(4, -2), (6, -2), (6, 0.3), (4, 0.1)], [(4.5, 0.15), (5.5, 0.25), (5, 3)])


def test_several_gaps_must_line_up_with_each_other_and_with_both_bases():
    assert past(*slit(3, -0.1605, -0.1595), *slit(5, -0.0005, 0.0005), *slit(7, 0.1595, 0.1605))
    assert not past(*slit(3, -0.1605, -0.1595), *slit(5, 0.002, 0.003), *slit(7, 0.1595, 0.1605))
    assert not past(*slit(3, -0.3005, -0.2995), *slit(7, 0.2995, 0.3005))


def test_a_model_in_a_courtyard_sees_out_only_by_the_gate():
    yard = [
        (2, 0.2),
        (2, 2),
        (-2, 2),
        (-2, -2),
        (2, -2),
        (2, -0.2),
        (1, -0.2),
        (1, -1),
        (-1, -1),
        (-1, 1),
        (1, 1),
        (1, 0.2),
    ]
    assert past(yard)
    assert not past(yard, models={"a": (0, 0), "b": (0, 10)})


def test_terrain_behind_a_base_or_under_part_of_it_is_not_in_the_way():
    assert past(box(-3, -3, -0.5, 3), box(10.5, -3, 12, 3))
    assert past(box(-3, -3, 0.49, 3))
    assert not past(box(-3, -3, 0.51, 3))
    assert not past(box(0.5, -3, 1, 3))


def test_within_one_piece_only_touching_bases_see_each_other():
    assert not past(box(-20, -20, 20, 20))
    assert past(box(-20, -20, 20, 20), models={"a": (0, 0), "b": (1, 0)})


def test_a_unit_is_in_sight_if_any_of_its_models_on_the_board_is():
    def unit_seen(*off):
        on = board(PAIR | {"c": (10, 9)}, {"wall": box(4, -2, 5, 2)}, {"squad": ["b", "c"]}, off)
        return in_sight(Run(), on, "model", "a", "unit", "squad")

    assert (unit_seen(), unit_seen("c"), unit_seen("b", "c")) == (True, False, False)


@pytest.mark.parametrize(("terrain", "result"), [({}, True), ({"wall": box(4, -2, 5, 2)}, False)])
def test_the_line_noted_is_the_direct_one_if_it_is_clear_or_none_is(terrain, result):
    run = Run()
    run.measurements = []
    in_sight(run, board(PAIR, terrain), "model", "a", "model", "b")
    assert run.measurements == [Measurement("sight", ("a", "b"), (0.5, 0), (9.5, 0), result)]


def test_a_thicket_of_corners_is_paid_for():
    ring = [(round(5 + 0.6 * math.cos(at / 70), 4), round(0.6 * math.sin(at / 70), 4)) for at in range(439)]
    with pytest.raises(EvaluationError, match="units of work"):
        in_sight(Run(10_000), board(PAIR, {"tower": ring}), "model", "a", "model", "b")


@pytest.mark.slow
def test_sight_agrees_with_the_reference_either_way_round_and_anywhere():
    """A yes is held to the line that it offers, and a no to a fan of lines between the two rims."""
    answers = []
    for seed in range(150):
        on = scattered(random.Random(seed), models=2, pieces=7, side=8, size=1.3)
        run = Run()
        run.measurements = []
        seen = in_sight(run, on, "model", "m0", "model", "m1")
        assert seen == sees(transformed(on, lambda x, y: (300 - y, x - 77)), "m0", "m1")
        outlines = [reference.edges(on, id_) for id_ in on.pieces["terrain"]]
        one, other = reference.disc(on, "m0"), reference.disc(on, "m1")
        if seen:
            start, end = complex(*run.measurements[0].start), complex(*run.measurements[0].end)
            assert abs(start - one[0]) < one[1] + 0.001
            assert abs(end - other[0]) < other[1] + 0.001
            line = [start + (end - start) * at / 40 for at in range(41)]
            assert all(reference.to_outline(spot, each) > -0.001 for spot in line for each in outlines)
        else:
            fan = ((a, b) for a in reference.rim(*one, 30) for b in reference.rim(*other, 30))
            assert not any(reference.is_clear(a, b, outlines) for a, b in fan)
        answers.append(seen)
    assert 20 < sum(answers) < 130
