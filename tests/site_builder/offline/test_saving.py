"""A saved game works with the server stopped."""

import json
import re
import struct

import pytest
from playwright.sync_api import expect


def test_one_tap_saves_pages_search_and_calculators_in_every_edition(phone, host):
    phone.save("land")
    phone.lose_signal(host)
    expect(phone.open("topics/land/shooting/?from=chat").locator("#aim")).to_contain_text("needs a 4")
    expect(phone.open("games/land/aim?edition=first").locator("article").first).to_contain_text("needs a 2")

    page = phone.open("")
    page.keyboard.type("/voleys land")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{phone.root}games/land/volley/")

    # Two shots that each need a 2 both hit 25 times in 36.
    page = phone.open("games/land/shoot/#calc=1&run=land/shoot&edition=first&given.shots=2")
    expect(page.locator(".calc")).to_contain_text("69.4%")


def test_a_real_games_board_works_with_no_signal(phone, host, built_site):
    host.sites["/rules/"] = built_site
    phone.save("warhammer-40k")
    phone.lose_signal(host)
    failed = []
    phone.page.on("requestfailed", lambda request: failed.append(request.url))
    page = phone.open("games/warhammer-40k/look-out-sir/")
    expect(page.locator(".calc-headline")).to_be_visible()
    expect(page.locator(".calc svg").first).to_be_visible()
    assert [url for url in failed if "/offline/index.json" not in url] == []


def test_a_signal_that_hangs_holds_up_nothing_saved(phone, host):
    phone.save("land")
    host.signal.clear()
    expect(phone.open("games/land/shoot/").locator(".calc")).to_contain_text("50%")
    phone.page.keyboard.type("/aiming")
    expect(phone.page.get_by_role("option").first).to_contain_text("A shot needs a 4")
    expect(phone.open("games/sea/aim/").get_by_role("heading", name="This page is not saved")).to_be_visible()


def test_a_page_that_was_not_saved_says_so_and_can_be_tried_again(phone, host, axe):
    phone.save("land")
    phone.lose_signal(host)
    page = phone.open("games/sea/aim/")
    expect(page.get_by_role("heading", name="This page is not saved")).to_be_visible()
    expect(page.get_by_role("link", name="Land")).to_have_attribute("href", f"{phone.root}games/land/")
    assert axe(page) == []
    host.start()
    page.get_by_role("button", name="Try again").tap()
    expect(page.get_by_role("heading", name="Aiming")).to_be_visible()


def test_several_games_are_saved_and_removed_one_by_one_even_with_no_signal(phone, host):
    phone.save("land")
    alone = phone.stored()
    phone.save("sea")
    phone.lose_signal(host)
    phone.open("games/sea/").get_by_role("button", name="Remove saved copy").tap()
    expect(phone.page.get_by_role("button", name="Save for offline")).to_be_visible()
    assert phone.stored() == alone
    expect(phone.open("games/sea/aim/").get_by_text("This page is not saved")).to_be_visible()
    expect(phone.open("games/land/shoot/").locator(".calc")).to_contain_text("50%")
    phone.open("offline/").get_by_role("button", name="Remove Land").tap()
    expect(phone.page.get_by_text("None is saved")).to_be_visible()
    assert phone.stored() == []


def test_an_old_address_still_leads_to_its_entry(phone, host):
    phone.save("land")
    phone.lose_signal(host)
    page = phone.open("games/land/salvo/?edition=first#volley")
    assert page.url == f"{phone.root}games/land/volley/?edition=first#volley"
    expect(page).to_have_title("Volleys · Land")


@pytest.mark.parametrize(
    ("vendor", "installed", "persistent", "warning"),
    [
        ("Google Inc.", False, False, "short of space"),
        ("Google Inc.", False, True, "^$"),
        ("Apple Computer, Inc.", False, True, "after a week"),
        ("Apple Computer, Inc.", True, True, "^$"),
    ],
)
def test_the_reader_is_told_when_the_browser_may_delete_the_copy(
    phone, vendor, installed, persistent, warning
):
    phone.context.add_init_script(
        f"Object.defineProperty(navigator, 'vendor', {{value: '{vendor}'}});"
        f"navigator.storage.persist = navigator.storage.persisted = async () => {json.dumps(persistent)};"
        f"window.matchMedia = () => ({{matches: {json.dumps(installed)}}});"
    )
    expect(phone.open("games/land/").locator("[data-eviction]")).to_be_empty()
    phone.save("land")
    expect(phone.page.locator("[data-eviction]")).to_have_text(re.compile(warning))
    expect(phone.open("offline/").get_by_role("link", name="Land")).to_be_visible()
    expect(phone.page.locator("[data-eviction]")).to_have_text(re.compile(warning))


def test_two_sites_on_one_host_keep_apart_even_one_inside_the_other(phone, host, publications):
    host.sites["/"] = publications["new"]
    inner = phone.root
    for phone.root in (host.url, inner):
        phone.save("land")
    phone.lose_signal(host)
    for phone.root, chance in ((inner, "50%"), (host.url, "33.3%")):
        expect(phone.open("games/land/shoot/").locator(".calc")).to_contain_text(chance)
    phone.open("offline/").get_by_role("button", name="Remove Land").tap()
    expect(phone.page.get_by_text("None is saved")).to_be_visible()
    phone.root = inner
    expect(phone.open("games/land/shoot/").locator(".calc")).to_contain_text("50%")


def test_the_site_is_an_app_with_icons_of_the_sizes_that_it_claims(phone):
    page = phone.open("games/land/aim/")
    found = phone.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == []
    assert (manifest["scope"], manifest["startUrl"], manifest["display"]) == (
        phone.root,
        phone.root,
        "kStandalone",
    )
    sizes = {icon["sizes"]: page.request.get(icon["url"]).body()[16:24] for icon in manifest["icons"]}
    assert sizes == {f"{size}x{size}": struct.pack(">II", size, size) for size in (192, 512)}


def test_a_site_opened_from_a_disk_says_that_it_needs_a_server(phone, publications):
    notice = phone.page.get_by_text("need a web server")
    phone.open("games/land/shoot/")
    expect(notice).to_be_hidden()
    phone.page.goto((publications["old"] / "games/land/shoot/index.html").as_uri())
    expect(notice).to_be_visible()
    expect(phone.page.get_by_text("Loading the calculator")).to_be_hidden()
