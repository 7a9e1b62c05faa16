"""Shared links. Those written out here stand for links in the wild: they must never need changing."""

import base64
import json
import re
import shutil
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import engine

SHOOT = "#calc=1&run=ridgeline/shoot"
FAR_IN_COVER = "given.shots=6&given.range=far&given.in_cover=true&given.traits=%5B%5D"


def lost(page):
    page.locator(".calc-lost").wait_for()
    return page.locator(".calc-lost li").all_inner_texts()


def test_the_address_holds_every_input_and_the_edition(calculator):
    page = calculator("ridgeline/shoot")
    page.get_by_role("button", name="More: Shots").tap()
    whole = "&edition=spring-errata&given.shots=5&given.range=near&given.in_cover=false&given.traits=%5B%5D"
    expect(page).to_have_url(re.compile(re.escape(SHOOT + whole) + "$"))


def test_a_copied_link_restores_dice_pin_and_tab(calculator, follow, copy):
    page = calculator("ridgeline/shoot")
    page.get_by_role("tab", name="Roll").tap()
    page.get_by_role("button", name="Roll", exact=True).tap()
    page.get_by_role("button", name="Pin to compare").tap()
    page.get_by_role("radio", name="far").tap()
    link = copy(page, "Copy link")
    opened = follow(link)
    expect(opened.locator(".calc-pin")).to_be_visible()
    for part in (".calc-answer", ".calc-detail"):
        assert opened.locator(part).inner_text() == page.locator(part).inner_text()


def test_a_board_is_packed_into_a_link_that_a_chat_would_carry(calculator, follow, copy):
    page = calculator("proving/hail")
    page.get_by_role("button", name="herald (red)").press("ArrowLeft")
    link = copy(page, "Copy link")
    assert re.fullmatch(
        r".*/games/proving/hail/#calc=1&run=proving/hail&edition=current&packed=[\w-]{,500}", link
    )
    expect(follow(link).locator(".calc-headline")).to_have_text('heard at 4.5"')
    assert "damaged" in lost(follow(link[:-20]))[0]


@pytest.mark.parametrize(
    "state",
    [FAR_IN_COVER, "packed=" + base64.urlsafe_b64encode(zlib.compress(FAR_IN_COVER.encode())).decode()],
)
def test_a_link_moves_the_page_and_the_calculator_to_its_edition(calculator, state):
    page = calculator("ridgeline/shoot", f"{SHOOT}&edition=launch&{state}")
    expect(page.locator(".calc-answer")).to_contain_text("needed 7", ignore_case=True)
    expect(page.get_by_text("You are reading an earlier edition")).to_be_visible()
    expect(page.locator(".calc-lost")).to_have_count(0)


def test_a_browser_that_cannot_unpack_a_link_says_so_and_still_reads_a_plain_one(calculator):
    page = calculator("ridgeline/shoot")
    page.evaluate("delete window.DecompressionStream")
    packed = base64.urlsafe_b64encode(zlib.compress(FAR_IN_COVER.encode())).decode()
    page.evaluate("hash => location.hash = hash", f"{SHOOT}&packed={packed}")
    assert "needs iOS 16.4" in lost(page)[0]
    page.evaluate("hash => location.hash = hash", f"{SHOOT}&{FAR_IN_COVER}")
    expect(page.get_by_role("textbox", name="Shots")).to_have_value("6")


def test_the_manuals_link_opens_with_nothing_lost(follow, root):
    manual = (Path(__file__).parents[3] / "docs/api/calculator-links.md").read_text(encoding="utf-8")
    page = follow(root + re.search(r"^games/.*", manual, re.MULTILINE)[0])
    expect(page.get_by_role("textbox", name="Shots")).to_have_value("6")
    expect(page.locator(".calc-lost")).to_have_count(0)


def test_a_link_to_a_topic_follows_its_procedure_to_another(follow, root):
    page = follow(f"{root}topics/proving/board/#calc=1&run=proving/heap&edition=current&given.dice=12")
    expect(page.get_by_role("textbox", name="Dice")).to_have_value("12")
    assert "/games/proving/heap/" in page.url


def test_a_link_outlives_a_new_name_and_new_defaults(sample, build, serve_folder, follow):
    topic = sample / "ridgeline/shooting.yaml"
    renamed = topic.read_text().replace("run: shoot", "run: fire").replace("default: 4", "default: 9")
    topic.write_text(renamed.replace("- id: shoot\n", "- id: fire\n    formerly: [shoot, aux]\n"))
    state = f"&edition=spring-errata&{FAR_IN_COVER.replace('shots=6', 'shots=4')}"
    site = build(sample)
    shutil.rmtree(site / "games/ridgeline/aux", ignore_errors=True)  # Windows can have only `aux~`.
    root = serve_folder(site)
    for link in (f"games/ridgeline/shoot/{SHOOT}", "topics/ridgeline/shooting/#calc=1&run=ridgeline/aux"):
        expect(follow(root + link + state).locator(".calc-figure")).to_contain_text("0.67")


def test_a_link_names_each_thing_that_it_lost_and_keeps_the_rest(calculator):
    state = "given.shots=500&given.range=far&given.traits=" + quote('["steady","melta"]') + "&given.wind=3"
    page = calculator("ridgeline/shoot", f"{SHOOT}&edition=beta&{state}&dice=[9]&show=kills&colour=red")
    assert lost(page) == [
        "“colour” means nothing here.",
        "Its edition, “beta”, is not on this site. These are the rules of “spring-errata”.",
        "“wind” is no longer asked for. It was “3”.",
        "Traits cannot be “melta”.",
        "Not in the link, so left as usual: Target is in cover.",
        "Shots cannot be “500”, and is now “4”.",
        "Its dice, “[9]”, no longer fit the rules.",
        "It showed “kills”, which this calculator no longer has.",
    ]
    expect(page.get_by_role("radio", name="far")).to_be_checked()
    expect(page.get_by_role("button", name="steady")).to_have_attribute("aria-pressed", "true")


def test_a_board_loses_only_the_field_that_is_no_longer_valid(calculator):
    model = '{{"id":"{}","x":{},"y":0,"base":25.4,"on_board":true,"facing":0,{}}}'
    units = [
        f'{{"id":"{name}","side":"red","models":[{model.format(name, x, more)}]}}'
        for name, x, more in [("a", 0, '"health":50'), ("b", 3, '"health":1,"luck":2')]
    ]
    board = quote(f'{{"units":[{",".join(units)}],"terrain":[]}}')
    page = calculator(
        "proving/hail", f"#calc=1&run=proving/hail&given.board={board}&given.caller=a&given.listener=b"
    )
    assert lost(page) == [
        "“luck” is no longer asked for. It was “2”.",
        "a, Health cannot be “50”, and is now “1”.",
    ]
    expect(page.locator(".calc-headline")).to_have_text('heard at 2"')


def test_a_board_past_the_limit_is_refused_by_name(calculator):
    models = [
        {"id": f"m{at}", "x": 2 * at, "y": 0, "base": 25} for at in range(engine.limits.BOARD_MODELS + 1)
    ]
    board = quote(json.dumps({"units": [{"id": "horde", "side": "red", "models": models}], "terrain": []}))
    page = calculator("proving/hail", f"#calc=1&run=proving/hail&given.board={board}")
    assert any("too large" in line and "500" in line for line in lost(page))
    expect(page.locator(".calc-headline")).to_have_text('heard at 4"')


def test_a_link_from_a_later_version_says_so(calculator):
    assert "newer version" in lost(calculator("ridgeline/shoot", "#calc=2&run=ridgeline/shoot&anything"))[0]


@pytest.mark.parametrize(
    "value", ["null", "[[]]", '{"units":7}', '{"units":[null,{"models":[3]}],"terrain":[{}]}']
)
def test_a_garbled_board_is_named_and_breaks_nothing(calculator, value):
    page = calculator("proving/hail", f"#calc=1&run=proving/hail&given.board={quote(value)}&pin.dice=7")
    assert lost(page)
    page.get_by_role("button", name="Reset").tap()
    expect(page.locator(".calc-headline")).to_have_text('heard at 4"')


def test_markup_in_a_link_appears_as_text(calculator):
    markup = "<img src=x onerror=alert(1)>"
    state = "&".join(
        f"{key}={quote(markup)}" for key in ("given.motto", "given.ground", "view", quote(markup))
    )
    page = calculator("proving/pack", f"#calc=1&run=proving/pack&{state}")
    expect(page.locator(".calc-headline")).to_contain_text(markup)
    assert sum(markup in line for line in lost(page)) == 3
    expect(page.locator(".calc img")).to_have_count(0)


def test_the_chain_icon_copies_the_calculators_state_too(calculator):
    page = calculator("ridgeline/shoot")
    page.get_by_role("button", name="More: Shots").tap()
    page.get_by_role("link", name="Link to this").tap()
    expect(page.get_by_text("Link copied")).to_be_attached()
    assert f"/games/ridgeline/shoot/{SHOOT}&edition=spring-errata&given.shots=5&" in page.evaluate(
        "navigator.clipboard.readText()"
    )


def test_the_clipboard_is_written_within_the_tap_as_webkit_demands(calculator):
    page = calculator("proving/hail")
    written = page.evaluate("""() => {
        const written = [];
        navigator.clipboard.writeText = async (text) => written.push(text);
        const buttons = [...document.querySelectorAll(".calc-actions button")];
        for (const button of buttons) if (button.textContent.startsWith("Copy")) button.click();
        return [...written];
    }""")
    assert ["run=proving/hail" in written[0], "run: hail" in written[1]] == [True, True]
