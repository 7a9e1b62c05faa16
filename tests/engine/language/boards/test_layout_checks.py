import math

import pytest

from engine import limits
from engine.language.boards.layout_checks import layout_problems
from tests.engine.runtime.geometry.boards import board, box


def found(*args, **more):
    return [fault[:3] for fault in layout_problems(board(*args, **more))]


@pytest.mark.parametrize("place", [(1, 0), (0.6, 0.8), (0.707, 0.707), (0.999, 0)])
def test_bases_may_touch(place):
    assert found({"a": (0, 0), "b": place}) == []


def test_an_overlap_names_both_models_and_the_room_that_they_need():
    [fault] = layout_problems(board({"a": (0, 0, 40), "b": (1.415, 0, 32)}))
    assert fault[:3] == ("model", "b", "overlapping-bases")
    assert fault.message == 'The bases of `b` and `a` overlap. Put their centres at least 1.417" apart.'


def test_a_model_may_stand_in_terrain_or_where_one_has_left_the_board():
    assert found({"a": (0, 0), "b": (0, 0)}, {"wood": box(-1, -1, 1, 1)}, off=["a"]) == []


@pytest.mark.parametrize(
    ("corners", "flaw"),
    [
        ([], "too few corners"),
        ([(0, 0), (1, 1), (0, 0)], "too few corners"),
        ([(0.1, 0.3), (0.2, 0.6), (0.7, 2.1)], "no area"),
        ([(0, 0), (1, 1), (1, 0), (0, 1)], "crosses"),
        ([(0, 0), (4, 0), (4, 4), (2, 0), (0, 4)], "touches"),
        ([(0, 0), (4, 0), (2, 0), (2, 2)], "touches"),
    ],
)
def test_a_broken_polygon_is_explained(corners, flaw):
    [fault] = layout_problems(board(terrain={"ruin": corners}))
    assert fault[:3] == ("terrain", "ruin", "broken-polygon")
    assert flaw in fault.message


@pytest.mark.parametrize(
    "corners",
    [
        [(0, 0), (1, 0), (0, 1)],
        [*box(0, 0, 1, 1), (0, 0)],
        [(0, 0), (0, 2), (1, 2), (1, 1), (2, 1), (2, 0), (1, 0)],
    ],
)
def test_a_polygon_may_be_concave_go_either_way_or_repeat_its_first_corner(corners):
    assert found(terrain={"ruin": corners}) == []


def test_each_limit_is_reported_at_the_piece_that_passes_it():
    crowd = {f"m{at}": (2 * at, 0) for at in range(limits.BOARD_MODELS + 1)}
    ring = [(math.cos(at / 80), math.sin(at / 80)) for at in range(limits.BOARD_CORNERS)]
    assert found(crowd) == [("model", f"m{limits.BOARD_MODELS}", "limit")]
    assert found(terrain={"ring": ring, "hut": box(0, 0, 1, 1)}) == [("terrain", "hut", "limit")]
    assert found({"lost": (0, -limits.BOARD_INCHES - 1)}) == [("model", "lost", "limit")]
    assert found({"ghost": (0, 0, 0)}) == [("model", "ghost", "limit")]
