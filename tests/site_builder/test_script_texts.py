"""Whatever a script puts on a page comes from the catalogue, in the page and in its workers."""

import re

import pytest
from playwright.sync_api import expect

from tests.pseudo_language import WORDS_IN, english_words, pseudo, pseudo_site


@pytest.fixture(scope="module")
def root(shared_site, serve_folder, tmp_path_factory):
    return serve_folder(shared_site("pseudo", pseudo_site(tmp_path_factory.mktemp("wordless")))) + "ru/"


def english(page, selector):
    part = page.locator(selector).first
    expect(part).not_to_be_empty()
    return english_words(part.evaluate(WORDS_IN))


def press(page, label):
    page.get_by_role("button", name=pseudo(label), exact=True).first.click()


def english_in_every_tab(page):
    found = set()
    for tab in page.get_by_role("tab").all() or [None]:
        if tab:
            tab.click()
        while page.locator(".calc details:not([open])").count():
            page.locator(".calc details:not([open]) > summary").first.click()
        expect(page.locator(".calc-progress")).to_have_count(0)
        found |= english(page, ".calc-frame")
    return found


def test_a_calculator_with_dice(visit, root):
    page = visit(
        f"{root}games/zed/zoot/#calc=1&run=zed/zoot&edition=zb&given.zots=9&given.zx=1&dice=[9]&zy=1"
    )
    assert english(page, ".calc-lost") == set()
    press(page, "Pin to compare")
    page.locator(".calc-switch").click()
    press(page, "Copy link")
    page.get_by_role("tab").nth(1).click()
    press(page, "My own dice")
    for dice in ("9", "1", "1 6 6 2"):
        page.get_by_role("textbox", name=pseudo("Your dice")).fill(dice)
        assert english(page, ".calc-frame") == set()
    assert english_in_every_tab(page) == set()
    for wrong in ("", "z", "1.5", "99"):
        page.locator(".calc-stepper input").fill(wrong)
        assert english(page, ".calc-fault") | english(page, ".calc-answer") == set()


def test_a_calculator_with_a_board(visit, root):
    page = visit(f"{root}games/zed/zeasure/")
    for panel in ("Add", "Edit"):
        press(page, panel)
        page.locator(".calc .board-model").first.focus()
        assert english_in_every_tab(page) == set()
    page.locator(".calc-inspector [id$='.x']").fill("3.4")
    assert english(page, ".calc-answer--warn") == set()


def test_the_search_box(visit, root):
    page = visit(root)
    assert english(page, "[data-search-here]") == set()
    page.locator(".rp-search-opener").first.click()
    for query, status in (("zover", "result"), ("zzqqxx", "These are the nearest.")):
        page.get_by_role("combobox").fill(query)
        expect(page.locator(".rp-search [role=status]")).to_contain_text(pseudo(status))
        assert english(page, ".rp-search") == set()


@pytest.mark.parametrize("edition", ["za", "zz"])
def test_the_edition_banner_and_switch(visit, root, edition):
    page = visit(f"{root}games/zed/?edition={edition}")
    assert english(page, ".rp-old span") | english(page, ".rp-editions") == set()


def test_saving_for_offline(visit, root):
    page = visit(f"{root}games/zed/")
    assert english(page, "[data-offline]") == set()
    page.locator("[data-offline] button").click()
    page.locator(".rp-saved__yes").wait_for()
    assert english(page, "[data-offline]") == set()
    page.goto(f"{root}offline/")
    page.locator("[data-saved-games] button").wait_for()
    assert english(page, "[data-saved-games]") == set()


def test_an_embedded_entry_and_a_table_of_cards(visit, root):
    assert english(visit(f"{root}games/zed/zask/?embed=1"), ".rp-page") == set()
    page = visit(f"{root}cards/zed/zard/")
    page.locator(".rp-filters").wait_for()
    assert english(page, ".rp-page") == set()


@pytest.mark.parametrize(("language", "direction"), [("ru", "ltr"), ("he", "rtl")])
def test_longer_words_fit_a_phone_in_either_direction(visit, root, language, direction):
    home = root.replace("/ru/", f"/{language}/")
    page = visit(home)
    pages = ("", "new/", "offline/", "404/", "games/zed/?edition=za", "games/zed/zask/", "games/zed/zoot/")
    for address in (*pages, "topics/zed/zopic/", "cards/zed/zard/", "proof/zed/", "print/zed/rulebook/"):
        page.goto(home + address)
        if "zoot" in address:
            page.locator(".calc-frame").wait_for()
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        assert page.evaluate("[document.documentElement.scrollWidth, document.body.dir]") == [
            360,
            direction,
        ], address
        box = page.locator(".rp-languages ul").bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= 360


def test_a_sign_keeps_its_side_of_a_number_in_right_to_left_text(visit, root):
    page = visit(f"{root.replace('/ru/', '/he/')}games/zed/zoot/")
    left_to_right = """element => {
      const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
      const left = (at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().left;
      };
      const letters = [...text.data.matchAll(/[-+\\d]/g)];
      return letters.sort((a, b) => left(a.index) - left(b.index)).join("");
    }"""
    assert page.locator("td", has_text="2+").first.evaluate(left_to_right) == "2+"
    assert page.locator(".calc-chip", has_text="-1").evaluate(left_to_right) == "-1"


def test_a_filter_of_cards_reads_the_pages_decimal_mark(visit, root):
    page = visit(f"{root}cards/zed/zard/?min.zize=2.4", locale="en-US")
    least, cards = page.locator("[name='min.zize']"), page.locator("tbody tr")
    expect(least).to_have_value("2,4")
    for typed, meant, count in (
        ("2,6", "2.6", 0),
        ("2,125", "2.125", 1),
        ("1 000", "1000", 0),
        ("2.5", "2.5", 1),
    ):
        least.fill(typed)
        expect(cards).to_have_count(count)
        assert page.url.endswith(f"min.zize={meant}")


def test_the_switch_keeps_every_calculator_of_a_page(visit, root):
    page = visit(f"{root}topics/zed/zopic/")

    def calculator(run):
        (place := page.locator(f".calc[data-run='zed/{run}']:visible")).scroll_into_view_if_needed()
        return place

    calculator("zoot").locator(".calc-stepper input").fill("4")
    page.wait_for_url(re.compile("zots=4"))
    calculator("zeasure").get_by_role("combobox", name="Ze", exact=True).select_option("zeirs")
    page.wait_for_url(re.compile("ze=zeirs"))
    page.locator(".rp-languages summary").click()
    page.get_by_role("link", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(calculator("zeasure").get_by_role("combobox", name="Ze", exact=True)).to_have_value("zeirs")
    expect(calculator("zoot").locator(".calc-stepper input")).to_have_value("4")


def test_what_is_not_translated_has_its_own_language_in_a_link_and_a_calculator(visit, root):
    page = visit(f"{root}games/zed/zoot/")
    expect(page.locator(".calc-chip [lang=en][dir=ltr]")).to_contain_text(["Zual"])
    page.goto(f"{root}proof/zed/")
    expect(page.locator("a [lang=en]", has_text="1 Zitt").first).to_be_visible()
