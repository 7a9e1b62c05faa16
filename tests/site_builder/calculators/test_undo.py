"""Undo, for all that a reader enters. In `hail`, the herald starts 4" from the guards."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_each_tap_and_each_spell_of_typing_is_one_step_and_a_tab_is_none(calculator):
    page = calculator("ridgeline/shoot")
    shots, cover = page.get_by_role("textbox", name="Shots"), page.get_by_role("checkbox")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    press(page, "More: Shots")
    press(page, "More: Shots")
    shots.fill("")
    shots.press_sequentially("12")
    cover.tap()
    page.get_by_role("tab", name="What if").tap()
    press(page, "Reset")
    for number, covered in [("12", True), ("12", False), ("6", False), ("5", False)]:
        press(page, "Undo")
        expect(shots).to_have_value(number)
        expect(cover).to_be_checked(checked=covered)
    press(page, "Redo")
    expect(shots).to_have_value("6")
    page.keyboard.press("Control+z")
    expect(shots).to_have_value("5")
    cover.tap()
    expect(page.get_by_role("button", name="Redo")).to_be_hidden()


def test_a_drag_a_new_piece_and_another_layout_are_one_step_each(calculator):
    page = calculator("proving/hail", phone=False)
    verdict, models = page.locator(".calc-headline"), page.locator(".calc .board-model")
    count = models.count()
    base = page.locator(".calc .board [aria-label^='herald ('] .board-base circle").bounding_box()
    x, y = base["x"] + base["width"] / 2, base["y"] + base["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 2 * base["width"], y, steps=5)
    page.mouse.up()
    dragged = verdict.inner_text()
    assert "4" not in dragged
    press(page, "Add")
    press(page, "Add Giant")
    press(page, "The ring")
    expect(verdict).to_have_text('heard at 0.5"')
    press(page, "Undo")
    expect(models).to_have_count(count + 1)
    press(page, "Undo")
    expect(models).to_have_count(count)
    expect(verdict).to_have_text(dragged, ignore_case=True)
    press(page, "Undo")
    expect(verdict).to_have_text('heard at 4"')


def test_choices_that_a_move_rules_out_come_back_when_the_model_does(calculator):
    page = calculator("proving/brawl", "#calc=1&run=proving/brawl&choices=[%22punch%20near%22]&dice=[5]")
    story = page.locator(".calc .timeline")
    expect(story).to_contain_text("near reels back")
    ours = page.locator(".calc .board [aria-label^='ours (']")
    for _ in range(4):
        ours.press("ArrowLeft")
    expect(page.locator(".calc-answer")).to_contain_text("1 die is set aside: 51 choice is set aside")
    for _ in range(4):
        ours.press("ArrowRight")
    expect(story).to_contain_text("near reels back")
    expect(page.locator(".calc-answer")).not_to_contain_text("set aside")
