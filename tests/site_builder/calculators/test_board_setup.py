"""Rebuilding a table, on the yard of `test_board.py`."""

import math
import re
from itertools import combinations
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.site_builder.calculators.test_board import drag, expect_verdict, piece, pixels, swipe


@pytest.fixture
def page(calculator):
    return calculator("proving/hail")


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def place(page, name):
    return [
        float(each)
        for each in re.search(r"at \((.*?), (.*?)\)", label(page, name).replace("−", "-")).groups()
    ]


def label(page, name):
    return page.locator(f".calc .board [aria-label^='{name}']").first.get_attribute("aria-label")


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def options(page, name):
    return page.get_by_role("combobox", name=name).locator("option").all_inner_texts()


def test_the_editing_code_waits_until_the_board_is_handled(page):
    fetched = "performance.getEntriesByType('resource').some(({name}) => name.endsWith('inspector.js'))"
    assert not page.evaluate(fetched)
    page.route(
        "**/inspector.js",
        lambda route: route.fulfill(content_type="text/javascript", body="export cut short"),
    )
    tap(page, "Add")
    expect(page.get_by_role("alert")).to_contain_text("Check your signal")
    piece(page, "herald").press("ArrowLeft")
    expect_verdict(page, 'heard at 4.5"')


def test_a_squad_is_added_in_one_step_and_is_dragged_as_one(page):
    tap(page, "Add")
    page.get_by_label("Unit size").select_option("3")
    tap(page, "Add 3 × Giant")
    assert options(page, "Listener") == ["guards", "herald", "giant unit"]
    expect(page.locator(".calc .board-band")).to_have_count(2)
    expect(page.get_by_label("Unit size")).to_have_value("1")
    x, y = place(page, "giant unit 3")
    piece(page, "giant-unit-1").press("ArrowRight")
    assert place(page, "giant unit 3") == pytest.approx([x + 0.5, y])


def test_models_added_one_by_one_are_said_to_be_apart_and_can_join_and_leave(page):
    tap(page, "Add", "Add Giant", "Add Giant")
    expect(page.locator(".calc-answer")).to_contain_text("“giant 2” is a unit by itself.")
    expect(page.locator(".calc .board-band")).to_have_count(1)
    tap(page, "Listener", "Join “giant”")
    expect(page.locator(".calc .board-band")).to_have_count(2)
    expect(page.locator(".calc-answer")).to_contain_text("Listener: giant.")
    tap(page, "Edit")
    page.get_by_role("combobox", name="Belongs to").select_option(label="A unit by itself")
    assert options(page, "Listener") == ["guards", "herald", "giant", "giant 2"]


def test_models_added_in_a_row_become_one_unit_in_one_step(page):
    tap(page, "Add", *["Add Giant"] * 3, "Make a unit of 3")
    assert options(page, "Listener") == ["guards", "herald", "giant"]
    tap(page, "Undo")
    assert options(page, "Listener") == ["guards", "herald", "giant", "giant 2", "giant 3"]


def test_a_part_passes_only_to_a_new_piece_of_its_side_and_the_reader_is_told(page):
    piece(page, "herald").press("Delete")
    expect_verdict(page, "Check “Caller”")
    tap(page, "Add", "Add Giant")
    expect_verdict(page, "Check “Caller”")
    tap(page, "red", "Add Giant")
    expect(page.get_by_role("combobox", name="Caller")).to_have_value("giant-2")
    expect(page.locator(".calc-answer")).to_contain_text("Caller: giant 2.")


def test_a_tapped_piece_offers_its_parts_and_an_empty_part_stands_out(page):
    parts = page.get_by_role("group", name="Its part")
    piece(page, "herald").press("Delete")
    expect(parts).to_have_count(0)
    page.touchscreen.tap(*middle(piece(page, "guard-2").locator(".board-ring")))
    expect(parts.get_by_role("button")).to_have_text(["Caller", "Listener"])
    expect(parts.locator(".calc-chip--vacant")).to_have_text(["Caller"])
    tap(page, "Caller")
    expect(page.get_by_role("combobox", name="Caller")).to_have_value("guard-2")
    expect(parts.locator(".calc-chip--vacant")).to_have_count(0)


@pytest.mark.parametrize("zoomed", [False, True])
def test_a_tap_on_open_ground_lets_go_of_a_piece_but_a_swipe_does_not(page, zoomed):
    picked = page.locator(".calc .board [aria-pressed=true]")
    piece(page, "guard-1").focus()
    if zoomed:
        tap(page, "Zoom in")

    def ground():
        box = page.locator(".calc .board").bounding_box()
        return box["x"] + 30, box["y"] + box["height"] - 8

    x, y = ground()
    swipe(page, (x, y), (x + 25, y))
    expect(picked).to_have_count(1)
    for _ in range(2):
        page.touchscreen.tap(*ground())
        expect(picked).to_have_count(0)
        page.touchscreen.tap(*middle(piece(page, "guard-1").locator(".board-ring")))
        expect(picked).to_have_count(1)


def test_a_name_that_is_still_being_typed_survives_a_tap_on_open_ground(page):
    piece(page, "herald").press("Enter")
    page.get_by_role("textbox", name="Name").first.fill("crier")
    page.evaluate("scrollTo(0, 0)")
    page.touchscreen.tap(*pixels(page, (7, 3))[0])
    expect(page.get_by_text("Pick a piece on the board.")).to_be_visible()
    assert options(page, "Listener") == ["guards", "crier"]


def room_around(page, part):
    """The pixels between a part of the picture and the picture's nearest edge."""
    inner, outer = (page.locator(each).bounding_box() for each in (part, ".calc .board"))
    return min(
        min(inner[at] - outer[at], outer[at] + outer[size] - inner[at] - inner[size])
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_new_pieces_keep_clear_of_the_edge(page):
    tap(page, "Add")
    for _ in range(12):
        tap(page, "Add Model")
        assert room_around(page, ".calc .board [aria-pressed=true] .board-base") >= 8


def test_the_handle_that_turns_a_model_stays_in_the_picture(calculator):
    page = calculator("proving/brawl")
    for _ in range(12):
        piece(page, "far").press("ArrowUp")
        for _ in range(7):
            page.keyboard.press("PageUp")
        assert room_around(page, ".board-turner circle") >= -2


def test_the_sides_keep_their_places_and_cannot_be_mistyped(page):
    sides = page.get_by_role("group", name="Side to add to").get_by_role("button")
    tap(page, "Add", "red")
    for step in ("Clear the board", "Add Giant"):
        tap(page, step)
        expect(sides).to_have_text(["red", "blue"])
        expect(sides.first).to_have_attribute("aria-pressed", "true")
    tap(page, "Edit")
    expect(page.get_by_role("radiogroup", name="Side")).to_have_text("redblue")


def test_new_terrain_blocks_sight_and_new_pieces_land_apart_and_in_view(page):
    tap(page, "Add", "Clear the board")
    page.evaluate("scrollBy(0, 200)")
    for name in ("Terrain", "Wall", "Giant", "Terrain", "Giant"):
        tap(page, f"Add {name}")
        box, answer = (
            page.locator(part).bounding_box() for part in (".board [aria-pressed=true]", ".calc-answer")
        )
        assert box["y"] >= answer["y"] + answer["height"]
    assert "blocks sight" in label(page, "wall")
    assert "blocks sight" in label(page, "terrain")
    boxes = [each.bounding_box() for each in page.locator(".calc .board [data-piece]").all()]
    assert len(boxes) == 5
    for a, b in combinations(boxes, 2):
        axes = (("x", "width"), ("y", "height"))
        assert any(a[at] + a[size] < b[at] or b[at] + b[size] < a[at] for at, size in axes)


def test_a_name_that_is_still_being_typed_survives_a_drag(page):
    piece(page, "herald").press("Enter")
    page.get_by_role("textbox", name="Name").first.fill("crier")
    page.evaluate("scrollTo(0, 0)")
    swipe(page, *pixels(page, (5, 0), (4, 0)))
    expect_verdict(page, 'heard at 3"')
    assert options(page, "Listener") == ["guards", "crier"]
    expect(page.get_by_role("combobox", name="Caller")).to_have_value("crier")


def test_a_model_that_the_run_has_moved_goes_where_it_is_dropped(calculator):
    page = calculator(
        "proving/brawl", "#calc=1&run=proving/brawl&dice=[5]&choices=" + quote('["punch near"]'), phone=False
    )
    expect(page.locator(".calc .board-base--left")).to_have_count(1)
    x, y = middle(piece(page, "near").locator(".board-base--stands > :first-child"))
    drag(page, (x, y), (x + 10, y - 30))
    assert (
        math.dist(middle(piece(page, "near").locator(".board-base > :first-child").first), (x + 10, y - 30))
        < 3
    )


def test_a_model_is_turned_by_touch_by_key_and_by_button(calculator):
    page = calculator("proving/brawl")
    piece(page, "far").press("Enter")
    page.get_by_text("More options").first.click()
    facing = page.get_by_role("textbox", name="Facing")
    for key, degrees in [("PageUp", "285"), ("Shift+PageDown", "284")]:
        piece(page, "far").press(key)
        expect(facing).to_have_value(degrees)
    tap(page, "Turn right")
    expect(facing).to_have_value("269")
    page.evaluate("scrollTo(0, 0)")
    (x, y), (at_x, at_y) = (
        middle(piece(page, "far").locator(".board-ring")),
        middle(page.locator(".board-turner circle")),
    )
    swipe(page, (at_x, at_y), (x + (at_y - y), y - (at_x - x)))
    expect(facing).to_have_value(re.compile("^(358|359|0)$"))


def test_terrain_turns_about_its_middle(page):
    for _ in range(6):
        page.locator(".calc .board [aria-label^=wall]").press("PageUp")
    assert label(page, "wall").endswith("(4, 4), (4, 5), (1, 5), (1, 4).")


def test_a_wall_is_laid_by_its_ends_and_keeps_its_thickness(page):
    """It starts 0.5" by 4". One end goes 3" to the right, which makes a 3-4-5 triangle."""

    def corners():
        found = re.findall(r"\(([-\d.]+), ([-\d.]+)\)", label(page, "wall 2").replace("−", "-"))
        return [tuple(map(float, each)) for each in found]

    tap(page, "Add", "Add Wall", "Zoom out")
    ends = page.locator("circle.board-corner")
    expect(ends).to_have_count(2)
    (x, y), (_, other) = map(middle, ends.all())
    swipe(page, (x, y), (x + abs(other - y) * 3 / 4, y))
    a, b, c, d = corners()
    sides = [math.dist(*pair) for pair in [(a, b), (b, c), (c, d), (d, a), (a, c), (b, d)]]
    assert sides == pytest.approx([0.5, 5, 0.5, 5, *[math.hypot(0.5, 5)] * 2], abs=0.002)
    tap(page, *["Zoom in"] * 3)
    expect(ends).to_have_count(4)


def test_a_base_is_given_a_shape_and_rests_on_its_true_edge(page):
    """The guard's edge is at 4.5. The herald becomes 4" by 2", and then turns its side to him."""
    piece(page, "herald").press("Enter")
    page.get_by_role("radio", name="Oval").tap()
    page.get_by_role("textbox", name="Base length").fill("101.6")
    page.get_by_role("textbox", name="Base width").fill("50.8")
    expect_verdict(page, 'heard at 2.5"')
    page.get_by_role("radio", name="Rectangle").tap()
    tap(page, *["Turn left"] * 6)
    expect_verdict(page, 'heard at 3.5"')
    for _ in range(8):
        piece(page, "herald").press("ArrowRight")
    expect_verdict(page, 'heard at 0"')
    assert place(page, "herald") == [3.5, 0]


@pytest.mark.parametrize("gesture", [swipe, drag])
def test_a_template_is_placed_and_turned(calculator, gesture):
    """The hose starts at (0, 0) and points along x, at a model on (4, 0). Another is at (0, 4)."""
    page = calculator("archery/hose", phone=gesture is swipe)
    expect_verdict(page, "east is wet")
    (x, y), (east, _) = (
        middle(page.locator("circle.board-corner")),
        middle(piece(page, "east").locator(".board-ring")),
    )
    gesture(page, (x, y), (x, y - (east - x)))
    page.mouse.up()
    expect_verdict(page, "north is wet")
    template = page.locator(".board-area--placed")
    for _ in range(8):
        template.press("ArrowDown")
    expect_verdict(page, "east is wet")
    (x, y), turner = middle(page.locator("circle.board-corner")), middle(page.locator(".board-turner circle"))
    gesture(page, turner, (x, y - 50))
    page.mouse.up()
    expect_verdict(page, "north is wet")
    for _ in range(3):
        template.press("PageDown")
    expect_verdict(page, "nobody is wet")


@pytest.mark.parametrize("button", ["Remove", "Remove its unit"])
def test_a_second_tap_on_remove_lands_on_nothing(page, button):
    piece(page, "guard-1").press("Enter")
    remover = page.get_by_role("button", name=button, exact=True)
    remover.evaluate("(button) => button.scrollIntoView({block: 'center', behavior: 'instant'})")
    spot = middle(remover)
    page.touchscreen.tap(*spot)
    expect(piece(page, "guard-1")).to_have_count(0)
    assert page.evaluate("(spot) => !!document.elementFromPoint(...spot).closest('.calc-parts')", spot)
    piece(page, "herald").focus()
    assert page.locator(".calc-parts").bounding_box()["height"] < 60


def test_the_handle_that_turns_a_moved_model_stands_by_its_ring(calculator):
    page = calculator(
        "proving/brawl", "#calc=1&run=proving/brawl&dice=[5]&choices=" + quote('["punch near"]')
    )
    expect(page.locator(".calc .board-base--left")).to_have_count(1)
    piece(page, "near").focus()
    ring = piece(page, "near").locator(".board-ring")
    foot = page.locator(".board-stalk").get_attribute("d")[1:].partition("L")[0].split()
    centre = [float(ring.get_attribute(axis)) for axis in ("cx", "cy")]
    assert list(map(float, foot)) == pytest.approx(centre, abs=0.1)
