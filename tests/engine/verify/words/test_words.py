import re
import shutil

import pytest

import engine
from engine.verify.coverage.words import cover_words
from engine.verify.impact import compare

PLAIN = "format: 1\ntitle: Game\neditions: [{id: first}, {id: second}]\n"
BOUND = PLAIN + "bind_words: true\n"
TOPIC = """
title: Climbing
rules:
  - id: climb
    title: Climbing
    text: Roll 2D6. You reach the ledge on a 7.
    defines: {needed: 7}
  - id: ice
    title: Ice
    text: Ice adds 2, and a climber with 3 wounds may not leap.
    numbers: {adds 2: needed add N, 3 wounds: wounds >= N}
    changes:
      - {value: needed, when: icy, add: 2}
      - {value: may_leap, forbid: wounds >= 3}
  - {id: leaping, title: Leaping, text: You may leap., defines: {may_leap: true}}
procedures:
  - id: ascent
    title: Ascent
    inputs:
      icy: {type: bool, default: false}
      wounds: {type: int, min: 0, max: 5, default: 0}
    steps:
      - {rule: climb, roll: d6, count: 2, into: total}
      - {set: {up: total >= needed}}
      - {when: not up, event: fall}
      - choose: next
        options: [{id: rest}, {id: leap, when: may_leap}]
    outputs: [up, total]
faqs:
  - id: faq
    question: Well?
    answer: ANSWER
    examples: [EXAMPLES]
"""


def topic(answer="It depends.", *examples):
    listed = ", ".join(f"{{run: ascent, {each}}}" for each in examples)
    return TOPIC.replace("ANSWER", repr(answer)).replace("EXAMPLES", listed)


@pytest.fixture
def problems(write_game):
    return lambda text, game=BOUND: engine.check(write_game(text, game)).problems


def codes(problems):
    return sorted({each.code for each in problems})


@pytest.mark.parametrize(
    ("example", "is_yes"),
    [
        ("asks: up, dice: [3, 4], choices: [rest]", True),
        ("asks: {is: up}, dice: [3, 3], choices: [rest]", False),
        ("asks: {can: up}, for_all: {icy: all}", True),
        ("asks: {can: total > 12}", False),
        ("asks: {allowed: leap}, dice: [1, 1], choices: [rest]", True),
        ("asks: {allowed: leap}, given: {wounds: 3}, dice: [1, 1], choices: [rest]", False),
        ("asks: {refused: leap}, given: {wounds: 3}, dice: [1, 1], choices: [rest]", True),
        ("asks: {applies: ice}, given: {icy: true}", True),
        ("asks: {applies: ice}", False),
        ("asks: {happens: fall}, dice: [1, 1], choices: [rest]", True),
        ("asks: {happens: fall}, dice: [6, 6], choices: [rest]", False),
    ],
)
def test_the_right_word_passes_and_the_other_fails_at_the_answer_with_a_run(write_game, example, is_yes):
    right, wrong = ("Yes.", "No.") if is_yes else ("No.", "Yes.")
    assert engine.check(write_game(topic(right, example), BOUND)).problems == ()
    text = topic(wrong, example)
    report = engine.check(write_game(text, PLAIN))
    (problem,) = report.problems
    assert problem.code == "wrong-answer"
    assert text.split("\n")[problem.place.line - 1][problem.place.column - 1 :].startswith(wrong)
    assert report.traces[problem]


@pytest.mark.parametrize("answer", ["Yes.", "No."])
def test_a_result_that_depends_on_the_dice_is_neither(problems, answer):
    assert codes(problems(topic(answer, "asks: up"))) == ["wrong-answer"]


def test_an_exception_must_show_the_other_side(problems):
    usual, other = "asks: may_leap", "exception: true, expect: {needed: 7}, given: {wounds: %d}"
    assert problems(topic("Yes, unless hurt.", usual, other % 3)) == ()
    assert codes(problems(topic("Yes, unless hurt.", usual, other % 2))) == ["wrong-answer"]


def test_the_word_is_held_in_every_edition(problems):
    revised = "{may_leap: true}, revisions: [{edition: second, confirmed: true, defines: {may_leap: false}}]"
    (problem,) = problems(topic("Yes.", "asks: may_leap").replace("{may_leap: true}", revised))
    assert problem.code == "wrong-answer"
    assert "Edition `second`" in problem.message


@pytest.mark.parametrize(
    ("answer", "example", "code"),
    [
        ("Yes.", "asks: 1 < 2", "bad-binding"),
        ("No.", "asks: icy", "bad-binding"),
        ("Yes.", "asks: {allowed: fly}, dice: [1, 1], choices: [rest]", "bad-binding"),
        ("Yes.", "asks: {applies: nonesuch}", "unknown-rule"),
        ("No.", "asks: {happens: fell}", "unknown-event"),
        ("Yes.", "asks: {is: up, can: up}", "one-of"),
        ("Yes.", "asks: total", "type"),
        ("It depends.", "asks: may_leap", "bad-binding"),
        ("A 7.", "expect: {needed: 7}, numbers: {7: 7}", "bad-binding"),
        ("A 2.", "expect: {needed: 7}, numbers: {2: needed * 0 + 2}", "bad-binding"),
        ("Yes.", "asks: total * 0 == 0", "bad-binding"),
        ("A 7.", "expect: {needed: 7}, numbers: {7: neded}", "unknown-name"),
        ("A 7.", "expect: {needed: 7}, numbers: {7: total}", "wrong-number"),
        ("A 7.", "expect: {needed: 7}, numbers: {7: dice(1)}", "bad-binding"),
        ("A 7.", "expect: {needed: 7}, numbers: {7: height > N}", "bad-binding"),
        ("A 7.", "expect: {needed: 7}, numbers: {7: [needed, needed]}", "bad-binding"),
        ("A 7.", "expect: {needed: 7}, numbers: {8: needed}", "stale-binding"),
        ("A 17.", "expect: {needed: 7}, numbers: {7: needed}", "stale-binding"),
    ],
)
def test_a_binding_that_cannot_check_anything_is_refused(problems, answer, example, code):
    assert code in codes(problems(topic(answer, example), PLAIN))


@pytest.mark.parametrize(
    ("right", "wrong", "binding"),
    [
        ("7+", "8+", "needed"),
        ("seven", "six", "needed"),
        ("58.3%", "58.4%", "odds(up)"),
        ("58%", "59%", "odds(up)"),
        ("21 times in 36", "22 times in 36", "odds(up)"),
        ("7/12", "7/13", "odds(up)"),
        ("about three in five", "about two in five", "odds(up)"),
        ("97%", "100%", "odds(total > 2)"),
        ("3.5", "3.6", "mean(total / 2)"),
        ("-7", "+7", "-needed"),
        ("2D6", "3D6", "roll N"),
        ("D6", "D8", "roll N"),
        ("9", "7", "{run: ascent, given: {icy: true}, value: needed}"),
    ],
)
def test_a_bound_number_must_be_right(problems, right, wrong, binding):
    example = f"expect: {{needed: 7}}, numbers: {{answer: {binding}}}"
    assert problems(topic(f"It is {right}.", example), PLAIN) == ()
    assert codes(problems(topic(f"It is {wrong}.", example), PLAIN)) == ["wrong-number"]


def test_a_rule_and_an_answer_that_disagree_with_the_logic_fail_only_in_a_game_that_opts_in(problems):
    text = topic("No. You need a 6.", "expect: {needed: 7}").replace("on a 7", "on a 3")
    assert problems(text, PLAIN) == ()
    assert [each.code for each in problems(text)] == ["wrong-number", "unbound-answer", "wrong-number"]


def test_a_number_is_not_bound_by_its_size_among_several(problems):
    assert codes(problems(topic("It is 7.", "expect: {needed: 7, needed + 1: 8}"))) == ["unbound-number"]


def test_a_proposal_can_be_pasted(problems):
    example = "given: {wounds: 2}, expect: {needed: 7}, odds: {up: 21/36}"
    (problem,) = problems(topic("With 2 wounds you need 7, which is 58%.", example))
    proposal = re.search(r"`(numbers: .*?)`", problem.message)[1]
    assert proposal == "numbers: {2: wounds}"
    assert problems(topic("With 2 wounds you need 7, which is 58%.", f"{example}, {proposal}")) == ()


def test_a_chance_is_proposed_from_the_question(problems):
    (problem,) = problems(topic("Yes, 58% of the time.", "asks: {can: up}"))
    assert "`numbers: {58%: odds(up)}`" in problem.message


@pytest.mark.parametrize(("right", "wrong"), [("Yep.", "Nope."), ("You can leap.", "You can’t leap.")])
def test_other_ways_to_say_yes_and_no_are_held(problems, right, wrong):
    assert problems(topic(right, "asks: may_leap")) == ()
    assert codes(problems(topic(wrong, "asks: may_leap"))) == ["wrong-answer"]


def test_the_longest_key_wins_and_only_unchecked_numbers_lessen_the_result(write_game):
    example = "asks: may_leap, numbers: {7: needed, 7 dwarves: label, 7 feet: unchecked}"
    game = engine.check(write_game(topic("Yes. Roll 7+ for 7 dwarves at 7 feet.", example), BOUND)).rulebook
    words = game.game("game").words("faq")
    assert (words.answer, words.numbers, words.unbound, words.problems) == ("Yes", ("7+",), ("7",), {})


def test_a_rule_prints_a_value_only_if_its_game_or_its_key_asks(write_game):
    def printed(text, game):
        return engine.load(write_game(text, game)).game("game").words("leaping").printed

    text = topic().replace("You may leap.", "'Leap on {needed}.'")
    assert printed(text, PLAIN) == {}
    assert printed(text, BOUND) == {"needed": "7"}
    assert printed(text.replace("{needed}.'", "{needed}.', numbers: {'{needed}': 2 * needed}"), PLAIN) == {
        "needed": "14"
    }


def test_coverage_counts_what_check_would_catch(write_game):
    text = topic("Yes, on 7 from 9 feet.", "asks: may_leap, numbers: {7: needed, 9: unchecked}")
    bound = cover_words([engine.load(write_game(text, BOUND)).provers["game"]])
    assert (bound.counts("answers"), bound.counts("numbers")) == ((1, 1), (5, 6))
    assert [each.text for each in bound.survivors] == ["9"]
    text = topic("Yes.", "expect: {needed: 7}")
    plain = cover_words([engine.load(write_game(text, PLAIN)).provers["game"]])
    assert (plain.counts("answers"), plain.counts("numbers")) == ((0, 1), (2, 4))


@pytest.fixture
def between(write_game, tmp_path):
    def compared(old, new):
        before = shutil.copytree(write_game(old, PLAIN), tmp_path / "old")
        sides = (engine.load(each).provers for each in (before, write_game(new, PLAIN)))
        return compare(*sides, (None, None), lambda *_: None).as_json()

    return compared


@pytest.mark.parametrize(
    ("examples", "fate"),
    [((), "unchecked"), (("expect: {needed: 7}",), "unchecked"), (("asks: may_leap",), "failing")],
)
def test_diff_flips_a_reversed_answer_bound_or_not(between, examples, fate):
    impact = between(topic("Yes.", *examples), topic("No.", *examples))
    assert impact["flipped"] == ["game/faq"]
    assert [each["fate"] for each in impact["flips"]] == [fate]


def test_diff_flips_an_answer_that_new_logic_overturns(between):
    text = topic("Yes.", "asks: may_leap")
    impact = between(text, text.replace("{may_leap: true}", "{may_leap: false}"))
    assert (impact["flipped"], impact["flips"][0]["fate"]) == (["game/faq"], "failing")


@pytest.mark.parametrize(
    ("old", "new", "reworded"),
    [
        ("may not leap", "may leap", ["game/ice"]),
        ("Yes. You can.", "Yes. You cannot.", ["game/faq"]),
        ("You may leap., defines: {may_leap: true}", "Leap., defines: {may_leap: wounds < 9}", []),
        ("adds 2: needed add N", "Ice adds 2: needed add N", []),
        ("Ice adds 2, and", "Ice adds 2,\n      and", []),
    ],
)
def test_diff_lists_proved_entries_whose_words_alone_changed(between, old, new, reworded):
    text = topic("Yes. You can.", "asks: may_leap")
    impact = between(text, text.replace(old, new))
    assert (impact["reworded"], impact["flipped"]) == (reworded, [])


def test_too_many_keys_are_refused(problems):
    keys = ", ".join(f"{each}: label" for each in range(engine.limits.BINDINGS + 1))
    assert codes(problems(topic("A 7.", f"expect: {{needed: 7}}, numbers: {{{keys}}}"))) == ["limit"]
