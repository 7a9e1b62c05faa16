"""Histories, What's new and feeds, in a language whose translation may have fallen behind."""

import re
from xml.etree import ElementTree

import pytest

import engine
from engine.verify import game_prover
from site_builder.docs_folder import docs_folder
from site_builder.settings import read_settings
from tests.translating import PO, RULES, copy, edit

LANG = "{http://www.w3.org/XML/1998/namespace}lang"
NOT_YET = 'msgid "Not yet translated"\nmsgstr "Unübersetzt"\n'


@pytest.fixture
def content(tmp_path):
    (tmp_path / "translations").mkdir()
    (tmp_path / "translations/de.po").write_text(NOT_YET, "utf-8")
    return copy(tmp_path / "content")


def items(pages, url):
    """By the id of the entry that each leads to."""
    entries = ElementTree.fromstring(pages[url]()).iterfind("{*}entry")
    return {each.find("{*}link").get("href").split("/")[-2]: each for each in entries}


def diffs(pages, url):
    """The language that each comparison of a blow is marked with, and the words that it says have changed."""
    found = re.findall(r'<p class="rp-diff">(.*?)</p>', pages[url]().decode(), re.S)
    return {
        (*re.findall(r'lang="(\w+)"', each), *re.findall(r"<(?:del|ins)\b.*?([^<>]+)</(?:del|ins)>", each))
        for each in found
        if re.search("A blow|Ein Hieb", each)
    }


@pytest.mark.parametrize("url", ["feed.xml", "feeds/duel.xml"])
def test_a_feed_is_in_its_language_and_a_reader_of_two_is_told_in_both(content, pages_of, url):
    pages = pages_of(content)
    english, german = items(pages, url), items(pages, f"de/{url}")
    assert german["hitting"].findtext("{*}summary") == "Treffer waren zu leicht."
    assert german["six"].findtext("{*}title").endswith("Trifft eine 6? (Duell, Zweite Auflage)")
    assert german["six"].find("{*}link").get("href").endswith("/de/games/duel/six/")
    assert len({each.findtext("{*}id") for each in (*english.values(), *german.values())}) == 4


def test_translating_a_game_leaves_its_own_feed_as_it_was(content, pages_of):
    translated = pages_of(content)["feed.xml"]()
    (content / PO).unlink()
    assert pages_of(content)["feed.xml"]() == translated


@pytest.mark.slow
def test_a_stale_item_gives_the_marked_original_and_keeps_its_id(content, pages_of):
    before = items(pages_of(content), "de/feed.xml")["six"]
    edit(content / RULES, "Yes. You need", "Yes. You only need")
    pages = pages_of(content)
    after = items(pages, "de/feed.xml")
    summary = after["six"].find("{*}summary")
    assert (summary.get(LANG), summary.text) == ("en", "Yes. You only need a 5, and the risk is grave.")
    assert [id_ for id_, each in after.items() if "Unübersetzt" in each.findtext("{*}title")] == ["six"]
    assert after["six"].findtext("{*}id") == before.findtext("{*}id")
    assert [pages[url]().decode().count("Unübersetzt") for url in ("de/new/", "de/new/duel/")] == [1, 1]
    assert b"the risk is ernst" not in pages["de/games/duel/six/"]()
    assert b"rp-untranslated" not in pages["new/"]()


@pytest.mark.parametrize("url", ["de/games/duel/hitting/", "de/new/"])
@pytest.mark.parametrize(("lacking", "marks"), [("", ()), ("4", ("en",)), ("5", ("en",)), ("45", ("en",))])
def test_two_editions_are_compared_in_one_language(content, pages_of, url, lacking, marks):
    for number in lacking:
        edit(content / PO, f"Ein Hieb trifft auf {number}+. Siehe [[pike|die Pike]].", "")
    assert diffs(pages_of(content), url) == {(*marks, "4+", "5+")}


def test_a_site_runs_each_proof_once_even_where_it_shows_the_original(content, pages_of, monkeypatch):
    proved, prove = [], game_prover.prove
    monkeypatch.setattr(
        game_prover, "prove", lambda *args, **more: proved.append(args) or prove(*args, **more)
    )
    edit(content / RULES, "Yes. You need", "Yes. You only need")
    for write in pages_of(content).values():
        write()
    assert len(proved) == 2, "The game has one example, in two editions."


@pytest.mark.parametrize("url", ["de/games/duel/hitting/", "de/new/", "de/feed.xml"])
def test_an_untranslated_note_names_its_language(content, pages_of, url):
    edit(content / PO, "Treffer waren zu leicht.", "")
    assert re.search(r'lang="en"[^<>]*>Hits were too easy', pages_of(content)[url]().decode())


def test_a_rule_that_leaves_an_answer_open_is_told_by_its_title(content, pages_of):
    edit(content / RULES, "{needed: 5}", "{needed: 5}\n      - {edition: third, defines: {needed: 6}}")
    edit(content / "duel/game.yaml", "printing}]", "printing}, {id: third}]")
    edit(
        content / RULES, "- {event:", "- {when: needed == 6 and rolled == 1, open: hitting}\n      - {event:"
    )
    page = pages_of(content)["de/games/duel/hitting/"]().decode()
    assert "<td>Treffen (1/6)</td>" in page and "`hitting`" not in page


@pytest.mark.parametrize(
    ("base", "words"),
    [
        ("[[50.8, 0], [-40, 35], [-40, -35]]", "90,8 × 70 mm (Rumpf)"),
        ("100x50 rectangle", "100 × 50 mm (Rechteck)"),
        ("101.6x50.8", "101,6 × 50,8 mm (Oval)"),
        ("25.4", "25,4 mm"),
    ],
)
def test_a_cards_base_is_told_in_the_pages_language(content, pages_of, base, words):
    edit(content / "duel/game.yaml", "kinds:", "kinds:\n  model: {plural: Models}")
    card = f"{{id: cart, kind: model, title: Cart, fields: {{base: {base}}}}}"
    edit(content / RULES, "cards:", f"cards:\n  - {card}")
    assert words in pages_of(content)["de/games/duel/cart/"]().decode().replace("\xa0", " ")


def test_search_has_a_cards_values_in_the_pages_language(content):
    index = docs_folder(engine.check(content).rulebook, read_settings(content)).search
    german = b"".join(data for path, data in index.items() if path.startswith("de/"))
    assert b"sperrig" in german and b"unwieldy" not in german


def test_an_example_that_only_asks_shows_no_empty_list_of_results(content, pages_of):
    assert b"rp-claims" in pages_of(content)["games/duel/six/"]()
    edit(content / RULES, "        verdict: a hit at 2.5 inches, at grave risk\n", "")
    assert b"rp-claims" not in pages_of(content)["games/duel/six/"]()
