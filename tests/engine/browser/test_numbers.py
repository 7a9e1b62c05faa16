"""The runtime's smallest parts, against Python's own arithmetic, slices and difflib."""

import math
import operator
import random
from fractions import Fraction
from itertools import product

import pytest

from engine import limits
from engine.browser.js_codegen import ModuleBuilder
from engine.problems import suggestion

SAFE = 2**53
WHOLES = [0, 1, 2, 3, 7, 94_906_267, SAFE - 2, SAFE - 1, SAFE, SAFE + 1, 10**50, 10**100 - 1]
FRACTIONS = [Fraction(1, 10), Fraction(1, 3), Fraction(7, 2), Fraction(2 * SAFE - 1, 2), Fraction(1, 10**60)]
NUMBERS = list(dict.fromkeys(sign * number for number in WHOLES + FRACTIONS for sign in (1, -1)))

IN_PAGE = """async (runtime, cases, name) => {
  const op = await runtime.part("operations.js");
  const form = (x) => (Object.is(x, -0) ? "-0" : typeof x === "number" ? x : String(x));
  return cases.map((args) => {
    try {
      const result = op[name](...args);
      return name === "compare" ? Math.sign(result) : Array.isArray(result) ? result : form(result);
    } catch (fault) {
      return fault.code;
    }
  });
}"""


def in_page(page_runtime, name, cases):
    script = ModuleBuilder()
    data = script.constant(tuple(cases))
    return page_runtime.call(f"export default (op) => {{ {script.returning(data)} }}", IN_PAGE, name)


def one_form(function, args):
    try:
        result = Fraction(function(*map(Fraction, args)))
    except ZeroDivisionError:
        return "division-by-zero"
    if max(abs(result.numerator), result.denominator) >= 10**limits.NUMBER_DIGITS:
        return "limit"
    return int(result) if result.denominator == 1 and abs(result) < SAFE else str(result)


@pytest.mark.parametrize(
    ("name", "function", "arguments"),
    [
        ("add", operator.add, 2),
        ("subtract", operator.sub, 2),
        ("multiply", operator.mul, 2),
        ("divide", operator.truediv, 2),
        ("floorDivide", operator.floordiv, 2),
        ("modulo", operator.mod, 2),
        ("compare", lambda a, b: (a > b) - (a < b), 2),
        ("negate", operator.neg, 1),
        ("abs", abs, 1),
        ("floor", math.floor, 1),
        ("ceil", math.ceil, 1),
    ],
)
def test_arithmetic_is_exact_and_each_number_has_one_form(page_runtime, name, function, arguments):
    cases = list(product(NUMBERS, repeat=arguments))
    assert in_page(page_runtime, name, cases) == [one_form(function, args) for args in cases]


def test_slices_are_pythons(page_runtime):
    ends = [None, -(10**30), -6, -5, -2, -1, 0, 1, 4, 5, 6, 10**30]
    cases = list(product([(), (0, 1, 2, 3, 4)], ends, ends, [None, -(10**30), -2, -1, 1, 3]))
    assert in_page(page_runtime, "slice", cases) == [list(items[slice(*part)]) for items, *part in cases]


def test_text_is_ordered_by_code_point(page_runtime):
    cases = list(product(["", "a", "B", "ab", "é", "ｚ", "🎲", "🎳", "a🎲"], repeat=2))
    assert in_page(page_runtime, "compare", cases) == [(a > b) - (a < b) for a, b in cases]


def test_a_fraction_of_any_size_can_be_drawn(page_runtime):
    numbers = [3, "7/2", "-1/8", "2.5", f"{10**400}/{4 * 10**400 + 1}", f"1/{10**400}"]
    script = "(runtime, _, numbers) => numbers.map(runtime.toFloat)"
    assert page_runtime.call("", script, numbers) == pytest.approx([3, 3.5, -0.125, 2.5, 0.25, 0])


def test_suggestions_are_pythons(page_runtime):
    chance = random.Random(0)

    def word():
        return "".join(chance.choices("abcd ", k=chance.randint(1, 8)))

    cases = [(word(), [word() for _ in range(count % 20)]) for count in range(300)]
    script = """async (runtime, _, cases) => {
      const { suggestion } = await runtime.part("inputs/suggestion.js");
      return cases.map((args) => suggestion(...args));
    }"""
    assert page_runtime.call("", script, cases) == [suggestion(*case) for case in cases]


def test_the_limits_are_pythons(page_runtime):
    found = page_runtime.call("", "(runtime) => runtime.part('limits.js')")
    assert "WORK" in found
    assert found == {name: getattr(limits, name) for name in found}
