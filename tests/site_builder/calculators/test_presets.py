"""A lit preset says what the calculator shows. The usual load of `pack` is 2 + 1.5 + 1 + 2."""

from playwright.sync_api import expect


def expect_lit(page, titles):
    expect(page.locator(".calc-presets [aria-pressed=true]")).to_have_text(titles)


def test_presets_combine_but_a_rival_is_taken_off_whole(calculator):
    page = calculator("proving/pack")
    verdict = page.locator(".calc-headline")
    page.get_by_role("button", name="Heavy load").tap()
    page.get_by_role("button", name="Uphill").tap()
    expect(verdict).to_contain_text("a load of 23.5 ")
    page.get_by_role("button", name="Light load").tap()
    expect(verdict).to_contain_text("a load of 5.5 over steep")
    expect_lit(page, ["Light load", "Uphill"])
    page.get_by_role("button", name="Light load").tap()
    expect_lit(page, ["Light load"])
    page.get_by_role("button", name="Reset").tap()
    expect(verdict).to_contain_text("a load of 6.5 ")


def test_a_preset_goes_out_when_anything_else_changes_and_keeps_nothing_from_before(calculator):
    page = calculator("archery/loose", "#calc=1&run=archery/loose&dice=[6]")
    page.get_by_role("button", name="Far off", exact=True).tap()
    expect_lit(page, ["Far off"])
    expect(page.locator(".calc .rp-die")).to_have_count(0)
    page.get_by_role("button", name="More: Arrows").tap()
    expect_lit(page, [])
    page.get_by_role("button", name="Far off", exact=True).tap()
    expect(page.get_by_role("textbox", name="Arrows")).to_have_value("1")
    expect(page.locator(".calc-answer")).to_contain_text("Undo brings back what you had entered.")
    page.get_by_role("button", name="Far off, in a gale").tap()
    expect_lit(page, ["Far off, in a gale"])
    page.get_by_role("textbox", name="Arrows").fill("")
    expect_lit(page, [])


def test_a_preset_after_a_drag_names_no_piece_of_the_last_board(follow, site_url):
    page = follow(f"{site_url}games/warhammer-40k/look-out-sir/")
    page.get_by_role("button", name="Two Daemon Princes").tap()
    page.locator(".calc .board-model").first.press("ArrowLeft")
    expect_lit(page, [])
    page.get_by_role("button", name="Captain on his own").tap()
    expect_lit(page, ["Captain on his own"])
    expect(page.get_by_role("combobox", name="Unit that it aims at")).to_have_value("captain")
