from hypothesis import given
from hypothesis import strategies as st

from site_builder.word_diff import word_diff

TEXTS = st.lists(st.sampled_from(["a", "hit", "4+", "-1", " ", " ", "\n", ".", "é", '3"'])).map("".join)


@given(TEXTS, TEXTS)
def test_both_texts_can_be_read_back(before, after):
    spans = word_diff(before, after)
    assert "".join(span.text for span in spans if span.kind != "added") == before
    assert "".join(span.text for span in spans if span.kind != "removed") == after


def test_a_number_changes_with_its_sign_and_marks():
    assert word_diff("Add +1 on a 4+.", "Add -1 on a 5+.") == (
        ("same", "Add "),
        ("removed", "+1"),
        ("added", "-1"),
        ("same", " on a "),
        ("removed", "4+"),
        ("added", "5+"),
        ("same", "."),
    )


def test_neighbouring_changes_read_as_one_phrase():
    assert word_diff("Roll two red dice", "Roll one blue dice") == (
        ("same", "Roll "),
        ("removed", "two red"),
        ("added", "one blue"),
        ("same", " dice"),
    )
