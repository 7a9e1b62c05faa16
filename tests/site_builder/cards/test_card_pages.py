"""A card's page, its kind's table, and all that the site does for any entry."""

import json

import pytest
from playwright.sync_api import expect


def stats(page):
    return dict(
        zip(*(page.locator(f".rp-stats {tag}").all_inner_texts() for tag in ("dt", "dd")), strict=True)
    )


def names(page):
    return page.locator(".rp-cards tbody th:visible").all_inner_texts()


def table(visit, address):
    page = visit(address)
    page.locator(".rp-filters").wait_for()
    return page


def test_a_page_has_the_stat_line_text_rulings_and_errata(visit, url, axe):
    page = visit(f"{url}games/armoury/maul/")
    assert stats(page) == {"Attacks": "1", "Skill": "3+", "Damage": "D3", "Reach": "1″", "Traits": "heavy"}
    expect(page.locator(".rp-text").get_by_role("link", name="Iron Ox")).to_be_visible()
    expect(page.locator(".rp-question")).to_contain_text("Only when the hag carries it.1 March 2026")
    expect(page.locator(".rp-history .rp-diff")).to_have_text("Skill was: 4+now: 3+")
    expect(page.locator(".rp-flip")).to_contain_text("1 (2/3)")
    assert axe(page) == []
    assert stats(visit(f"{url}games/armoury/maul/?edition=first"))["Skill"] == "4+"


def test_a_page_has_its_picture_a_dash_for_none_and_links_to_the_cards_that_it_holds(visit, url):
    page = visit(f"{url}games/armoury/marsh-hag/", java_script_enabled=False)
    assert stats(page)["Save"] == "–"
    assert page.locator(".rp-stats a").get_attribute("href").endswith("/armoury/maul/")
    picture = visit(f"{url}games/armoury/iron-ox/").get_by_role("img", name="Iron Ox")
    expect(picture).to_have_js_property("naturalWidth", 250)


def test_the_table_sorts_and_filters_and_its_address_brings_that_back(visit, url, axe):
    page = table(visit, f"{url}cards/armoury/unit/")
    page.get_by_role("button", name="Points").tap()
    assert names(page) == ["Marsh Hag", "Pike Guard", "Iron Ox"]
    page.get_by_role("button", name="Points").tap()
    page.get_by_text("Filters").tap()
    page.get_by_label("Faction").select_option("crown")
    assert names(page) == names(table(visit, page.url)) == ["Iron Ox", "Pike Guard"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe(page) == []
    page.get_by_role("button", name="Clear").tap()
    assert page.url.endswith("/unit/?sort=-points")


@pytest.mark.parametrize(
    ("address", "found"),
    [
        ("unit/?sort=save", ["Iron Ox", "Pike Guard", "Marsh Hag"]),
        ("unit/?sort=-save", ["Pike Guard", "Iron Ox", "Marsh Hag"]),
        ("unit/?min.points=86&max.points=100", ["Pike Guard"]),
        ("unit/?q=PLÁTING", ["Iron Ox"]),
        ("unit/?is.faction=gone", []),
        ("unit/?sort=gone&min.points=x", ["Iron Ox", "Marsh Hag", "Pike Guard"]),
        ("weapon/?q=spear", ["Pike"]),
        ("weapon/?is.traits=swift", ["Barbed pike"]),
        ("weapon/?min.damage=2", ["Maul"]),
        ("weapon/?min.skill=4", ["Barbed pike", "Pike"]),
        ("weapon/?min.skill=4&edition=first", ["Maul", "Pike"]),
    ],
)
def test_an_address_gives_its_cards(visit, url, address, found):
    page = visit(f"{url}cards/armoury/{address}", warm=True)
    page.locator(".rp-filters").wait_for()
    assert names(page) == found


def test_the_table_reads_without_javascript(visit, url):
    page = visit(f"{url}games/armoury/", java_script_enabled=False)
    page.get_by_role("link", name="Units").click()
    assert page.get_by_role("row").nth(3).inner_text().split() == ["Pike", "Guard", "crown", "4+", "90"]


def test_the_api_the_feed_and_the_printed_book_have_cards(site, visit, url):
    entries = {
        each["id"]: each for each in json.loads((site / "api/armoury.json").read_text("utf-8"))["entries"]
    }
    assert (entries["maul"]["kind"], entries["maul"]["card_kind"]) == ("card", "weapon")
    assert entries["maul"]["fields"] == {
        "attacks": 1,
        "skill": 3,
        "damage": "D3",
        "reach": 1,
        "traits": ["heavy"],
    }
    feed = (site / "feeds/armoury.xml").read_text("utf-8")
    assert all(words in feed for words in ("Maul", "It missed too often.", "Skill", "Barbed pike"))
    page = visit(f"{url}print/armoury/rulebook/")
    page.emulate_media(media="print")
    expect(page.locator("#maul .rp-stats")).to_contain_text("3+", use_inner_text=True)


@pytest.mark.parametrize(
    ("typed", "first"),
    [("long spear", "armoury/pike"), ("iron ox", "armoury/iron-ox"), ("exhaust gain", "icons/paying")],
)
def test_search_finds_a_card_by_its_names_and_a_symbol_by_its_spoken_name(visit, url, typed, first):
    page = visit(url, phone=False)
    page.keyboard.type(f"/{typed}")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{url}games/{first}/")


def test_symbols_are_drawn_at_text_size_with_their_names(visit, url, axe):
    page = visit(f"{url}games/icons/paying/")
    assert page.title() == "Paying credit · Icons"
    for place, name in (("h1", "credit"), (".rp-prose", "exhaust"), ("td", "credit")):
        expect(page.locator(place).get_by_role("img", name=name).first).to_be_visible()
    expect(page.locator(".rp-prose").first).to_contain_text("Write it as [credit]. A [miss] is no symbol.")
    page = visit(f"{url}games/icons/after-a-raid/")
    icon = page.locator(".rp-text").get_by_role("img", name="hit")
    size = icon.evaluate("each => parseFloat(getComputedStyle(each).fontSize)")
    assert icon.bounding_box()["height"] == pytest.approx(size, abs=1)
    assert page.locator(".rp-die").first.locator(".rp-symbol").count() == 2
    assert axe(page) == []


def test_a_calculator_draws_symbols_in_labels_dice_and_results(visit, url):
    page = visit(f"{url}games/icons/raid/#calc=1&run=icons/raid&given.paid=true&dice=[%22hit%2Bhit%22]")
    expect(page.locator(".calc-label").get_by_role("img", name="credit")).to_be_visible()
    expect(page.locator(".calc .rp-die").first.get_by_role("img", name="hit")).to_have_count(2)
    expect(page.locator(".calc-answer").get_by_role("img", name="exhaust")).to_be_visible()


@pytest.mark.slow
def test_another_games_text_is_untouched(write_game, build):
    content = write_game("title: T\nterms: [{id: pay, title: Pay, text: 'Pay 1[credit].'}]")
    (content / "other").mkdir()
    (content / "other/game.yaml").write_text("format: 1\ntitle: O\nsymbols: {credit: {glyph: c}}")
    assert "Pay 1[credit]." in (build(content) / "games/game/pay/index.html").read_text("utf-8")
