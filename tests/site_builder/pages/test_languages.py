"""In another language, no page is left with any English."""

import json
import re

import pytest

from tests.pseudo_language import WORDLESS, english_words, pseudo, pseudo_site, words_on


@pytest.fixture(scope="module")
def site(shared_site, tmp_path_factory):
    return shared_site("pseudo", pseudo_site(tmp_path_factory.mktemp("wordless"))) / "ru"


def test_no_page_or_feed_has_any_english(site):
    files = [*site.rglob("*.html"), site / "feed.xml", *site.glob("feeds/*")]
    kinds = {file.relative_to(site).parts[0] for file in files}
    assert kinds >= {
        "index.html",
        "404",
        "games",
        "cards",
        "topics",
        "new",
        "proof",
        "print",
        "offline",
        "feeds",
    }
    found = {word: str(file.relative_to(site)) for file in files for word in english_words(words_on(file))}
    assert not found, str(found)[:2000]


def test_search_labels_and_the_app_have_no_english(site):
    labels = json.loads((site / "search/index.json").read_bytes())["labels"]
    app = json.loads((site / "manifest.webmanifest").read_bytes())
    assert labels["house"] == pseudo("House rule")
    assert english_words(" ".join([*labels.values(), app["name"], app["description"]])) == set()


def test_addresses_do_not_follow_the_language_but_a_feeds_ids_do(site, pages_of):
    english = pages_of(WORDLESS)
    assert [url for url in english if url.endswith("/") and not (site / url / "index.html").exists()] == []
    ids = re.findall(rb"<id>.*</id>", english["feed.xml"]())
    assert len(ids) > 5
    assert set(ids).isdisjoint(re.findall(rb"<id>.*</id>", (site / "feed.xml").read_bytes()))


def test_truths_and_decimals_in_a_table_follow_the_language(site):
    cells = re.findall(r"<td>([^<]+)</td>", (site / "games/zed/zable/index.html").read_text("utf-8"))
    assert cells == [pseudo("yes"), pseudo("no"), "1,5"]


def test_dates_and_dice_follow_the_language(site):
    assert "1 июня 2025" in words_on(site / "new/index.html")
    assert f"{pseudo('D')}6" in words_on(site / "games/zed/zoot/index.html")
    assert not re.search(r"\bD\d", words_on(site / "print/zed/rulebook/index.html"))
