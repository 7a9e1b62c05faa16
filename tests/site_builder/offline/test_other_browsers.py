"""Reading, search, a calculator and a saved game, in Safari's engine and in Firefox ESR."""

import pytest

from tests.site_builder.offline import webdrivers

pytestmark = pytest.mark.browser

COLOUR = "getComputedStyle(document.body).backgroundColor"


def reads_searches_and_calculates(browser, root):
    browser.open(f"{root}games/land/aim/?edition=first")
    browser.shows("article", "A shot needs a 2")
    browser.open(f"{root}games/land/aim/")
    browser.shows("article", "A shot needs a 4")
    browser.click(".rp-search-opener")
    browser.type(".rp-search input", "voleys")
    browser.shows("[role=option]", "Every shot must be aimed")

    # Two shots that each need a 2 both hit 25 times in 36.
    browser.open(f"{root}games/land/shoot/#calc=1&run=land/shoot&edition=first&given.shots=2")
    browser.shows(".calc", "69.4%")


@pytest.mark.parametrize("start", [webdrivers.webkit, webdrivers.firefox])
def test_the_site_works_with_a_signal_and_once_saved_without(start, host, tmp_path):
    root = f"{host.url}rules/"
    with start(tmp_path) as browser:
        reads_searches_and_calculates(browser, root)
        browser.open(f"{root}games/land/")
        assert browser.value(COLOUR) == "rgb(247, 245, 240)"
        browser.click("[data-colours]")
        assert browser.value(COLOUR) == "rgb(17, 21, 31)"

        browser.click("[data-offline] button")
        browser.shows("[data-offline]", "It works with no signal")
        host.stop()
        browser.open(f"{root}games/land/volley/")
        browser.shows("h1", "Volleys")
        reads_searches_and_calculates(browser, root)


def test_the_patterns_that_search_is_sent_have_no_lookbehind(publications):
    """iOS 16.0 has none, and the lint cannot see what Python writes."""
    header = (publications["old"] / "search/index.json").read_text("utf-8")
    assert "(?:" in header and "(?<" not in header
