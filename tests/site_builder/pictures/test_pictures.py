"""Pictures of the proving ground's examples, measured from their SVG."""

import math
import random
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markupsafe import Markup

import engine
from engine import trace
from site_builder.pictures import board_picture, timeline
from site_builder.pictures.labels import Box, Labeller
from site_builder.pictures.lines import lay_out
from site_builder.pictures.timeline import moments

PROVING = Path(__file__).parents[2] / "fixtures/proving"


@pytest.fixture(scope="module")
def game():
    return engine.load(PROVING).game("proving")


def picture(game, example):
    return ElementTree.fromstring(board_picture(game, game.proofs(example)[0]))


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
    ends = map(float, re.findall(r"[\d.]+", wearing(figure, "board-line--gap")[0].get("d")))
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
    told = [words(item) for item in figure.iter("li")]
    assert "herald (red): a 25.4 mm base at (0, 7)." in told
    assert "wall: terrain that blocks sight, with corners at (2, 3), (3, 3), (3, 6), (2, 6)." in told


def test_a_move_shows_its_path_with_the_model_before_and_after(game):
    figure = picture(game, "one-good-punch")
    [before] = map(circle, wearing(figure, "board-base--left"))
    after = [base for base in map(circle, wearing(figure, "board-base--stands")) if base[0] > before[0]]
    assert [math.dist(base[:2], before[:2]) for base in after] == pytest.approx([4 * before[2]], abs=0.3)
    assert len(wearing(figure, "board-arrow")) == 1
    assert "near moves 2″, from (1.5, 0) to (3.5, 0)." in figure.find("svg").get("aria-label")


def test_lengths_along_one_line_are_drawn_apart():
    gaps = [
        trace.Measurement("gap", ("a", "b"), (x, 0), (end, 0), end - x)
        for x, end in [(0, 90), (0, 50), (60, 90)]
    ]
    heights = {line.words: line.span[0][1] for line in lay_out(gaps, lambda point: point)}
    assert heights["50″"] == heights["30″"] == 0
    assert abs(heights["90″"]) > 10


def test_a_removed_model_is_crossed_out(game):
    figure = picture(game, "a-knockout")
    assert len(wearing(figure, "board-cross")) == 1
    assert "near (blue): a 25.4 mm base at (1.5, 0), removed." in map(words, figure.iter("li"))


def test_a_timeline_has_the_choices_dice_windows_and_rules_in_order(game):
    told = timeline(game.proofs("one-good-punch")[0], lambda rule: Markup("<a>{}</a>").format(rule))
    assert [words(item) for item in ElementTree.fromstring(told)] == [
        "What does ours do? Punch near turns",
        "Roll 1 D6: 5 punching",
        "After a blow lands",
        "reeling triggers",
        "near reels back",
        "What does ours do? Rest turns",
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
    told = moments([trace.TraceStep(kind, depth, None, title, held=True) for kind, depth, title in steps])
    assert [moment.step.title for moment in told] == ["outer", "first", "second"]


def test_a_plain_roll_has_neither_picture(game):
    [proof] = game.proofs("a-good-gamble")
    assert (board_picture(game, proof), timeline(proof, Markup)) == (None, None)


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
    assert words(ElementTree.fromstring(timeline(game.proofs("odd")[0], Markup))) == "<i>seen"


def test_labels_that_have_room_hide_neither_each_other_nor_a_base():
    chance = random.Random(1)
    for _ in range(50):
        labeller = Labeller(340, 200)
        bases = [Box(110 + 40 * at, chance.uniform(80, 120), 30, 30) for at in range(4)]
        for base in bases:
            labeller.avoid(base)
        labels = [labeller.place(base, "name", "captain").box for base in bases]
        assert not any(a.overlap(b) for a, b in combinations(bases + labels, 2))
