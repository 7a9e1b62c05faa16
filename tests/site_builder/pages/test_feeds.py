import datetime
import os
import subprocess
from xml.etree import ElementTree

import pytest

# The ids that format 1's first release gave to the sample's items.
PUBLISHED = {
    "urn:uuid:273c21fe-3379-5faf-b87f-84530590ec66",
    "urn:uuid:3008d2c8-3786-591b-b698-f4408546c262",
    "urn:uuid:9ac03cae-56fa-5d86-928e-eb805feb3e28",
}
REVISED = "title: T\nrules: [{id: r, title: R, text: So., revisions: [{edition: b, text: Not so.}]}]"


@pytest.fixture
def feed(pages_of):
    return lambda content, url="feed.xml": ElementTree.fromstring(pages_of(content)[url]())


def test_a_feeds_id_is_its_sites_own_and_its_items_keep_theirs(sample, feed):
    feeds = []
    for host in ("one", "two"):
        (sample.parent / "mkdocs.yml").write_text(f"site_url: https://{host}.example.org/\n")
        feeds += feed(sample), feed(sample, "feeds/ridgeline.xml")
    assert len({each.findtext("{*}id") for each in feeds}) == 4
    for each in feeds:
        assert {item.text for item in each.iterfind("{*}entry/{*}id")} == PUBLISHED


def test_an_undated_edition_takes_the_nearest_date(write_game, feed):
    game = "format: 1\ntitle: G\neditions: [{id: a}, {id: b}, {id: c, date: 2020-08-12}]"
    assert {each.text for each in feed(write_game(REVISED, game)).iterfind(".//{*}updated")} == {
        "2020-08-12T00:00:00Z"
    }


def test_a_game_with_no_dates_is_as_old_as_its_file(write_game, feed):
    content = write_game(REVISED, "format: 1\ntitle: G\neditions: [{id: a}, {id: b}]")
    os.utime(content / "game/game.yaml", (0, datetime.datetime(2024, 3, 4, 12).timestamp()))
    assert feed(content).findtext("{*}entry/{*}updated") == "2024-03-04T00:00:00Z"
    who = ["-c", "user.name=Editor", "-c", "user.email=editor@example.org"]
    for args in (["init"], ["add", "."], [*who, "commit", "-m", "Rules"]):
        when = {**os.environ, "GIT_COMMITTER_DATE": "2023-01-02T12:00:00Z"}
        subprocess.run(["git", *args], cwd=content, env=when, check=True, capture_output=True)
    assert feed(content).findtext("{*}entry/{*}updated") == "2023-01-02T00:00:00Z"
