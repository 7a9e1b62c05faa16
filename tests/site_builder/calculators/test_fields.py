"""Every type of input. The usual load is 2 + 1.5 + 1 + 2."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def page(calculator):
    return calculator("proving/pack")


def expect_load(page, load):
    expect(page.locator(".calc-headline")).to_contain_text(f"a load of {load} ")


def test_numbers_are_read_as_people_type_them(page):
    for typed, load in [('3"', 8), ("2,25", 7.25), ("1/2", 5.5), ("25.4mm", 6)]:
        page.get_by_role("textbox", name="Reach").fill("")
        page.get_by_role("textbox", name="Reach").press_sequentially(typed)
        expect_load(page, load)


def test_a_bad_value_gets_a_message_beside_its_field_and_no_answer(page):
    weight = page.get_by_role("textbox", name="Weight")
    for typed, message in [("21", "from 0 to 20"), ("2.5", "a whole number"), ("", "a whole number")]:
        weight.fill(typed)
        expect(weight).to_have_attribute("aria-invalid", "true")
        expect(page.locator(".calc-field", has=weight).locator(".calc-fault")).to_contain_text(message)
        expect(page.locator(".calc-headline")).to_have_text("Check “Weight”")
    page.get_by_role("button", name="More: Weight").tap()
    expect_load(page, 5.5)


def test_records_and_lists_can_be_filled_grown_and_cut(page):
    page.get_by_role("group", name="Blade", exact=True).get_by_role("button", name="Axe").tap()
    expect_load(page, 9.5)
    page.get_by_role("button", name="Add to Spare blades").tap()
    page.get_by_role("group", name="Spare blades 1").get_by_role("textbox", name="Edge").fill("3")
    expect_load(page, 12.5)
    page.get_by_role("button", name="Add to Spare blades").tap()
    expect(page.get_by_role("button", name="Add to Spare blades")).to_have_count(0)
    page.get_by_role("button", name="Remove Spare blades 1").tap()
    page.get_by_role("button", name="Remove Coins 1").tap()
    expect_load(page, 8.5)


def test_text_and_long_choices_reach_the_verdict(page):
    page.get_by_label("Motto").fill("Home")
    page.get_by_label("Ground").select_option(label="Salt marsh")
    expect(page.locator(".calc-headline")).to_contain_text("Home: a load of 6.5 over salt")


def test_advanced_inputs_are_folded_and_the_fold_says_when_they_are_changed(page):
    expect(page.get_by_label("Tired")).to_have_count(0)
    page.get_by_text("More options").tap()
    page.get_by_label("Tired").tap()
    page.get_by_role("group", name="Camp").get_by_role("textbox").first.fill("-1")
    expect_load(page, 15.5)
    expect(page.locator("summary", has_text="More options")).to_contain_text("2 changed")


def test_every_control_is_large_enough_for_a_thumb(page):
    page.get_by_text("More options").tap()
    small = "all => all.filter(it => Math.min(it.offsetHeight, it.offsetWidth) < 44).map(it => it.outerHTML)"
    assert page.locator(".calc :is(button, input, select, summary)").evaluate_all(small) == []


def test_an_input_is_offered_only_while_it_can_have_an_effect(calculator):
    page = calculator("archery/loose")
    draw = page.get_by_role("textbox", name="Own bow's bonus")
    expect(draw).to_have_count(0)
    page.get_by_role("radio", name="own").tap()
    draw.fill("2")
    expect(page.locator(".calc-facts")).to_contain_text("Needed 2+")
    page.get_by_role("radio", name="issued").tap()
    page.get_by_role("tab", name="What if").tap()
    expect(page.get_by_label("Vary").locator("option")).to_have_text(["Arrows", "Far", "Wind", "Bow"])
    page.get_by_role("radio", name="own").tap()
    expect(draw).to_have_value("2")
