"""The search box, on a small invented site."""

import pytest
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)> {{ 7 * 7 }}"


@pytest.fixture(scope="module")
def url(build, serve_folder, content):
    return f"{serve_folder(build(content).parent)}site/"


def test_a_result_shows_its_game_its_status_and_the_start_of_its_answer(search_box, url):
    box = search_box(url)
    box.find("2.10")
    shown = box.options.first.inner_text().splitlines()
    assert shown == ["2.10 Steady", "A steady squad may re-roll each 1.", "Official", "Rule · Landfall"]


def test_a_ruling_that_no_longer_holds_is_found_and_marked(search_box, url):
    box = search_box(url)
    assert box.find("flyer hover") == ["land/new", "land/old"]
    expect(box.options.nth(1)).to_contain_text("Superseded")
    assert box.find("mole") == ["land/gone"]
    expect(box.options.first).to_contain_text("Withdrawn")


def test_the_game_being_read_comes_first_unless_another_is_chosen(search_box, url):
    assert search_box(f"{url}games/land/").find("cover") == ["land/cover", "sea/cover"]
    box = search_box(f"{url}games/sea/cover/")
    assert box.find("cover") == ["sea/cover", "land/cover"]
    box.page.get_by_role("radio", name="Landfall").tap()
    assert box.find("cover") == ["land/cover"]


def test_the_keyboard_alone_opens_steers_closes_and_follows(visit, url):
    page = visit(f"{url}games/sea/", phone=False)
    page.keyboard.press("/")
    page.keyboard.type("cover/")
    expect(page.get_by_role("combobox")).to_have_value("cover/")
    expect(page.get_by_role("option")).to_have_count(2)
    page.keyboard.press("ArrowDown")
    chosen = page.get_by_role("option", selected=True)
    expect(chosen).to_contain_text("Landfall")
    expect(page.get_by_role("combobox")).to_have_attribute(
        "aria-activedescendant", chosen.get_attribute("id")
    )
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", name="Search")).to_be_hidden()
    page.keyboard.press("/")
    page.keyboard.type("riposte")
    page.keyboard.press("Enter")  # At once, while the results for `cover` still show.
    page.wait_for_url(f"{url}games/land/riposte/")


def test_back_returns_to_the_query_its_filter_and_its_results_until_the_box_is_closed(search_box, url):
    box = search_box(url)
    box.page.get_by_role("radio", name="Landfall").tap()
    box.find("banner")
    box.options.last.tap()
    expect(box.options).to_have_count(15)
    followed = box.options.nth(13).inner_text()
    box.options.nth(13).tap()
    box.page.wait_for_url("**/banner-*/")
    box.page.go_back()
    expect(box.input).to_have_value("banner")
    expect(box.options).to_have_count(15)
    expect(box.page.get_by_role("radio", name="Landfall")).to_be_checked()
    expect(box.page.get_by_role("option", selected=True)).to_be_in_viewport()
    assert box.page.get_by_role("option", selected=True).inner_text() == followed
    box.page.get_by_role("button", name="Close").tap()
    box.page.reload()
    expect(box.input).to_be_hidden()


def test_in_an_earlier_edition_a_result_gives_the_answer_that_it_opens(search_box, url):
    box = search_box(f"{url}games/land/?edition=first")
    box.find("cart tow")
    expect(box.options.first).to_contain_text("Not in this edition")
    box.find("cart ram")
    assert box.options.first.inner_text().splitlines()[1::2] == [
        "Yes, freely.",
        "Question · Landfall · First printing",
    ]
    box.options.first.tap()
    expect(box.page.locator(".rp-short")).to_have_text("Yes, freely.")


def test_a_slash_reopens_a_box_that_has_only_just_closed(visit, url):
    page = visit(url, phone=False)
    page.keyboard.press("/")
    assert page.get_by_role("dialog", name="Search").evaluate(
        """dialog => {
            dialog.close();
            document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "/", bubbles: true }));
            return dialog.open;
        }"""
    )


def test_more_results_come_on_request(search_box, url):
    box = search_box(url)
    assert len(box.find("banner")) == 12
    box.options.last.tap()
    expect(box.options).to_have_count(15)


def test_markup_in_a_title_or_a_query_stays_text(search_box, url):
    box = search_box(url)
    assert box.find(MARKUP)[0] == "land/markup"
    expect(box.options.first).to_contain_text(f"Trap {MARKUP}")
    expect(box.page.get_by_role("radio", name="Broadside <b>")).to_be_visible()
    for query in ("<xyzzy>", "constructor", "(((\\", "😀"):
        assert box.find(query)
        expect(
            box.page.get_by_role("status").filter(has_text=f"Nothing matches “{query}” well")
        ).to_be_in_viewport()
    assert box.page.locator("dialog img").count() == 0


def test_a_lost_signal_is_reported_and_enter_tries_again(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        context.set_offline(True)
        page.keyboard.type("/riposte")
        expect(page.get_by_role("dialog")).to_contain_text("could not be reached")
        context.set_offline(False)
        page.keyboard.press("Enter")
        page.wait_for_url(f"{url}games/land/riposte/")


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_the_box_is_accessible_and_sized_for_thumbs(search_box, url, axe, colours):
    box = search_box(url, color_scheme=colours)
    box.find("banner")
    assert axe(box.page) == []
    controls = box.page.locator("dialog :is(input, button, [role=option])").all()
    assert min(control.bounding_box()["height"] for control in controls) >= 44
    assert box.page.evaluate("document.querySelector('dialog').scrollWidth") == 360
