"""The yard's bases are 1" across: the herald stands at (0, 0) and the guards at (5, 0) and (7, 0)."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def page(calculator):
    return calculator("proving/hail", phone=False)


def piece(page, name):
    return page.locator(f".calc .board [aria-label^='{name.replace('-', ' ')} (']")


def pixels(page, *points):
    """Where points of the board are on screen, going by the herald and the second guard as they start."""
    boxes = [piece(page, name).locator(".board-base circle").bounding_box() for name in ("herald", "guard-2")]
    (left, top), (right, _) = ((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes)
    return [(left + x * (right - left) / 7, top - y * (right - left) / 7) for x, y in points]


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)


def swipe(page, start, end):
    touch = page.context.new_cdp_session(page)
    for share in range(6):
        x, y = (a + (b - a) * share / 5 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if share else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def expect_verdict(page, words):
    expect(page.locator(".calc-headline")).to_have_text(words)


def test_the_verdict_and_its_measurement_follow_the_mouse_before_it_is_let_go(page):
    expect_verdict(page, 'heard at 4"')
    drag(page, *pixels(page, (0, 0), (-2.4, 0)))
    expect_verdict(page, 'too far: 6.4"')
    expect(page.locator(".calc .board-label--gap")).to_have_text("6.4″")


def test_a_finger_drags_a_model_without_scrolling_and_scrolls_from_open_ground(calculator):
    page = calculator("proving/hail")
    start, end, ground, above = pixels(page, (0, 0), (5, 2), (7, 3), (7, 7))
    swipe(page, start, end)
    expect_verdict(page, 'heard at 1"')
    assert page.evaluate("scrollY") == 0
    swipe(page, ground, above)
    page.wait_for_function("scrollY > 0")
    expect_verdict(page, 'heard at 1"')


def test_arrow_keys_move_a_model_and_exactly_in_range_is_in_range(page):
    for _ in range(4):
        piece(page, "herald").press("ArrowLeft")
    expect_verdict(page, 'heard at 6"')
    page.keyboard.press("Shift+ArrowLeft")
    expect_verdict(page, 'too far: 6.1"')


def test_a_base_comes_to_rest_against_another(page):
    drag(page, *pixels(page, (0, 0), (4.6, 0)))
    expect_verdict(page, 'heard at 0"')
    expect(piece(page, "herald")).to_have_attribute("aria-label", "herald (red): a 25.4 mm base at (4, 0).")


def test_a_whole_unit_keeps_its_formation(page):
    page.get_by_role("button", name="Whole unit").click()
    piece(page, "guard-1").press("ArrowUp")
    expect(piece(page, "guard-2")).to_have_attribute(
        "aria-label", "guard 2 (blue): a 25.4 mm base at (7, 0.5)."
    )


def test_terrain_and_its_corners_can_be_dragged(page):
    middle, down, corner, lower = pixels(page, (2.5, 4.5), (2.5, 1.5), (2, 0), (2, -1))
    drag(page, middle, down)
    page.mouse.up()
    expect_verdict(page, 'heard at 4"')
    drag(page, corner, lower)
    expect_verdict(page, "out of sight")
    expect(page.locator(".calc .board-line--blocked")).to_have_count(1)


def test_pieces_are_added_edited_renamed_and_removed(page):
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_role("button", name="Add Giant").click()
    page.get_by_role("button", name="Edit").click()
    page.get_by_role("group", name="Its part").get_by_role("button", name="Caller").click()
    expect(page.locator(".calc-outputs")).to_contain_text("Health7")
    page.get_by_role("button", name="More: Health").click()
    expect(page.locator(".calc-outputs")).to_contain_text("Health8")

    page.get_by_role("textbox", name="Name").first.fill("ogre")
    page.keyboard.press("Enter")
    expect(page.get_by_role("combobox", name="Caller")).to_have_value("ogre")
    page.get_by_role("button", name="Add one to its unit").click()
    expect(piece(page, "ogre-2")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Remove its unit").click()
    expect_verdict(page, "Check “Caller”")
    page.get_by_role("combobox", name="Caller").select_option("herald")
    piece(page, "guard-1").press("Delete")
    expect_verdict(page, 'heard at 6"')


def test_bases_typed_on_top_of_each_other_get_a_message_and_no_verdict(page):
    piece(page, "guard-2").press("Enter")
    page.get_by_text("More options").first.click()
    page.get_by_role("textbox", name="x", exact=False).first.fill("5.5")
    expect(page.locator(".calc-answer")).to_contain_text("overlap")
    expect(page.locator(".calc-inspector .calc-fault")).to_contain_text("overlap")


def test_another_layout_recasts_the_pieces_that_it_lacks(page):
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_role("button", name="The ring").click()
    expect_verdict(page, 'heard at 0.5"')


def test_a_verdict_can_be_pinned(page):
    page.get_by_role("button", name="Pin to compare").click()
    piece(page, "herald").press("ArrowRight")
    expect_verdict(page, 'heard at 3.5"')
    expect(page.locator(".calc-pin")).to_contain_text('Pinned: heard at 4"')


def test_zooming_in_enlarges_the_board_and_lets_it_be_panned(page):
    before = piece(page, "guard-1").bounding_box()
    page.get_by_role("button", name="Zoom in").click()
    zoomed = piece(page, "guard-1").bounding_box()
    assert zoomed["width"] > 1.3 * before["width"]
    box = page.locator(".calc .board").bounding_box()
    drag(page, (box["x"] + 20, box["y"] + 20), (box["x"] + 60, box["y"] + 20))
    assert piece(page, "guard-1").bounding_box()["x"] == pytest.approx(zoomed["x"] + 40, abs=1)
    expect_verdict(page, 'heard at 4"')
