"""Queries from the player's side, typed into the real site of content/."""

from itertools import groupby
from pathlib import Path

import pytest


@pytest.fixture
def places(search_box, site_url):
    """Where each query of a file finds its entry: 1 is first, and None is nowhere."""

    def run(name):
        lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
        rows = [line.split(" | ") for line in lines if not line.startswith("#")]
        found = {}
        for reading, queries in groupby(rows, lambda row: row[0]):
            box = search_box(site_url if reading == "-" else f"{site_url}games/{reading}/")
            for _, query, right in queries:
                ranked = enumerate(box.find(query), 1)
                found[reading, query] = next((at for at, entry in ranked if entry in right.split()), None)
        print(f"{name}: of {len(found)}, these are not first: {beyond(found, 1)}")
        return found

    return run


def beyond(found, place):
    return {query: at for query, at in found.items() if at is None or at > place}


def test_nine_queries_in_ten_find_their_entry_first_and_all_within_three(places):
    found = places("queries.txt")
    assert len(found) >= 60
    assert len(beyond(found, 1)) <= len(found) / 10, beyond(found, 1)
    assert beyond(found, 3) == {}


def test_queries_that_the_ranking_was_not_tuned_on_fare_nearly_as_well(places):
    found = places("held-out.txt")
    assert len(beyond(found, 1)) <= len(found) / 4, beyond(found, 1)
    assert len(beyond(found, 3)) <= len(found) / 10, beyond(found, 3)
