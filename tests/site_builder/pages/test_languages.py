"""In another language, no page is left with any English."""

import json
import re
from html import unescape

import pytest

from tests.pseudo_language import WORDLESS, english_words, pseudo, pseudo_site

SPOKEN = r'\b(?:aria-label|title|alt|placeholder|(?:description|og:title|og:site_name)" content)="([^"]*)"'


@pytest.fixture(scope="module")
def site(shared_site, tmp_path_factory):
    return shared_site("pseudo", pseudo_site(tmp_path_factory.mktemp("wordless"))) / "ru"


def words_on(file):
    """What a reader sees or hears."""
    html = re.sub(r"(?s)<(script|style|id|updated)\b.*?</\1>", "", file.read_text("utf-8"))
    html = re.sub(r'translate="no">ru<|lang="en"[^>]*>English<', "><", html)  # The switch.
    return unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *re.findall(SPOKEN, html)]))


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


def test_addresses_and_feed_ids_do_not_follow_the_language(site, pages_of):
    english = pages_of(WORDLESS)
    assert [url for url in english if url.endswith("/") and not (site / url / "index.html").exists()] == []
    ids = re.findall(rb"<id>.*</id>", english["feed.xml"]())
    assert len(ids) > 5
    own, *items = re.findall(rb"<id>.*</id>", (site / "feed.xml").read_bytes())
    assert (own != ids[0], items) == (True, ids[1:])


def test_truths_and_decimals_in_a_table_follow_the_language(site):
    cells = re.findall(r"<td>([^<]+)</td>", (site / "games/zed/zable/index.html").read_text("utf-8"))
    assert cells == [pseudo("yes"), pseudo("no"), "1,5"]
