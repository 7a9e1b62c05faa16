"""A base is read as people write it, and one that cannot be measured is refused where it stands."""

import math

import pytest

import ruleproof

TOPIC = """
    title: Topic
    procedures:
      - id: measure
        title: Measure
        inputs: {board: {type: board}, who: {type: model, default: a}}
        steps: [{set: {inches: "gap(who, point(x=10, y=0))"}}]
        outputs: [inches]
    examples:
      - id: one
        run: measure
        given: {board: {models: [{id: a, side: red, x: 0, y: 0, base: BASE}]}}
        expect: {inches: 8}
"""
RING = [[round(50 * math.cos(at / 5.3), 2), round(50 * math.sin(at / 5.3), 2)] for at in range(33)]
SPELLINGS = [
    ("101.6x50.8", "101.6x50.8"),
    ("101.6 X 50.8 mm", "101.6x50.8"),
    ("10.16cm × 5cm oval", "101.6x50"),
    ('4"x2.125" Rectangle', "101.6x53.975 rectangle"),
    ("4in x 2 inches", "101.6x50.8"),
    ([[50.8, 0], [-9, 20], [-9, -20], [50.8, 0]], "hull (50.8, 0) (-9, 20) (-9, -20) (50.8, 0)"),
    ([['2"', 0], ['-1"', '-1"'], ['-1"', '1"']], "hull (50.8, 0) (-25.4, -25.4) (-25.4, 25.4)"),
]
FAULTS = [
    ("120x0", "out-of-range", "from 1 to 1,000 mm"),
    ("-5x5", "out-of-range", "from 1 to 1,000 mm"),
    ('40"x2"', "out-of-range", "from 1 to 1,000 mm"),
    ('4x2"', "bad-value", "the same unit"),
    ('4x2" rectangle', "bad-value", 'the same unit, as in `4.5"x3" rectangle`'),
    ([['2"', 0], [-1, 1], [-1, -1]], "bad-value", 'the same unit, as in `[[2", 0]'),
    ("50 square", "bad-value", "`50x50 rectangle` for a square"),
    ("120 by 92", "bad-value", "`120x92` for an oval"),
    ("120x92x3", "bad-value", "`120x92` for an oval"),
    ([120, 92], "bad-value", "`120x92` for an oval"),
    ([], "broken-polygon", "three or more corners"),
    ([[-50, 0], [0, 0], [50, 0]], "broken-polygon", "in one line"),
    ([[50, 0], [10, 10.5], [0, 50], [-50, 0], [0, -50]], "broken-polygon", "the corner (10, 10.5)"),
    ([[50, 50], [-50, -50], [50, -50], [-50, 50]], "broken-polygon", "cross itself"),
    ([[50, 0], [-40, 29], [15, -48], [15, 48], [-40, -29]], "broken-polygon", "cross itself"),
    ([[0, 0], [100, 0], [100, 50], [0, 50]], "broken-polygon", "surround (0, 0)"),
    (RING, "limit", "limit of 32 corners"),
]


def problems(write_game, topic):
    return [each for each in ruleproof.check(write_game(topic)).problems if not each.advisory]


@pytest.mark.parametrize("base", [base for base, _ in SPELLINGS], ids=str)
def test_each_spelling_reaches_two_inches_ahead(write_game, base):
    assert problems(write_game, TOPIC.replace("BASE", str(base))) == []


@pytest.mark.parametrize(("base", "code", "words"), FAULTS)
def test_a_bad_base_is_refused_at_its_place(write_game, base, code, words):
    [problem] = problems(write_game, TOPIC.replace("BASE", str(base)))
    assert (problem.code, problem.place.line, problem.place.column) == (code, 12, 67)
    assert words in problem.message


def test_an_arc_in_the_place_of_a_model_is_named_in_plain_words(write_game):
    topic = TOPIC.replace("BASE", "32").replace("gap(who, point(x=10, y=0))", "touches(front_arc(who), who)")
    [problem] = problems(write_game, topic)
    assert "takes a model, a point or a unit; `front_arc(who)` is an arc." in problem.message


@pytest.mark.parametrize(
    ("area", "words"),
    [
        ("front_arc(who, 361)", "angle is `361`"),
        ("arc(who, -0.5, 90)", "angle is `-0.5`"),
        ("circle(who, -1)", "diameter is `-1`"),
        ("cone(who, who, 400, 400)", "angle is `400`"),
        ("line(who, who, 10001, 1)", "length is `10001`"),
    ],
)
def test_an_impossible_area_is_refused_though_no_example_reaches_it(write_game, area, words):
    topic = TOPIC.replace("BASE", "32").replace(
        "gap(who, point(x=10, y=0))", f"8 if who.x == 0 or touches(who, {area}) else 0"
    )
    [problem] = problems(write_game, topic)
    assert (problem.code, problem.place.line) == ("out-of-range", 7)
    assert words in problem.message


def small_bases(write_game, topic):
    return [each for each in ruleproof.check(write_game(topic)).problems if each.code == "small-base"]


@pytest.mark.parametrize(
    ("base", "cure"),
    [
        ("1.5", '1.5"'),
        ("12", '12"'),
        ("6x3", '6"x3"'),
        ("4 x 2 rectangle", '4" x 2" rectangle'),
        ("[[2, 0], [-1, 1], [-1, -1]]", 'hull (2", 0") (-1", 1") (-1", -1")'),
    ],
)
def test_a_base_that_looks_like_inches_gets_a_warning_whose_cures_work(write_game, base, cure):
    [warning] = small_bases(write_game, TOPIC.replace("BASE", base))
    assert (warning.severity, warning.advisory, warning.place[1:]) == ("warning", True, (12, 67))
    for written in (cure, cure.replace('"', "mm")):
        assert f"write `{written}`" in warning.message
        report = ruleproof.check(write_game(TOPIC.replace("BASE", f"'{written}'")))
        assert not {each.code for each in report.problems} & {"small-base", "bad-value"}


@pytest.mark.parametrize("base", ["13", "40x10", "6x3 cm"])
def test_a_likely_base_gets_no_warning(write_game, base):
    assert small_bases(write_game, TOPIC.replace("BASE", base)) == []


def test_a_small_base_in_a_preset_is_warned_of_once(write_game):
    preset = "    presets: [{id: imp, title: Imp, for: model, given: {base: 1.5}}]\n"
    [warning] = small_bases(write_game, TOPIC.replace("base: BASE", "like: imp") + preset)
    assert warning.place.line == 14
