import datetime
import json
import subprocess

import pytest

from engine import RUNTIME
from engine.messages import (
    ENGLISH,
    Catalogue,
    date,
    from_json,
    later,
    listed,
    nlater,
    number,
    plater,
    using,
)

POLISH = Catalogue(
    "pl",
    {
        "{n} die": ["{n} kostka", "{n} kostki", "{n} kostek"],
        "{who} <b>rolls</b> {what}.": ["{what} <b>rzuca</b> {who}."],
        "{items} and {last}": ["{items} i {last}"],
        "status\x04Open": ["Otwarte"],
    },
    [0 if n == 1 else 1 if 2 <= n % 10 <= 4 and not 12 <= n % 100 <= 14 else 2 for n in range(200)],
    decimal=",",
    group="\xa0",
)


def dice(n):
    return nlater("{n} die", "{n} dice", n)


CASES = [
    (dice(0), "0 dice", "0 kostek"),
    (dice(1), "1 die", "1 kostka"),
    (dice(22), "22 dice", "22 kostki"),
    (dice(112), "112 dice", "112 kostek"),
    (dice(201), "201 dice", "201 kostek"),
    (dice(10_002), "10,002 dice", "10\xa0002 kostki"),
    (later("{who} <b>rolls</b> {what}.", who="Al", what=dice(2)), "Al rolls 2 dice.", "2 kostki rzuca Al."),
    (later("{a} < {b}", a="{b} $& \\1", b="<b>x</b>"), *["{b} $& \\1 < <b>x</b>"] * 2),
    (listed(["a", "b", dice(1)]), "a, b and 1 die", "a, b i 1 kostka"),
    (listed(["a"]), "a", "a"),
    (listed([]), "", ""),
    (plater("status", "Open"), "Open", "Otwarte"),
    *((later(word), word, word) for word in ("Open", "Close", "Search", "constructor")),
]


@pytest.mark.parametrize(("catalogue", "column"), [(ENGLISH, 1), (POLISH, 2)])
def test_both_runtimes_print_a_message_alike(catalogue, column):
    expected = [case[column] for case in CASES]
    sent = json.dumps([case[0].to_json() for case in CASES])
    with using(catalogue):
        assert [str(from_json(each)) for each in json.loads(sent)] == expected
    published = catalogue.javascript() + (RUNTIME / "messages.js").read_text("utf-8")
    script = f"{published}\nconsole.log(JSON.stringify({sent}.map(text)));"
    printed = subprocess.check_output(["node", "--input-type=module"], input=script.encode())
    assert json.loads(printed) == expected


def test_numbers_and_dates_follow_the_language():
    day = datetime.date(2026, 5, 1)
    with using(POLISH):
        assert (number("-12345.6789"), date(day)) == ("-12\xa0345,6789", "1 maja 2026")
    assert (number("-12345.6789"), number(1234, grouped=False), date(day)) == (
        "-12,345.6789",
        "1234",
        "1 May 2026",
    )


def test_a_region_that_babel_lacks_takes_its_languages_dates():
    with using(Catalogue("es-JP")):
        assert date(datetime.date(2026, 5, 1)) == "1 de mayo de 2026"


def test_an_english_site_publishes_no_catalogue():
    assert ENGLISH.javascript() == ""
