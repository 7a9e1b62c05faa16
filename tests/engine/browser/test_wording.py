"""Both runtimes put values and expressions into the same words."""

import html
import re
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path

import pytest

import engine
from engine import views
from engine.browser.js_codegen import ModuleBuilder
from engine.language.ir import program as p
from engine.language.ir.json_values import format_value
from engine.language.ir.terms import Cancel, Change
from engine.language.ir.walk import find_all
from engine.language.wording import display_value, print_expression
from engine.messages import ENGLISH, Catalogue, using
from engine.runtime.replay.trace import Replay, TraceStep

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
    script = ModuleBuilder()
    written = script.constant(value)
    function = f"""async (runtime) => {{
      const [op, {{ formatValue }}] = await Promise.all(["numbers.js", "json-values.js"].map(runtime.part));
      {script.returning(f"formatValue({written})")}
    }}"""
    assert page_runtime.call("", function) == format_value(value) == words


HEADINGS = """async (runtime, { description }, steps) => {
  const { stepHeading } = await runtime.part("views/sentences.js");
  return steps.map((step) => stepHeading(description, step));
}"""


def quoted_expressions(program):
    """Every condition, and what each loop goes by."""
    formulas = [each.test for each in find_all([program], p.Branch | p.While)]
    formulas += [each.when for each in find_all([program], p.Trigger | p.Saying | Change | Cancel)]
    formulas += [need for each in find_all([program], p.Option) for need in each.needs]
    formulas += [each.count for each in find_all([program], p.Repeat)]
    formulas += [each.items for each in find_all([program], p.For)]
    return sorted({each.text for each in formulas if each})


def test_every_condition_reads_alike_on_the_page_in_the_calculator_and_in_the_terminal(page_runtime):
    rulebook, seen = engine.load(Path(__file__).parents[3] / "content"), set()
    for game in (rulebook.game(id_, each) for id_ in rulebook.games for each in rulebook.game(id_).editions):
        for procedure in (id_ for id_, entry in game.entries.items() if entry.kind == "procedure"):
            texts = quoted_expressions(game._compiler.compiled(procedure).program)
            if seen.issuperset(texts):
                continue
            steps = [TraceStep("test", 0, "rule", text, held=True) for text in texts]
            words = [f"It is so that {print_expression(text)}" for text in texts]
            assert page_runtime.call(game.javascript(procedure), HEADINGS, list(map(asdict, steps))) == words
            assert [line for _, line in views.trace_lines(steps)] == [f"{each}  [rule]" for each in words]
            description = {"board": None, "sight": False, "inputs": [], "outputs": []}
            for step, expected in zip(steps, words, strict=True):
                replay = Replay({}, (step,), (), (), frozenset())
                page = views.example_html(description, {}, replay, lambda id_: views.RuleLink(id_, id_, ""))
                assert f">{expected}<" in html.unescape(page.steps)
                assert not re.search(r"[_=<>*\[\]'\"]|\w[(]|[a-z][.][a-z]", re.sub("“.*?”", "", expected))
            seen.update(texts)
    assert len(seen) >= 107
