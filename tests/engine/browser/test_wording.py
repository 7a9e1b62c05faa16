"""Both runtimes put values and expressions into the same words."""

from dataclasses import asdict
from fractions import Fraction

import pytest

from engine.browser.js_codegen import Script
from engine.language.ir.json_values import format_value
from engine.language.wording import display_value
from engine.messages import ENGLISH, Catalogue, using

GERMAN = Catalogue("de", {"yes": ["ja"], "none": ["keine"], "{length}″": ["{length} Zoll"]}, decimal=",")

DISPLAY = """async (runtime, program, [catalogues, cases]) => {
  const { setCatalogue } = await runtime.part("messages.js");
  const { displayValue } = await runtime.part("wording.js");
  return catalogues.map((each) => (setCatalogue(each), cases.map((given) => displayValue(...given))));
}"""


def field(type_, name="", **more):
    usual = {"label": name.title(), "labels": {}, "unit": None, "items": None, "fields": [], "default": None}
    return {"type": type_, "name": name, **usual, **more}


WEAPON = field(
    "record", fields=[field("number", "reach", unit="inches", default=1), field("set", "traits", default=[])]
)
VALUES = [
    (None, None, "unknown", "unknown"),
    ([True, False, 0, 12000], None, "yes, no, 0, 12000", "ja, no, 0, 12000"),
    (["-5/2", "1/3", "1/1000000"], None, "-2.5, 1/3, 0.000001", "-2,5, 1/3, 0,000001"),
    ("24691357802469135781/2", None, "12345678901234567890.5", "12345678901234567890,5"),
    (["2/4", "3/0", "4/1", "a_b"], None, "2/4, 3/0, 4/1, a_b", "2/4, 3/0, 4/1, a_b"),
    ("1/2", field("text"), "1/2", "1/2"),
    (
        [{"name": "Axe", "two_handed": True}, []],
        None,
        "(name Axe; two handed yes), none",
        "(name Axe; two handed ja), keine",
    ),
    ({"units": [], "terrain": []}, None, "the board", "the board"),
    (
        ["ap", "twin-linked", "constructor"],
        field("set", labels={"ap": "AP"}),
        *["AP, twin linked, constructor"] * 2,
    ),
    (32, field("number", unit="mm"), "32 mm", "32 mm"),
    (
        [{"reach": "1/2", "traits": []}, {"reach": 1, "traits": []}],
        field("list", items=WEAPON),
        "(Reach 0.5″), (usual)",
        "(Reach 0,5 Zoll), (usual)",
    ),
]


def test_a_reader_sees_a_value_alike_on_both_runtimes(page_runtime):
    cases = [case[:2] for case in VALUES]
    english, german = ([case[at] for case in VALUES] for at in (2, 3))
    assert page_runtime.call("", DISPLAY, [[asdict(GERMAN), asdict(ENGLISH)], cases]) == [german, english]
    assert [display_value(*case) for case in cases] == english
    with using(GERMAN):
        assert [display_value(*case) for case in cases] == german


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ((True, None, "1/2", (), (6, (5,))), "yes, unknown, 1/2, (none), (6, (5))"),
        ((Fraction(-1, 8), Fraction(1, 3), Fraction(1, 10**7), 10**20), f"-0.125, 1/3, 1/10000000, {10**20}"),
    ],
)
def test_a_run_turns_a_value_into_the_same_text_on_both_runtimes(page_runtime, value, words):
    script = Script()
    written = script.constant(value)
    function = f"""async (runtime) => {{
      const [op, {{ formatValue }}] = await Promise.all(["numbers.js", "json-values.js"].map(runtime.part));
      {script.declarations()} return formatValue({written});
    }}"""
    assert page_runtime.call("", function) == format_value(value) == words
