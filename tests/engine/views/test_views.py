"""Boards, timelines and working of the proving ground's examples, measured from their markup."""

import math
import random
import re
from itertools import combinations, pairwise
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest

import engine
from engine import trace, views

PROVING = Path(__file__).parents[2] / "fixtures/proving"


@pytest.fixture(scope="module")
def game():
    return engine.load(PROVING).game("proving")


def link(rule):
    return views.RuleLink(rule, rule, f"/{rule}/")


def html(game, example):
    proof = game.proofs(example)[0]
    return views.example_html(game.describe(proof.example.run), proof.given, proof.replay, link)


def test_a_retitled_rule_is_named_anew_without_drawing_the_example_again(game, monkeypatch):
    example = next(
        id_
        for id_, entry in game.entries.items()
        if entry.kind == "example" and "<a" in html(game, id_).steps
    )
    proof = game.proofs(example)[0]
    monkeypatch.delattr(views, "call")
    renamed = views.RuleLink("<New>", "<New>", '/a"b/')
    drawn = views.example_html(game.describe(proof.example.run), proof.given, proof.replay, lambda _: renamed)
    assert set(re.findall(r'<a [^>]*href="([^"]*)"[^>]*>([^<]*)', drawn.steps)) == {
        ("/a&#34;b/", "&lt;New&gt;")
    }


def picture(game, example):
    return ElementTree.fromstring(html(game, example).board)


def html_of(steps, models=()):
    """Of a run that no game made. Each model is an id, a place and a base."""
    units = [
        {"id": id_, "side": "red", "models": [{"id": id_, "x": x, "y": y, "base": base}]}
        for id_, x, y, base in models
    ]
    board = {"units": units, "terrain": []}
    replay = trace.Replay({}, tuple(steps), (), (), frozenset(), board=board)
    description = {"board": "board", "sight": False, "inputs": [], "outputs": []}
    return views.example_html(description, {"board": board}, replay, link)


def wearing(figure, name):
    return [each for each in figure.iter() if name in each.get("class", "").split()]


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def circle(base):
    x, y = map(float, re.findall(r"-?[\d.]+", base.get("transform")))
    return x, y, float(base.find("circle").get("r"))


def test_bases_are_to_scale_and_the_gap_runs_from_edge_to_edge(game):
    figure = picture(game, "across-the-yard")
    first, second, herald = sorted(map(circle, wearing(figure, "board-base")), key=lambda base: base[0] < 100)
    inch = (second[0] - first[0]) / 2
    assert (first[0] - herald[0], 2 * herald[2]) == pytest.approx((5 * inch, inch), abs=0.3)
    ends = map(float, re.findall(r"[\d.]+", wearing(figure, "board-line--gap")[0].find("path").get("d")))
    assert list(ends) == pytest.approx(
        [herald[0] + inch / 2, herald[1], first[0] - inch / 2, first[1]], abs=0.3
    )
    assert sorted(map(words, wearing(figure, "board-label"))) == [
        "4″",
        "guards Listener",
        "herald Caller",
        "wall",
    ]


def test_the_text_alternative_tells_what_decided_it(game):
    figure = picture(game, "behind-the-wall")
    assert "Sight between herald and guards is blocked." in figure.find("svg").get("aria-label")
    assert len(wearing(figure, "board-line--blocked")) == len(wearing(figure, "board-terrain--solid")) == 1
    listed = [words(item) for item in figure.iter("li")]
    assert "herald (red): a 25.4 mm base at (0, 7)." in listed
    assert "wall: terrain that blocks sight, with corners at (2, 3), (3, 3), (3, 6), (2, 6)." in listed


def test_a_move_shows_its_path_with_the_model_before_and_after(game):
    figure = picture(game, "one-good-punch")
    [before] = map(circle, wearing(figure, "board-base--left"))
    after = [base for base in map(circle, wearing(figure, "board-base--stands")) if base[0] > before[0]]
    assert [math.dist(base[:2], before[:2]) for base in after] == pytest.approx([4 * before[2]], abs=0.3)
    assert len(wearing(figure, "board-arrow")) == 1
    assert "near moves 2″, from (1.5, 0) to (3.5, 0)." in figure.find("svg").get("aria-label")


def test_lengths_along_one_line_are_drawn_apart():
    gaps = [
        trace.Measurement("gap", ("a", "b"), (x, 0), (end, 0), end - x, shown=True)
        for x, end in [(0, 9), (0, 5), (6, 9)]
    ]
    step = trace.TraceStep("event", 0, None, "Measured", measurements=tuple(gaps))
    figure = ElementTree.fromstring(html_of([step], [("a", 0, 0, 25)]).board)
    paths = [line.find("path").get("d") for line in wearing(figure, "board-line--gap")]
    three, five, nine = ({float(y) for y in re.findall(r" ([\d.]+)", path)} for path in paths)
    assert three == five
    assert max(nine) - min(nine) > 10


def test_moves_along_one_line_are_numbered_and_drawn_apart():
    moves = [
        trace.Measurement("move", ("a",), (x, 0), (end, 0), abs(end - x), shown=True)
        for x, end in [(0, 5), (5, 3)]
    ]
    step = trace.TraceStep("event", 0, None, "Moved", measurements=tuple(moves))
    figure = ElementTree.fromstring(html_of([step], [("a", 0, 0, 25)]).board)
    assert list(map(words, wearing(figure, "board-label--move"))) == ["1: 5″", "2: 2″"]
    first, second = (
        float(re.findall(r"[\d.]+", tip.get("transform"))[1]) for tip in wearing(figure, "board-arrow")
    )
    assert abs(first - second) > 10


def test_moves_to_and_fro_go_down_the_picture_in_order_each_named_in_its_own_row():
    moves = [
        trace.Measurement("move", ("a",), (x, 0), (end, 0), abs(end - x), shown=True)
        for x, end in [(7, 6), (6, 0), (0, 5), (5, 3), (3, 1)]
    ]
    step = trace.TraceStep("event", 0, None, "Moved", measurements=tuple(moves))
    figure = ElementTree.fromstring(html_of([step], [("a", 7, 0, 25)]).board)
    rows = [float(re.findall(r"[\d.]+", tip.get("transform"))[1]) for tip in wearing(figure, "board-arrow")]
    assert all(below - above > 13 for above, below in pairwise(rows))
    baselines = [float(each.get("y")) + 13 for each in wearing(figure, "board-label--move")]
    assert baselines == pytest.approx([row + 3.5 for row in rows], abs=0.2)


def test_a_band_joins_the_models_of_a_unit_and_no_others(game):
    figure = picture(game, "across-the-yard")
    [band] = wearing(figure, "board-band")
    guards = [circle(base)[:2] for base in wearing(figure, "board-base") if words(base)]
    ends = list(map(float, re.findall(r"[\d.]+", band.get("d"))))
    assert sorted(zip(ends[::2], ends[1::2], strict=True)) == guards


def test_kinds_of_terrain_differ_in_more_than_colour_and_the_key_names_them(write_game):
    content = write_game(
        """
        title: Topic
        procedures:
          - {id: look, title: Look, inputs: {board: {type: board}}, steps: [{set: {n: 1}}], outputs: [n]}
        examples:
          - id: moor
            run: look
            expect: {n: 1}
            given:
              board:
                models: [{id: one, side: foe, x: 0, y: 0, base: 30}]
                terrain:
                  - {id: a, going: rock, corners: [[1, 0], [2, 0], [2, 2]]}
                  - id: b
                    going: lava
                    corners: [[3, 0], [6, 0], [6, 1], [4, 1], [4, 2], [6, 2], [6, 3], [3, 3]]
        """,
        """
        format: 1
        title: Game
        records:
          unit: {side: {type: choice, of: [friend, foe], labels: {foe: The enemy}}}
          terrain: {going: {type: choice, of: [rock, lava, ice], labels: {lava: Molten}}}
        """,
    )
    figure = picture(engine.load(content).game("game"), "moor")
    assert words(wearing(figure, "board-key")[0]).startswith("The enemy rock Molten squares")
    assert (
        len(wearing(figure, "board-side-1")) == 2
    )  # The second side keeps its colour with the first absent.
    rock, lava = (wearing(figure, f"board-look-{look}")[0] for look in (0, 1))
    assert wearing(rock, "board-hatch") == []
    corners = list(map(float, lava.find("polygon").get("points").split()))
    (left, low), (_, high) = corners[6:8], corners[8:10]
    strokes = re.findall(r"M(\S+) (\d+)L(\S+) (\d+)", wearing(lava, "board-hatch")[0].get("d"))
    middles = [((int(a) + int(c)) / 2, (int(b) + int(d)) / 2) for a, b, c, d in strokes]
    assert len(middles) > 10
    assert not any(x > left + 1 and high + 1 < y < low - 1 for x, y in middles)


def test_a_gap_to_a_point_names_only_its_piece():
    gap = trace.Measurement("gap", ("a",), (0.5, 0), (3, 0), "5/2", shown=True)
    step = trace.TraceStep("event", 0, None, "Measured", measurements=(gap,))
    assert "<li>a is 2.5″ from a point.</li>" in html_of([step], [("a", 0, 0, 25.4)]).board


def test_a_removed_model_is_crossed_out(game):
    figure = picture(game, "a-knockout")
    assert len(wearing(figure, "board-cross")) == 1
    assert "near (blue): a 25.4 mm base at (1.5, 0), removed." in map(words, figure.iter("li"))


def test_a_timeline_has_the_choices_dice_windows_and_rules_in_order(game):
    listed = html(game, "one-good-punch").timeline
    assert [words(item) for item in ElementTree.fromstring(listed)] == [
        "What does ours do? Punch near turns",
        "Roll 1 D6: 5 punching",
        "After a blow lands",
        "reeling triggers",
        "near reels back",
        "What does ours do? Rest (nothing else is allowed) turns",
    ]


def test_a_timeline_leaves_out_a_rule_that_did_nothing_and_a_window_in_which_none_fired():
    steps = [
        ("window", 0, "outer"),
        ("trigger", 1, "idle"),
        ("test", 2, ""),
        ("trigger", 1, "first"),
        ("set", 2, ""),
        ("window", 2, "inner"),
        ("trigger", 1, "second"),
        ("set", 2, ""),
    ]
    drawn = html_of(trace.TraceStep(kind, depth, title, title, held=True) for kind, depth, title in steps)
    assert list(map(words, ElementTree.fromstring(drawn.timeline))) == [
        "outer",
        "first triggers",
        "second triggers",
    ]


def test_a_plain_roll_has_neither_picture(game):
    drawn = html(game, "a-good-gamble")
    assert (drawn.board, drawn.timeline) == ("", "")


def test_an_editors_words_stay_text(write_game):
    content = write_game("""
        title: Topic
        procedures:
          - id: look
            title: Look
            inputs:
              board: {type: board}
              who: {type: model, label: '<b a="{{1}}">'}
            steps: [{event: seen, say: '<i>seen'}]
            outputs: [who]
        examples:
          - id: odd
            run: look
            given: {who: one, board: {models: [{id: one, side: '<u>"', x: 0, y: 0, base: 30}]}}
            events: [seen]
    """)
    game = engine.load(content).game("game")
    figure = picture(game, "odd")
    assert '<b a="{{1}}">: one. one (<u>"): a 30 mm base' in words(figure)
    assert words(ElementTree.fromstring(html(game, "odd").timeline)) == "<i>seen"


def test_labels_that_have_room_hide_neither_each_other_nor_a_base():
    chance = random.Random(1)
    for _ in range(20):
        models = [(f"captain{letter}", at, chance.uniform(0, 1), 19) for at, letter in enumerate("abcd")]
        figure = ElementTree.fromstring(html_of([], models).board)
        boxes = [(x, y, 2 * r, 2 * r) for x, y, r in map(circle, wearing(figure, "board-base"))]
        for label in wearing(figure, "board-label"):
            boxes.append((float(label[0].get("x")), float(label.get("y")) + 9.5, 8 * 6.4, 12.5))
        assert len(boxes) == 8
        for a, b in combinations(boxes, 2):
            across, down = ((a[axis + 2] + b[axis + 2]) / 2 - abs(a[axis] - b[axis]) for axis in (0, 1))
            assert max(across, 0) * max(down, 0) < 14, "more than a corner, of a few pixels"


@pytest.mark.parametrize("kind", get_args(trace.TraceKind))
def test_every_kind_of_step_can_be_drawn_and_printed(kind):
    reading = trace.Reading("reach", "arms", (), 1, 1, ())
    step = trace.TraceStep(kind, 0, "arms", "d6", "name", True, values={"about": []}, readings=(reading,))
    assert f"rp-step--{kind}" in html_of([step]).steps
    assert views.trace_lines([step])[0][1].endswith("[arms]")


def test_the_terminal_says_what_the_page_says():
    changes = (
        trace.Considered("cover", "add", "applied", -2),
        trace.Considered("smoke", "to", "cancelled", by=("wind", "rain")),
    )
    reading = trace.Reading("needed", "to-hit", (), 5, 3, changes)
    steps = [trace.TraceStep("roll", 0, "to-hit", "d6", dice=(trace.Die(5, first=1),), readings=(reading,))]
    page = "".join(ElementTree.fromstring(html_of(steps).steps).itertext())
    terminal = "\n".join(line for _, line in views.trace_lines(steps))
    for sentence in (
        "Roll 1 D6",
        "1 (rolled again) 5",
        "cover takes off 2",
        "smoke is cancelled by wind, rain",
    ):
        assert sentence in page
        assert sentence in terminal


def test_a_run_too_long_for_a_page_says_how_much_is_left_out():
    drawn = html_of([trace.TraceStep("move", 0, None)] * 301)
    assert drawn.steps.count("<li") == 300
    assert drawn.steps.endswith("And 1 more step.</p>")
