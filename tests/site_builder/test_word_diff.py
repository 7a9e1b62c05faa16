from hypothesis import given
from hypothesis import strategies as st

from site_builder.word_diff import word_diff

TEXTS = st.lists(st.sampled_from(["a", "hit", "4+", "-1", " ", " ", "\n", ".", "é", '3"'])).map("".join)


@given(TEXTS, TEXTS, st.sampled_from([1, 40]))
def test_both_texts_can_be_read_back(before, after, times):
    before, after = before * times, (after + before) * times if times > 1 else after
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


def test_a_rewritten_sentence_is_replaced_whole_and_its_neighbours_are_not():
    was = " A unit can screen if it includes a Vehicle, or has at least 3 models."
    now = " Three kinds of unit can screen: any that includes a large Monster; or a plain one of 3 models."
    assert word_diff(f"Add 1. Keep this.{was}", f"Add 2. Keep this.{now}") == (
        ("same", "Add "),
        ("removed", "1"),
        ("added", "2"),
        ("same", ". Keep this."),
        ("removed", was),
        ("added", now),
    )


def test_several_small_changes_in_a_long_sentence_stay_small():
    sentence = "A trooper is hit on {} at short range, on {} at medium range and on {} at long range."
    spans = word_diff(sentence.format("3+", "4+", "5+"), sentence.format("2+", "3+", "6+"))
    assert [span.text for span in spans if span.kind == "added"] == ["2+", "3+", "6+"]


def test_a_long_text_that_repeats_itself_shows_each_small_change():
    rule = "Roll one die for each model and score a hit on a {}. "
    spans = word_diff(rule.format("4+") * 300, rule.format("5+") * 300)
    assert [span for span in spans if span.kind != "same"] == [("removed", "4+"), ("added", "5+")] * 300


def test_a_long_insertion_does_not_hide_the_changes_after_it():
    words = [f"w{at}" for at in range(2_000)]
    inserted = [f"new{at}" for at in range(400)]
    spans = word_diff(" ".join(words), " ".join([*words[:100], *inserted, *words[100:1_500], *words[1_501:]]))
    changes = [(kind, text.split()) for kind, text in spans if kind != "same"]
    assert changes == [("added", inserted), ("removed", ["w1500"])]
