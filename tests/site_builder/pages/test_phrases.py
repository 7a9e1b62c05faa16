import pytest

from site_builder.pages.phrases import display_value, phrase
from site_builder.pages.tables import table


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("'flamer' in traits and range == 'near'", "traits include “flamer” and range is “near”"),
        ("a and (b or c)", "a and (b or c)"),
        ("(a and b) or c", "(a and b) or c"),
        ("not (in_cover and far)", "not (in cover and far)"),
        ("a - (b - c)", "a − (b − c)"),
        ("a - b - c * 2", "a − b − c × 2"),
        ("(a + b) * 2", "(a + b) × 2"),
        ("1 <= die < 4", "1 is at most die and die is less than 4"),
        ("max(hits - 1, 0)", "the higher of (hits − 1) and 0"),
        ("2 if target.on_board else false", "2 if target’s on board, otherwise no"),
        ("any(gap(m, t) <= 3 for m in squad)", "(for some m in squad: the gap from m to t is at most 3)"),
        ("len([m for m in squad if m.alive])", "the number of (each m in squad where m’s alive)"),
        ("base_number[range]", "base number for range"),
        ("not an expression at all", "not an expression at all"),
    ],
)
def test_an_expression_is_read_aloud_with_its_meaning_kept(expression, words):
    assert phrase(expression) == words


def test_nested_values_keep_their_grouping():
    assert display_value([{"name": "Axe", "two_handed": True}, []]) == "(name Axe; two handed yes), none"


def test_a_table_of_tables_has_a_column_for_every_key():
    laid_out = table("to_hit", {"near": {"foot": "3"}, "far": {"foot": "5", "heavy_gun": "4"}})
    assert (laid_out.title, laid_out.columns) == ("To hit", ("foot", "heavy gun"))
    assert laid_out.rows == (("near", "3", ""), ("far", "5", "4"))


@pytest.mark.parametrize(
    ("data", "rows"),
    [("7", (("7",),)), (["1", "2"], (("1", "2"),)), ([["1", "2"], ["3", "4"]], (("1", "2"), ("3", "4")))],
)
def test_lists_and_single_values_are_tables_too(data, rows):
    assert table("t", data).rows == rows
