import json

import pytest

from engine.language.expressions import calls, type_checker
from engine.language.wording import describe_expression, print_expression
from engine.language.wording.expressions import ARITHMETIC, BUILT_INS, wording_table
from engine.messages import Catalogue, using


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("'flamer' in traits and range == 'near'", "traits include “flamer” and range is “near”"),
        ("'flamer' not in traits", "traits do not include “flamer”"),
        ("a and (b or c)", "a and (b or c)"),
        ("(a and b) or c", "(a and b) or c"),
        ("a or b or c", "a or b or c"),
        ("not (in_cover and far)", "not (in cover and far)"),
        ("a - (b - c)", "a − (b − c)"),
        ("a - b - c * 2", "a − b − c × 2"),
        ("(a + b) * 2", "(a + b) × 2"),
        ("-(a + 2.5)", "−(a + 2.5)"),
        ("1 <= die < 4", "1 is at most die and die is less than 4"),
        ("not 1 <= die < 4", "not (1 is at most die and die is less than 4)"),
        ("max(hits - 1, 0)", "the higher of (hits − 1) and 0"),
        ("max(a, b, c)", "the highest of (a, b, c)"),
        ("min(rolls, default=0)", "(the lowest of rolls, or 0 if there are none)"),
        ("2 if target.on_board else false", "2 if target’s on board, otherwise no"),
        ("any(gap(m, t) <= 3 for m in squad)", "(for some m in squad: the gap from m to t is at most 3)"),
        ("len([m for m in squad if m.alive])", "the number of (each m in squad where m’s alive)"),
        ("base_number[range]", "base number for range"),
        ("rolls[1:3]", "(rolls from 1 until 3)"),
        (
            "before.model('a').x > before.limit",
            "the model “a” at the start’s position across the board is more than limit at the start",
        ),
        ("weapon(name='Axe')", "weapon (name “Axe”)"),
        ("name == '<b>{a}</b>'", "name is “<b>{a}</b>”"),
        ("not an expression at all", "not an expression at all"),
    ],
)
def test_an_expression_is_worded_with_its_meaning_kept(expression, words):
    assert print_expression(expression) == words


@pytest.mark.parametrize(
    ("sign", "opposite", "words"),
    [
        ("==", "!=", "is not"),
        ("!=", "==", "is"),
        ("<", ">=", "is at least"),
        ("<=", ">", "is more than"),
        (">", "<=", "is at most"),
        (">=", "<", "is less than"),
        ("in", "not in", "is not one of"),
        ("not in", "in", "is one of"),
    ],
)
def test_a_failed_comparison_is_worded_as_the_fact_that_holds(sign, opposite, words):
    assert print_expression(f"not (a {sign} b)") == print_expression(f"a {opposite} b") == f"a {words} b"


def test_every_operator_built_in_and_keyword_has_words():
    worded = [key.split() for key in BUILT_INS]
    assert ARITHMETIC.keys() == type_checker._ARITHMETIC.keys()
    assert {key[0] for key in worded} == calls._BUILT_INS.keys()
    keywords = {(name, keyword) for name, each in calls._KEYWORDS.items() for keyword in each}
    assert {(key[0], key[-1]) for key in worded if len(key[-1]) > 1} == keywords


def test_one_wording_prints_in_each_language():
    wording = describe_expression("'assault' in weapon_traits")
    german = {"{b} include {a}": ["{a} ist unter {b}"], "name\x04weapon traits": ["Waffenregeln"]}
    with using(Catalogue("de", german | {"“{text}”": ["„{text}“"]})):
        assert str(wording) == "„assault“ ist unter Waffenregeln"
    assert str(wording) == "weapon traits include “assault”"


def test_the_longest_chain_is_worded_whole():
    chain = " or ".join("a" * 390)
    assert print_expression(chain) == chain != describe_expression(chain)
    assert json.dumps(wording_table([chain])).count('"id": "a"') == 390
