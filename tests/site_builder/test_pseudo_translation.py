"""Games that are written in English, and wholly translated, show none of it: no name, id or value either."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.pseudo_language import WORDS_IN, give_pseudo_words, pseudo, pseudo_translate, words_on

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAMES = (
    "cards/armoury",
    "cards/icons",
    "odds/decks",
    "odds/dice-as-data",
    "sample/ridgeline",
    "translated/duel",
)
AS_WRITTEN = {"credit", "miss", "T", "first"}
"""One rule shows how a symbol is typed, and one edition has an id but no title."""


@pytest.fixture(scope="module")
def site(shared_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo-translated")
    give_pseudo_words(folder)
    for game in map(FIXTURES.joinpath, GAMES):
        shutil.copytree(game, folder / "content" / game.name, ignore=shutil.ignore_patterns("translations"))
        pseudo_translate(folder / "content", game.name)
    return shared_site("pseudo-translated", folder / "content")


@pytest.fixture(scope="module")
def games(site, serve_folder):
    return f"{serve_folder(site)}ru/games/"


def latin(text):
    """The pseudo-language keeps dice such as `D3` in a game's own texts."""
    return set(re.findall(r"[A-Za-z]+", re.sub(r"[Dd]\d", "", text))) - AS_WRITTEN


def press(page, *labels):
    page.get_by_role("button", name=re.compile(f"^({'|'.join(map(pseudo, labels))})$")).first.click()


def open_own_dice(page):
    page.locator("[id$=-tab-play]").click()
    press(page, "My own dice", "My own cards")
    return page.get_by_role("textbox", name=re.compile(f"{pseudo('Your dice')}|{pseudo('Your cards')}"))


def test_no_page_or_feed_has_a_latin_letter(site):
    files = [*site.glob("ru/**/*.html"), *site.glob("ru/feeds/*")]
    assert any(pseudo("An answer that this changed") in words_on(file) for file in files)
    found = {word: str(file.relative_to(site)) for file in files for word in latin(words_on(file))}
    assert not found, str(found)[:3000]


@pytest.mark.parametrize(
    "run", ["armoury/strike", "icons/raid", "decks/opening-hand", "ridgeline/read-omens", "duel/strike"]
)
def test_a_calculator_that_is_played_has_no_latin_letter_and_fits_a_phone(visit, games, run):
    page = visit(f"{games}{run}/", warm=True)
    frame = page.locator(".calc-frame")

    def look():
        while page.locator(".calc details:not([open])").count():
            page.locator(".calc details:not([open]) > summary").first.click()
        expect(page.locator(".calc-progress")).to_have_count(0)
        assert latin(frame.evaluate(WORDS_IN)) == set()
        assert page.evaluate("document.documentElement.scrollWidth") == 360

    frame.wait_for()
    look()
    open_own_dice(page)
    moves = page.locator(".calc-faces [aria-disabled=false], .calc-offers button")
    for _move in range(7):
        if moves.count():
            moves.last.click()
    assert page.locator(".calc-rolled button").count()
    for tab in page.get_by_role("tab").all():
        tab.click()
        look()


def test_faces_are_typed_and_shown_in_the_readers_words(visit, games):
    page = visit(f"{games}decks/opening-hand/", warm=True)
    box = open_own_dice(page)
    box.fill(f"{pseudo('spell').upper()} land")
    page.wait_for_url(re.compile(r"dice=%5B%22spell%22,%22land%22%5D"))
    page.reload()
    expect(box).to_have_value(pseudo("spell land"))


def test_dice_are_typed_and_shown_with_the_languages_letter(visit, games):
    page = visit(f"{games}dice-as-data/damage/", warm=True)
    box = page.get_by_role("textbox", name=pseudo("Damage"))
    expect(box).to_have_value(f"{pseudo('D')}6+1")
    for typed, meant in ((f"2{pseudo('d')}3", "2D3"), ("3d6", "3D6")):
        box.fill(typed)
        page.wait_for_url(re.compile(f"damage={meant}&"))


def test_a_face_that_is_a_symbol_is_still_drawn_as_it(visit, games):
    page = visit(f"{games}icons/raid/", warm=True)
    open_own_dice(page).fill("hit+hit")
    expect(page.locator(".rp-dice .rp-die").first.locator(".rp-symbol")).to_have_count(2)
