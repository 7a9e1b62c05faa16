"""The calculators of content/. `test_same_views.py` opens every example in them."""

import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import engine
from site_builder import addresses
from site_builder.calculators import preset_fragment

CONTENT = Path(__file__).parents[3] / "content"
SHARED_LINKS = Path(__file__).parents[2] / "fixtures" / "shared-links"

OPEN_EACH = """async (fragments) => {
    const seen = [];
    for (const fragment of fragments) {
        document.activeElement.blur();
        location.hash = fragment;
        while (!document.activeElement.matches(".calc-frame")) await new Promise(requestAnimationFrame);
        const texts = (parts) => [...document.querySelectorAll(parts)].map((part) => part.textContent);
        seen.push([texts(".calc-lost, .calc-fault"), texts(".calc-presets [aria-pressed=true]")]);
    }
    return seen;
}"""


@pytest.mark.parametrize("game_id", sorted(path.parent.name for path in CONTENT.glob("*/game.yaml")))
def test_a_presets_link_loses_nothing_and_lights_that_preset(game_id, site_url, visit):
    game = engine.load(CONTENT).game(game_id)
    procedures = [id_ for id_, entry in game.entries.items() if getattr(entry, "calculator", False)]
    assert any(map(game.presets, procedures))
    for procedure in filter(game.presets, procedures):
        presets = game.presets(procedure)
        page = visit(site_url + addresses.entry(game_id, procedure), warm=True)
        links = [preset_fragment(game, procedure, given) for given in presets.values()]
        for id_, (trouble, lit) in zip(presets, page.evaluate(OPEN_EACH, links), strict=True):
            assert trouble == []
            assert game.entries[id_].title in lit


def test_robogear_leads_with_the_hit_and_offers_only_the_weapon_in_use(follow, site_url):
    """Long range needs a 6, and cover makes that a 7."""
    page = follow(f"{site_url}games/robogear/shot/")
    page.get_by_role("radio", name="Long").tap()
    page.get_by_label("Target is in cover").tap()
    expect(page.locator(".calc-figure")).to_have_text("0% Hit")
    page.get_by_text("More options").tap()
    expect(page.get_by_role("textbox", name="Other weapon's damage")).to_have_count(0)
    page.get_by_role("combobox", name="Weapon").select_option("other")
    expect(page.get_by_role("textbox", name="Other weapon's damage at long")).to_be_visible()


def test_m42_says_the_number_needed_as_its_rules_do(follow, site_url):
    page = follow(f"{site_url}games/m42/comparative-test/")
    for against, words, chance in [(5, "6+", "16.7%"), (6, "a 6 and then a 6", "2.8%")]:
        page.get_by_role("textbox", name="Opposing stat").fill(str(against))
        expect(page.locator(".calc-answer")).to_contain_text(f"Number needed {words}")
        expect(page.locator(".calc-figure")).to_contain_text(chance)
    page.get_by_role("textbox", name="Your stat").fill("9")
    expect(page.locator(".calc-answer")).to_contain_text("Number needed automatic")
    expect(page.locator(".calc-figure")).to_contain_text("100%")


def test_a_calculator_that_opens_at_play_fetches_its_plans_for_the_odds(site_url, visit):
    page = visit(site_url + "games/warmachine/activation/")
    program = page.locator(".calc").first.evaluate("(calc) => new URL(calc.dataset.program, location).href")
    assert 'step:"Pool"' not in page.request.get(program).text()
    page.get_by_role("tab", name="Odds").click()
    page.locator(".calc-answer .calc-figure__number").wait_for()


def tap_in_view(page, *names):
    for name in names:
        button = page.get_by_role("button", name=name, exact=True)
        expect(button).to_be_in_viewport(ratio=0.75)
        button.tap()


def test_a_table_of_40000_is_rebuilt_without_scrolling(follow, site_url):
    """Five troopers screen a Daemon Prince from a nearer place. Had they been five units, they could not."""
    page = follow(f"{site_url}games/warhammer-40k/look-out-sir/", viewport={"width": 360, "height": 740})
    tap_in_view(page, "Add", "Clear the board", "Add Daemon Prince", "Unit that it aims at")
    page.get_by_label("Unit size").select_option("5")
    tap_in_view(page, "Add 5 × Trooper", "red", "Add Trooper")
    expect(page.locator(".calc-headline")).to_have_text(
        re.compile('^cannot be targeted: [012](.[0-9]+)?" from trooper unit', re.IGNORECASE)
    )
    expect(page.locator(".calc .board")).to_be_in_viewport(ratio=1)


def test_a_push_is_set_up_without_scrolling(follow, site_url):
    page = follow(f"{site_url}games/warmachine/push-a-model/")
    tap_in_view(page, "Add", "Clear the board", "red", "Add Gaffer, with Pull (made up)", "Pusher")
    tap_in_view(page, "blue", "Add Whaler, with Drag (made up)", "Pushed")
    expect(page.locator(".calc-headline")).to_contain_text("ends in the melee range of gaffer")
    expect(page.locator(".calc .board-label tspan + tspan")).to_have_text(["Pusher", "Pushed"])
    expect(page.get_by_role("button", name="Add Raider")).to_have_text("+ Raider")
    expect(page.get_by_role("button", name="Add Hazard")).to_have_text("+ Hazard (2 points)")
    tap_in_view(page, "Add Rough terrain", "Add Low wall", "Add Hazard (2 points)", "Add Building")
    expect(page.locator(".calc .board-terrain--solid")).to_be_in_viewport(ratio=1)


def test_the_last_event_starts_with_a_capital_like_the_question_above_it(follow, site_url):
    page = follow(f"{site_url}games/warmachine/activation/")
    page.get_by_role("button", name="Advance towards lancer").tap()
    expect(page.locator(".calc-answer")).to_contain_text("Whaler stops against wall", use_inner_text=True)


def test_a_link_with_sides_of_its_own_keeps_its_answer(follow, site_url):
    models = [("a", "orks", 0), ("b", "marines", 5), ("c", "eldar", 9), ("d", "tau", 12)]
    units = [
        {"id": id_, "side": side, "models": [{"id": id_, "x": x, "y": 0, "base": 32}]}
        for id_, side, x in models
    ]
    given = f"given.shooter=a&given.target=b&given.board={quote(json.dumps({'units': units, 'terrain': []}))}"
    page = follow(
        f"{site_url}games/warhammer-40k/look-out-sir/#calc=1&run=warhammer-40k/look-out-sir&{given}"
    )
    expect(page.locator(".calc-headline")).to_contain_text("it has no Character")
    expect(page.locator(".calc .board-key__side")).to_have_count(4)


@pytest.mark.parametrize("release", sorted(SHARED_LINKS.glob("*.json")), ids=lambda path: path.stem)
def test_links_shared_from_a_release_lose_nothing_and_keep_their_verdicts(release, follow, site_url):
    for shared in json.loads(release.read_text(encoding="utf-8")):
        page = follow(site_url + shared["link"])
        expect(page.locator(".calc-headline"), shared["what"]).to_contain_text(shared["verdict"])
        expect(page.locator(".calc-lost, .calc-fault"), shared["what"]).to_have_count(0)


def test_a_model_cannot_push_itself(follow, site_url):
    page = follow(f"{site_url}games/warmachine/push-a-model/")
    page.get_by_role("combobox", name="Pushed").select_option("whaler")
    expect(page.locator(".calc-answer")).to_contain_text("must be different pieces")
    page.get_by_role("button", name="Undo").tap()
    page.locator(".calc .board [aria-label^=whaler]").press("Enter")
    page.get_by_role("button", name="Pushed", exact=True).tap()
    expect(page.get_by_role("combobox", name="Pusher")).to_have_value("raider")


@pytest.mark.parametrize("model", ["whaler", "raider"])
def test_a_link_in_which_a_model_pushes_itself_says_what_is_wrong(follow, site_url, model):
    link = f"#calc=1&run=warmachine/push-a-model&given.pusher={model}&given.mover={model}"
    page = follow(f"{site_url}games/warmachine/push-a-model/{link}")
    expect(page.locator(".calc-answer")).to_contain_text("“Pushed” and “Pusher” must be different pieces.")
    expect(page.get_by_role("combobox", name="Pushed")).to_have_value(model)


def test_both_lengths_of_a_push_are_in_inches():
    outputs = engine.load(CONTENT).game("warmachine").describe("push-a-model")["outputs"]
    assert [[line["say"] for line in each["words"]] for each in outputs] == [[["", "″"]], [["", "″"]], []]


def test_the_board_stays_put_as_its_key_grows(follow, site_url):
    page = follow(f"{site_url}games/warmachine/push-a-model/")
    board, key = page.locator(".calc .board"), page.locator(".calc .board-key")
    tap_in_view(page, "Add", "Clear the board", "Add Raider (made up)")
    top, height = board.bounding_box()["y"], key.bounding_box()["height"]
    tap_in_view(page, "Add Rough terrain", "Add Low wall", "Add Building")
    assert key.bounding_box()["height"] > height
    assert board.bounding_box()["y"] == pytest.approx(top, abs=1)


def test_an_activation_opens_with_its_board_and_first_choices_in_view(follow, site_url):
    page = follow(f"{site_url}games/warmachine/activation/")
    expect(page.locator(".calc .board")).to_be_in_viewport(ratio=1)
    expect(page.locator(".calc-offers button").first).to_be_in_viewport(ratio=1)


def test_the_handle_that_turns_a_hauled_model_does_not_cover_the_pusher(follow, site_url):
    page = follow(f"{site_url}games/warmachine/push-a-model/")
    page.locator(".calc .board [aria-label^=raider]").focus()
    handle = page.locator(".board-turner circle").bounding_box()
    pusher = page.locator(".calc .board [aria-label^=whaler] .board-base circle").bounding_box()
    assert handle["x"] > pusher["x"] + pusher["width"]
