"""In another language, no page is left with any English."""

import json
import re
import shutil
from html import unescape
from pathlib import Path

import pytest

from engine.messages import using
from tests.pseudo_language import english_words, pseudo, pseudo_catalogue

WORDLESS = Path(__file__).parents[2] / "fixtures" / "wordless"
SPOKEN = r'\b(?:aria-label|title|alt|placeholder|(?:description|og:title|og:site_name)" content)="([^"]*)"'


@pytest.fixture(scope="module")
def site(build, tmp_path_factory):
    content = shutil.copytree(WORDLESS, tmp_path_factory.mktemp("wordless") / "content")
    with using(pseudo_catalogue()):
        return build(content)


def words_on(file):
    """What a reader sees or hears."""
    html = re.sub(r"(?s)<(script|style|id|updated)\b.*?</\1>", "", file.read_text("utf-8"))
    return unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *re.findall(SPOKEN, html)]))


def test_no_page_or_feed_has_any_english(site):
    # A saved game's frame has a digest where the title and the body go.
    digest = re.compile(r"\b[0-9a-f]{20}\b")
    files = [*site.rglob("*.html"), site / "feed.xml", *site.glob("feeds/*")]
    kinds = {file.relative_to(site).parts[0] for file in files}
    assert kinds >= {"index.html", "404.html", "games", "topics", "new", "proof", "print", "offline", "feeds"}
    found = {
        word: str(file.relative_to(site))
        for file in files
        for word in english_words(digest.sub("", words_on(file)))
    }
    assert not found, str(found)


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
