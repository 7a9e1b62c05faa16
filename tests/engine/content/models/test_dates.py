from datetime import date

import pytest

from engine.content.models.dates import parse_date
from engine.problems import RuleproofError


@pytest.mark.parametrize(
    "text",
    [
        *("2026-05-15", "2026/5/15", "2026.05.15", "20260515", "2026年5月15日", "15/05/2026", "5/15/2026"),
        *("15.5.2026", "15 May 2026", "15-MAY-2026", "May 15th, 2026", "Friday, the 15th of May 2026"),
        *("2026-05-15T23:30:00+02:00", "2026-05-15 00:00:00", "5/15/2026 3:04 PM"),
    ],
)
def test_usual_spellings_give_the_same_day(text):
    assert parse_date(text) == date(2026, 5, 15)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("03/04/2026", "ambiguous-date"),
        *(
            (text, "bad-date")
            for text in ("2026-02-30", "13/13/2026", "May 2026", "15/05/26", "46157", "soon")
        ),
    ],
)
def test_a_date_is_never_guessed(text, code):
    with pytest.raises(RuleproofError) as caught:
        parse_date(text)
    assert caught.value.problems[0].code == code


def test_a_day_that_equals_its_month_is_not_ambiguous():
    assert parse_date("04/04/2026") == date(2026, 4, 4)


def test_the_caller_may_say_which_comes_first():
    assert parse_date("03/04/2026", day_first=True) == date(2026, 4, 3)
    assert parse_date("03/04/2026", day_first=False) == date(2026, 3, 4)
