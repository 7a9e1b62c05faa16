from fractions import Fraction as F

import pytest

from engine.content.prose_claims import numbers_in, opening, wants_yes_or_no


@pytest.mark.parametrize(
    ("answer", "is_yes"),
    [
        ("Yes.", True),
        ("**Yes**, if it is near.", True),
        ("yes it can", True),
        ("NO!", False),
        ("No", False),
        ("**No** — it cannot.", False),
        ("No - it cannot.", False),
        ("No you cannot.", False),
        ("No to both.", False),
        ("Not unless it charged.", False),
        ("Nope, it is too far.", False),
        ("No there is not.", False),
        ("Yep.", True),
        ("**A:** No.", False),
        ("Sadly, no. It is too far.", False),
        ("Absolutely not.", False),
        ("Of course!", True),
        ("Never.", False),
        ("Never roll it twice.", None),
        ("Correct the range first.", None),
        ("No model may.", None),
        ("No-one may.", None),
        ("Nothing happens.", None),
        ("Yesterday's rule is gone.", None),
        ("Yes and no.", None),
        ("A 4 or more.", None),
    ],
)
def test_an_answer_opens_with_yes_no_or_neither(answer, is_yes):
    found = opening(answer)
    assert (found.is_yes if found and found.required else None) == is_yes


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ('A 4+ within 3" or 2.5”, at -1 or +2.', [4, 3, F(5, 2), -1, 2]),
        ("Three of twenty-one, and 1,000 points.", [3, 21, 1000]),
        ("16.7% is 21 times in 36, or 1/6.", [F(167, 10), F(21, 36), F(1, 6)]),
        ("One shot in six, two thirds, 3 out of 4.", [F(1, 6), F(2, 3), F(3, 4)]),
        ("Roll 2D6 or a d20.", [6, 20]),
        ('1½" or ½" or .5"', [F(3, 2), F(1, 2), F(1, 2)]),
        ("3 models in one unit, on 1-3", [3, 1, 3]),
        ("**4**+ and [[rule-12|5 more]] but not [[rule-13]], {x2} or `7`", [4, 5]),
        ("| a | yes |\n| 2 | **no** |", [1, 2, 0]),
        ("1. First\n2. Second, at https://example.org/3 and [here](a/4.pdf)", []),
        ("See page 12, pp. 3-4, steps 2, 4 or 6, rule 4.2 and 1.2.3.", []),
        ("The 9th edition of M42, on 15 May 2026, in August 2020 and on 2026-05-15.", []),
        ("One of them may, once.", []),
        ("On a one, or you need one more. Add one to it. Move one inch.", [1, 1, 1, 1]),
        ("Add one of them, a [[red]] one, and make one more attack over half the time.", []),
        ("Sixes hit half the time, for x2.", [6, F(1, 2), 2]),
        ("A third of the time, an eighth of the time, a half of the time.", [F(1, 3), F(1, 8), F(1, 2)]),
        ("A third army moves a quarter of its move, over a tenth of the time.", []),
        ("A dozen, one hundred or two thousand.", [12, 100, 2000]),
        ('They March 6" in step 2, and rule 4+ out.', [6, 4]),
        ('A "-1" is "1 in 6", and the "one" is not. 3"-6" is a range.', [-1, F(1, 6), 3, 6]),
        ("It may move 3. You may 2 times.", [3, 2]),
        ("| Step | Roll |\n| --- | --- |\n| 1 | 4+ |", [4]),
    ],
)
def test_the_numbers_that_claim_something_are_found(text, values):
    assert [each.value for each in numbers_in(text) if each.required] == values


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ('It says "more than 3", so 4" will do.', ["3", '4"']),
        ("It says “more than 3” and “within 2” of it”.", ["3", "2”"]),
        ('"Within 3"" is 3".', ['3"', '3"']),
    ],
)
def test_the_end_of_a_quotation_is_not_inches(text, written):
    assert [each.text for each in numbers_in(text)] == written


@pytest.mark.parametrize(
    ("question", "wants"),
    [
        ("Can I hit?", True),
        ('I am 2.5" away. If I charge, isn’t 2.5" or more enough?', True),
        ("Can a ship or a fort fire?", True),
        ("What can I hit?", False),
        ("Is it before or after?", False),
        ("Do tell. How far is it?", False),
    ],
)
def test_some_questions_want_yes_or_no(question, wants):
    assert wants_yes_or_no(question) == wants


@pytest.mark.parametrize(
    "text", ["9" * 5000, "1/0 in 0", "ſix and ﬁve and FİVE", "1 in " * 5000, "٣ d" + "9" * 30]
)
def test_odd_text_is_read_without_error(text):
    assert all(text[each.start : each.end] for each in numbers_in(text))
