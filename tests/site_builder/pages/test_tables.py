import pytest

from site_builder.pages.tables import table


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
