"""Decks, dice values and best play in a calculator."""

from pathlib import Path

import pytest
from playwright.sync_api import expect


@pytest.fixture
def open_game(follow, shared_site, serve_folder):
    site = shared_site("odds", Path(__file__).parents[2] / "fixtures" / "odds")
    return lambda run: follow(f"{serve_folder(site.parent, unchanging=True)}{site.name}/games/{run}/")


def test_a_reader_edits_a_decks_counts_and_enters_what_they_drew(open_game):
    page = open_game("spellbook/open")
    expect(page.locator(".calc-answer")).to_contain_text("83.3%")  # 1 - 6/10 * 5/9 * 4/8
    page.get_by_role("textbox", name="Fire Ball").fill("1")
    expect(page.locator(".calc-answer")).to_contain_text("42.9%")  # 3/7
    page.get_by_role("tab", name="Draw").tap()
    page.get_by_role("button", name="My own cards").tap()
    expect(page.locator(".calc-prompt")).to_have_text("Enter the 3 cards that you drew")
    page.get_by_role("button", name="I drew Fire Ball").tap()
    expect(page.get_by_role("button", name="I drew")).to_have_count(1)
    page.get_by_role("textbox", name="Your cards").fill("land fire ball, land")
    expect(page.locator(".calc .rp-dice .rp-die")).to_contain_text(["land", "Fire Ball", "land"])


def test_a_reader_types_dice(open_game):
    page = open_game("dice-as-data/damage")
    page.get_by_role("textbox", name="Damage").fill("2d6 + 5")
    expect(page.locator(".calc-answer")).to_contain_text("24")
    page.get_by_role("textbox", name="Damage").fill("2d")
    expect(page.locator(".calc-fault")).to_contain_text("must be dice, like 3, D6 or 2D3+1")


def test_each_choice_shows_its_worth_and_the_best_is_marked(open_game):
    page = open_game("best-play/second-chance")
    page.get_by_role("button", name="My own dice").tap()
    page.get_by_role("button", name="I rolled 3").tap()
    legal = page.get_by_role("group", name="Legal choices").get_by_role("button")
    expect(legal).to_have_text(["Keep 3", "Again 3.5 ★ best"])
    page.get_by_role("tab", name="Odds").tap()
    expect(page.locator(".calc")).to_contain_text("They take the best choice every time.")
