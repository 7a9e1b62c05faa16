"""In another language, no page is left with any English."""

import json
import re
from html import unescape

import pytest

from tests.pseudo_language import WORDLESS, english_words, pseudo, pseudo_site

SPOKEN = r'\b(?:aria-label|title|alt|placeholder|(?:description|og:title|og:site_name)" content)="([^"]*)"'


@pytest.fixture(scope="module")
def site(build, tmp_path_factory):
    return build(pseudo_site(tmp_path_factory.mktemp("wordless")))


def words_on(file):
    """What a reader sees or hears."""
    html = re.sub(r"(?s)<(script|style|id|updated)\b.*?</\1>", "", file.read_text("utf-8"))
    html = re.sub(r'translate="no">ru<|hreflang="en"[^>]*>English<', "><", html)  # The switch.
    return unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *re.findall(SPOKEN, html)]))


def test_no_page_or_feed_has_any_english(site):
    # A saved game's frame has a digest where the title and the body go.
    digest = re.compile(r"\b[0-9a-f]{20}\b")
    files = [file for file in site.rglob("*.html") if '<html lang="ru"' in file.read_text("utf-8")]
    files += [site / "feed.xml", *site.glob("feeds/*")]
    kinds = {file.relative_to(site).parts[0] for file in files}
    assert kinds >= {"index.html", "404.html", "games", "topics", "new", "proof", "print", "offline", "feeds"}
    found = {
        word: str(file.relative_to(site))
        for file in files
        for word in english_words(digest.sub("", words_on(file)))
    }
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
    assert re.findall(rb"<id>.*</id>", (site / "feed.xml").read_bytes()) == ids
