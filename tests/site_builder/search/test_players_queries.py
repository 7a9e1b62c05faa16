"""Queries from the player's side, in the games of content/."""

from pathlib import Path

import pytest

from benchmarks.search import Search, share_within

HERE = Path(__file__).parent

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def search():
    return Search(HERE.parents[2] / "content")


@pytest.mark.parametrize(
    ("file", "first", "within_three"),
    [
        ("queries.txt", 0.9, 0.97),
        ("held-out.txt", 0.8, 0.95),
        ("everyday.txt", 0.85, 0.95),
        ("by-author.txt", 0.7, 0.85),
        ("unseen.txt", 0.86, 0.94),
    ],
)
def test_most_queries_find_their_entry_first(search, file, first, within_three):
    places = search.places(HERE / file)
    misses = [each for each in places if each[1] != 1]
    assert len(places) >= 30
    assert share_within(places, 1) >= first, misses
    assert share_within(places, 3) >= within_three, misses
