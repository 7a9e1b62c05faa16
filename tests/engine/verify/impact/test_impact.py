import shutil
from fractions import Fraction

import pytest

import engine
from engine.verify.impact import changed_by, compare, conflicts

PROCEDURE = """
title: Topic
rules:
  - {id: rule, title: Rule, text: Words., defines: {result: "RESULT"}}
procedures:
  - {id: p, title: P, inputs: INPUTS, steps: STEPS, outputs: OUTPUTS}
"""
RECORDS = """
format: 1
title: Game
records:
  weapon: {power: {type: int, min: 0, max: 99}, heavy: {type: bool, default: false}}
  model: {wounds: {type: int, min: 0, max: 30, default: 1}}
"""
BOARD = """{board: {type: board, default: {models: [
    {id: a, side: red, x: 0, y: 0, base: 25}, {id: b, side: blue, x: 9, y: 5, base: 40},
    {id: c, side: blue, x: 20, y: 20, base: 25}]}},
    one: {type: model, default: a}, other: {type: model, default: b}}"""


def topic(result="0", inputs="{}", steps="[{set: {x: 0}}]", outputs="[result]"):
    parts = {"RESULT": result, "INPUTS": inputs, "STEPS": steps, "OUTPUTS": outputs}
    text = PROCEDURE
    for name, part in parts.items():
        text = text.replace(name, part)
    return text


def impact_of(old, new):
    return compare(engine.load(old).provers, engine.load(new).provers, (None, None), lambda *_: None)


@pytest.fixture
def between(write_game, tmp_path):
    def compared(old, new, games=(RECORDS, RECORDS)):
        before = shutil.copytree(write_game(old, games[0]), tmp_path / "old", dirs_exist_ok=True)
        return impact_of(before, write_game(new, games[1])).as_json()

    return compared


@pytest.fixture
def edited(sample, tmp_path):
    def compared(*edits):
        new = shutil.copytree(sample, tmp_path / "new")
        for old, now in edits:
            (file,) = [each for each in new.rglob("*.yaml") if old in each.read_text()]
            file.write_text(file.read_text().replace(old, now))
        return impact_of(sample, new).as_json()

    return compared


def test_rewording_is_a_change_but_needs_no_search(edited):
    found = edited(("Each hit deals one wound.", "One wound a hit."), ("Shoot a volley", "Fire"))
    assert found["changed"] == ["ridgeline/shoot", "ridgeline/wounds"]
    assert found["flipped"] == found["behaviour"] == found["searches"] == []


def test_layout_is_no_change(edited):
    found = edited(
        ("{near: 3, far: 5}", "\n        near: 3\n        far: 5"), ("deals one", "deals\n      one")
    )
    assert found["entries"] == found["behaviour"] == []


def test_an_updated_example_is_still_flipped(edited):
    found = edited(
        ("roll: d3, into: extra}", "roll: d3, tally: {extra: die + 1}}"), ("wounds: 4}", "wounds: 5}")
    )
    assert found["flipped"] == ["ridgeline/rending-volley"]
    assert [each["fate"] for each in found["flips"]] == ["updated"]


def test_a_change_to_an_earlier_edition_alone_is_shown_and_marked(edited):
    found = edited(("in_cover, add: 2", "in_cover, add: 3"))
    assert (found["changed"], found["flipped"]) == (["ridgeline/cover"], ["ridgeline/far-target-in-cover"])
    (behaviour,) = found["behaviour"]
    assert behaviour["editions"] == ["launch"]
    assert behaviour["given"] == {"shots": 1, "range": "near", "in_cover": True, "traits": []}
    assert (behaviour["before"]["outputs"]["needed"], behaviour["after"]["outputs"]["needed"]) == (5, 6)


def test_each_of_two_changed_rules_gets_a_situation(edited):
    found = edited(("to: 2", "to: 1"), ("face == 1", "face == 1 and shots < 7"))
    given = sorted((each["given"]["shots"], each["given"]["traits"]) for each in found["behaviour"])
    assert given == [(1, ["flamer"]), (7, ["steady"])]


@pytest.mark.slow
def test_a_rename_with_formerly_flips_nothing_and_loses_nothing(edited):
    found = edited(
        ("  - id: steady\n", "  - id: calm\n    formerly: [steady]\n"),
        ("applies: [steady]", "applies: [calm]"),
        ("[steady, omens]", "[calm, omens]"),
        ("  - id: read-omens\n", "  - id: augury\n    formerly: [read-omens]\n"),
        ("run: read-omens", "run: augury"),
    )
    assert {"ridgeline/calm", "ridgeline/augury"} <= set(found["changed"])
    assert (
        found["added"]
        == found["removed"]
        == found["flipped"]
        == found["behaviour"]
        == found["problems"]
        == []
    )


def test_an_id_that_vanishes_is_warned_of_but_not_one_that_an_edition_removes(edited):
    found = edited(
        ("id: steady-omens", "id: calm-omens"), ("id: omen-odds", "id: omen-odds\n    removed: spring-errata")
    )
    assert found["removed"] == ["ridgeline/omen-odds", "ridgeline/steady-omens"]
    (warning,) = found["problems"]
    assert warning["code"] == "vanished-id"
    assert "formerly: [steady-omens]" in warning["message"]


def test_a_faq_whose_printed_answer_changes_is_flipped(between):
    faq = "faqs: [{id: f, question: Q, answer: 'It is {result}.', examples: [{run: p, always: result > 0}]}]"
    found = between(topic("1") + faq, topic("2") + faq)
    assert (found["flipped"], found["flips"][0]["fate"]) == (["game/f"], "follows")


def test_an_example_that_failed_already_is_not_flipped(between):
    example = "examples: [{id: e, run: p, expect: {result: 9}}]"
    assert between(topic("1") + example, topic("2") + example)["flipped"] == []


def test_an_equal_rewrite_is_searched_whole_and_found_the_same(between):
    inputs = "{n: {type: int, min: 1, max: 30}, f: {type: bool}}"
    found = between(topic("n < 10", inputs), topic("n <= 9", inputs))
    assert found["behaviour"] == []
    assert [(each["search"], each["exact"], each["tried"]) for each in found["searches"]] == [
        ("whole", True, 60)
    ]


@pytest.mark.parametrize(
    ("inputs", "condition", "smallest"),
    [
        ("{n: {type: int}}", "n == 7341", {"n": 7341}),
        ("{n: {type: int, max: -5}}", "n < -40", {"n": -41}),
        ("{n: {type: number, min: 0}}", "2.5 < n < 2.6", {"n": "2501/1000"}),
        (
            "{a: {type: int}, b: {type: int}, c: {type: int}}",
            "a == 17 and b == 230 and c > 5",
            {"a": 17, "b": 230, "c": 6},
        ),
        ("{n: {type: text}}", "n == 'ogre'", {"n": "ogre"}),
        ("{n: {type: list, items: {type: int, min: 0}}}", "len(n) > 2 and n[2] == 44", {"n": [0, 0, 44]}),
        (
            "{n: {type: list, items: {type: weapon}}}",
            "any(w.heavy and w.power > 70 for w in n)",
            {"n": [{"power": 71, "heavy": True}]},
        ),
    ],
)
def test_a_sampled_search_finds_and_shrinks_a_needle(between, inputs, condition, smallest):
    found = between(topic("false", inputs), topic(condition, inputs))
    assert [each["given"] for each in found["behaviour"]] == [smallest]
    assert found["searches"][0]["search"] == "sampled"


def test_a_board_is_nudged_to_exactly_the_distance_and_stripped(between, tmp_path):
    old, new = (f"gap(one, other) {sign} 3 and other.wounds > 11" for sign in ("<=", "<"))
    (found,) = between(topic(old, BOARD), topic(new, BOARD))["behaviour"]
    assert len(found["given"]["board"]["units"]) == 2
    assert list(engine.load(tmp_path / "old").game("game").odds("p", found["given"], "gap(one, other)")) == [
        3
    ]
    assert (found["before"]["outputs"], found["after"]["outputs"]) == ({"result": True}, {"result": False})


def test_a_board_is_made_up_where_the_content_shows_none(between):
    inputs = "{one: {type: model}, other: {type: model}}"
    assert between(*(topic(f"gap(one, other) > {inches}", inputs) for inches in (11, 12)))["behaviour"]


def test_the_final_board_is_compared(between):
    old, new = (topic("0", BOARD, f"[{{set: {{other.wounds: {n}}}}}]") for n in (2, 3))
    (found,) = between(old, new)["behaviour"]
    assert found["after"]["words"] == "Changes to the board: b has wounds 3"


def test_a_board_may_gain_a_field(between):
    wider = RECORDS.replace("model: {", "model: {speed: {type: int, default: 4}, ")
    found = between(
        topic("one.wounds", BOARD), topic("one.wounds + (one.speed > 9)", BOARD), (RECORDS, wider)
    )
    assert (
        found["behaviour"][0]["after"]["outputs"]["result"]
        == found["behaviour"][0]["before"]["outputs"]["result"] + 1
    )


def test_outputs_are_compared_together(between):
    old, new = (
        topic("0", "{}", f"[{{roll: d6, into: a}}, {{set: {{b: {b}}}}}]", "[a, b]") for b in ("a", "7 - a")
    )
    (found,) = between(old, new)["behaviour"]
    assert found["before"]["odds"] == found["after"]["odds"]
    assert "taken together" in found["after"]["words"]


def test_the_same_odds_by_other_means_are_no_difference(between):
    pool = "[{roll: d6, count: 3, into: x}]"
    loop = "[{set: {x: 0}}, {repeat: 3, steps: [{roll: d6, into: y}, {set: {x: x + 7 - y}}]}]"
    assert between(topic("x", "{}", pool), topic("x", "{}", loop))["behaviour"] == []


def test_a_rare_roll_is_found_by_exact_odds(between):
    steps = "[{roll: d6, count: 12, into: x}]"
    (found,) = between(topic("x > 72", "{}", steps), topic("x >= 72", "{}", steps))["behaviour"]
    assert Fraction(dict(map(tuple, found["after"]["odds"]["result"]))[True]) == Fraction(1, 6**12)


def test_heavy_odds_fall_back_to_shared_dice_and_say_so(between):
    steps = "[{roll: d20, count: 40, list: x}]"
    found = between(*(topic(f"x[{at}] * x[30]", "{}", steps) for at in (5, 25)))
    assert len(found["behaviour"][0]["dice"]) == 40
    assert found["searches"][0]["exact"] is False


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("[{roll: d6, into: x}, {when: x == 6, open: rule}]", "Left open by: Rule (1/6)"),
        ("[{roll: d6, into: x}, {set: {x: 1 / (x - 1)}}]", "Refused: "),
        ("[{roll: d6, into: x}, {event: boom}]", "Events: boom"),
    ],
)
def test_more_than_outputs_is_compared(between, steps, words):
    (found,) = between(topic("x * 0", "{}", "[{roll: d6, into: x}]"), topic("x * 0", "{}", steps))[
        "behaviour"
    ]
    assert words in found["after"]["words"]


def test_a_choice_that_is_no_longer_legal_is_found(between):
    steps = "[{choose: act, options: [{id: stay}, {id: run, when: n < LIMIT}]}]"
    old, new = (topic("0", "{n: {type: int, min: 0, max: 9}}", steps.replace("LIMIT", n)) for n in "54")
    (found,) = between(old, new)["behaviour"]
    assert (found["given"], found["after"]["words"]) == ({"n": 4}, "Legal choices: stay")


def test_changed_inputs_and_outputs_are_reported(between):
    old = topic("n", "{n: {type: int, min: 0, max: 5, default: 1}, a: {type: bool}}", outputs="[result, a]")
    new = topic("n", "{n: {type: int, min: 0, max: 9, default: 2}, b: {type: bool}}", outputs="[result, b]")
    found = between(old, new)
    assert list(found["searches"][0]["notes"]) == [
        "The input `a` is gone, and is held at its default.",
        "The input `n` took a whole number from 0 up to 5, and now takes a whole number from 0 up to 9.",
        "The default of `n` was 1, and is now 2.",
        "The input `b` is new.",
        "The output `a` is gone.",
        "The output `b` is new.",
    ]


def test_a_new_default_is_shown_by_a_situation_that_leaves_the_input_out(between):
    inputs = "{n: {type: int, min: 0, max: 9, default: N}, f: {type: bool}}"
    (found,) = between(*(topic("n if f else 0", inputs.replace("N", n)) for n in "12"))["behaviour"]
    assert found["given"] == {"f": True}
    assert (found["before"]["outputs"], found["after"]["outputs"]) == ({"result": 1}, {"result": 2})


def test_a_new_default_board_is_compared_only_on_pieces_that_both_have(between):
    moved = BOARD.replace("x: 9, y: 5", "x: 0, y: 7").replace("id: c", "id: d")
    (found,) = between(topic("other.x", BOARD), topic("other.x", moved))["behaviour"]
    assert found["given"] == {"one": "a", "other": "b"}
    assert (found["before"]["outputs"], found["after"]["outputs"]) == ({"result": 9}, {"result": 0})


def test_a_renamed_input_that_keeps_its_label_changes_no_answer(between):
    found = between(*(topic(name, f"{{{name}: {{type: bool, label: Hidden}}}}") for name in "ab"))
    assert found["behaviour"] == []
    assert found["searches"][0]["notes"] == ("The input `a` is now called `b`.",)


@pytest.mark.parametrize(
    ("options", "notes"),
    [("b, a", []), ("a, b, c", ["The input `n` now also takes `c`, which only one version can answer."])],
)
def test_a_new_option_is_noted_but_a_new_order_is_not(between, options, notes):
    found = between(
        *(topic("0", f"{{n: {{type: set, of: [{of}], default: [a, b]}}}}") for of in ("a, b", options))
    )
    assert [note for each in found["searches"] for note in each["notes"]] == notes


def test_a_faq_flips_once_and_says_which_examples_broke(between):
    faq = """faqs: [{id: f, question: Q, answer: A, examples: [{run: p, expect: {result: 1}},
        {run: p, always: result > 0}, {title: Rolled, run: p, dice: [3], expect: {x: 3}}]}]"""
    old, new = (topic(n, steps=f"[{{roll: d6, count: {n}, into: x}}]") + faq for n in "12")
    (flip,) = between(old, new)["flips"]
    first, third = flip["reasons"]
    assert first == "Example 1: `expect: result` was 1, and is now 2."
    assert third.startswith("Example 3 (Rolled): It no longer runs. Too few dice")
    assert "Add it" not in third


def test_a_changed_cell_is_named(edited):
    (entry,) = edited(("far: 5", "far: 4"))["entries"]
    assert entry["parts"] == ({"name": "tables: base_number: far", "before": "5", "after": "4"},)


def test_numbers_that_matter_only_by_their_difference_shrink_together(between):
    inputs = "{a: {type: int, min: 0, default: 30}, b: {type: int, min: 0, default: 17}}"
    (found,) = between(topic("false", inputs), topic("a - b == 13", inputs))["behaviour"]
    assert found["given"] == {"a": 13, "b": 0}


def test_a_unit_is_brought_up_to_a_size_that_no_example_has(between):
    (found,) = between(topic("false", BOARD), topic("len(other.unit.models) >= 20", BOARD))["behaviour"]
    assert max(len(each["models"]) for each in found["given"]["board"]["units"]) == 20


def test_a_procedure_with_no_examples_borrows_the_boards_of_others(between):
    more = f"""  - {{id: q, title: Q, inputs: {BOARD}, steps: [{{set: {{x: 0}}}}], outputs: [x]}}
examples: [{{id: e, run: q, expect: {{x: 0}}}}]"""
    inputs = "{one: {type: model}, other: {type: model}}"
    (found,) = between(*(topic(f"other.x * {n}", inputs) + more for n in (1, 2)))["behaviour"]
    assert (found["given"]["one"], found["given"]["other"]) == ("a", "b")
    assert (found["before"]["outputs"], found["after"]["outputs"]) == ({"result": 9}, {"result": 18})


def test_another_order_of_decisions_names_them(between):
    first, second = (
        f"{{choose: {name}, options: [{{id: {name}}}, {{id: hold}}]}}" for name in ("duck", "run")
    )
    (found,) = between(topic(steps=f"[{first}, {second}]"), topic(steps=f"[{second}, {first}]"))["behaviour"]
    assert found["after"]["words"] == "Legal choices: hold, run (at the decision `run`)"


def test_an_input_of_another_type_leaves_nothing_to_compare(between):
    found = between(topic("n", "{n: {type: bool}}"), topic("n + 1", "{n: {type: int, min: 0, max: 3}}"))
    assert [(each["search"], each["tried"]) for each in found["searches"]] == [("sampled", 0)]


def disputed(write_game, first, second, inputs, steps="[{set: {x: 0}}]"):
    rules = "".join(
        f"  - {{id: {id_}, title: T, text: T, changes: [{{value: result, {change}}}]}}\n"
        for id_, change in (("first", first), ("second", second))
    )
    content = write_game(topic("0", inputs, steps).replace("rules:\n", "rules:\n" + rules), RECORDS)
    return conflicts(engine.load(content).provers["game"].compiler("current"))


@pytest.mark.parametrize(
    ("first", "second", "inputs", "situation"),
    [
        ("n % 97 == 13", "n > 500", "{n: {type: int, min: 0, max: 1000}}", "given {n: 595},"),
        ("n > 900", "f", "{n: {type: int}, f: {type: bool}}", "given {n: 901, f: true},"),
        ("x == 18", "n > 2", "{n: {type: int, min: 0, max: 9}}", "given {n: 3}, dice [6, 6, 6]."),
        ("gap(one, other) < 2", "one.wounds > 5", BOARD, "wounds: "),
    ],
)
def test_a_conflict_names_both_rules_and_a_smallest_situation(write_game, first, second, inputs, situation):
    steps = "[{roll: d6, count: 3, into: x}]"
    (problem,) = disputed(write_game, f"when: '{first}', to: 2", f"when: '{second}', to: 3", inputs, steps)
    assert problem.code == "conflict"
    assert "`first` and `second`" in problem.message
    assert situation in problem.message


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("when: n > 5, to: 2", "when: n <= 5, to: 3"),
        ("to: 2", "to: 3, beats: [first]"),
        ("to: 2", "when: n == 2, to: n"),
        ("to: 2", "add: 3"),
    ],
)
def test_rules_that_cannot_disagree_are_no_conflict(write_game, first, second):
    assert disputed(write_game, first, second, "{n: {type: int, min: 0, max: 9}}") == []


def test_rules_that_beat_each_other_conflict(write_game):
    assert disputed(write_game, "to: 2, beats: [second]", "to: 3, beats: [first]", "{}")


def test_an_erratum_is_shown_by_an_example_whose_answer_it_changed(sample):
    prover = engine.load(sample).provers["ridgeline"]
    found = changed_by(prover, "cover", "spring-errata")
    assert (found.example, found.before.outputs["needed"], found.after.outputs["needed"]) == (
        "far-target-in-cover",
        7,
        6,
    )
    assert changed_by(prover, "flamer", "spring-errata") is None
    assert changed_by(prover, "cover", "launch") is None
