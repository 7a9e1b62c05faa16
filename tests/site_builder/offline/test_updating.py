"""A new publication replaces the saved one whole, or not at all."""

import pytest
from playwright.sync_api import expect

TOPIC = "topics/land/shooting/"
OLD, NEW = ("needs a 4", "50%"), ("needs a 5", "33.3%")


def shows(page, publication):
    """Both the rule's text and the calculator's odds are this publication's."""
    text, chance = publication
    expect(page.locator("#aim")).to_contain_text(text)
    page.locator(".calc").scroll_into_view_if_needed()
    expect(page.locator(".calc")).to_contain_text(chance)


def test_a_new_publication_replaces_every_saved_game_and_the_reader_is_told(phone, host, publications, axe):
    phone.save("land")
    phone.save("sea")
    shows(phone.open(TOPIC), OLD)
    before = phone.stored()
    host.sites["/rules/"] = publications["new"]
    host.asked.clear()
    page = phone.open(TOPIC)
    expect(page.get_by_text("Your saved rules were updated. Reload")).to_be_visible()
    assert not [path for path in host.asked if path.endswith(".css")], "Only what changed is fetched."
    assert axe(page) == []
    phone.lose_signal(host)

    page.get_by_role("button", name="Reload").tap()
    expect(page.get_by_role("button", name="OK")).to_be_visible()
    shows(page, NEW)
    shows(phone.open("topics/sea/shooting/"), NEW)
    page.get_by_role("button", name="OK").tap()
    page.keyboard.type("/aiming")
    expect(page.get_by_role("option").first).to_contain_text("needs a 5")
    assert phone.stored() == before, "Nothing of the old one is left."


def test_a_tab_left_open_keeps_its_own_text_and_logic_together(phone, host, publications):
    phone.save("land")
    left_open = phone.context.new_page()
    # Its calculator is far off the screen, so that it has yet to load.
    left_open.add_init_script(
        "document.adoptedStyleSheets = [new CSSStyleSheet()];"
        "document.adoptedStyleSheets[0].replaceSync('.calc { margin-top: 9000px !important }')"
    )
    left_open.goto(phone.root + TOPIC)
    host.sites["/rules/"] = publications["new"]
    expect(phone.open("").get_by_text("Your saved rules were updated")).to_be_visible()
    phone.lose_signal(host)
    shows(phone.open(TOPIC), NEW)

    expect(left_open.get_by_role("button", name="Reload")).to_be_visible()
    expect(left_open.locator(".calc")).to_contain_text("Loading")
    shows(left_open, OLD)
    left_open.keyboard.type("/aiming")
    expect(left_open.get_by_role("option").first).to_contain_text("needs a 4")


def test_old_pages_in_the_browsers_cache_are_not_saved_with_new_logic(phone, host, publications):
    shows(phone.open(TOPIC), OLD)
    phone.open("games/land/")
    host.sites["/rules/"] = publications["new"]
    shows(phone.open(TOPIC), OLD)
    phone.save("land")
    phone.lose_signal(host)
    shows(phone.open(TOPIC), NEW)


@pytest.mark.parametrize("mishap", ["server error", "deploy"])
def test_a_mishap_in_mid_download_leaves_the_old_copy_until_the_next_try(phone, host, publications, mishap):
    def before_answering(path):
        if path == pack and mishap == "deploy":
            host.sites["/rules/"] = publications["fewer"]
        return 500 if path == pack and mishap == "server error" else None

    phone.save("land")
    host.sites["/rules/"] = publications["new"]
    pack, host.before_answering = host.pack_of(f"{TOPIC}index.html"), before_answering
    expect(phone.open("").get_by_text("newer publication, but it could not be saved")).to_be_visible()
    phone.lose_signal(host)
    shows(phone.open(TOPIC), OLD)
    expect(phone.open("games/land/aim/").locator("article").first).to_contain_text("needs a 4")

    host.sites["/rules/"], host.before_answering = publications["new"], lambda path: None
    host.start()
    expect(phone.open("").get_by_text("Your saved rules were updated")).to_be_visible()
    shows(phone.open(TOPIC), NEW)


def test_a_game_that_is_no_longer_published_goes_and_is_named(phone, host, publications):
    phone.save("sea")
    host.sites["/rules/"] = publications["fewer"]
    expect(phone.open("offline/").get_by_text("No longer published: Sea.")).to_be_visible()
    expect(phone.page.get_by_text("None is saved")).to_be_visible()
