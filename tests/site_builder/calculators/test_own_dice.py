"""A reader's own dice. `shoot` starts with four shots, which hit on 3 or more, or 4 in cover."""

import re

import pytest
from playwright.sync_api import expect


def with_own_dice(page):
    page.get_by_role("tab", name=re.compile("Roll|Play")).tap()
    page.get_by_role("button", name="My own dice").tap()
    return page


@pytest.fixture
def page(calculator):
    return with_own_dice(calculator("ridgeline/shoot"))


def expect_answer(page, words):
    expect(page.locator(".calc-answer")).to_contain_text(words, ignore_case=True)


def test_dice_are_tapped_taken_back_and_corrected(page):
    for face in (3, 6):
        page.get_by_role("button", name=f"I rolled {face}").tap()
    page.get_by_role("button", name="Take back").tap()
    expect(page.locator(".calc-own")).to_contain_text("Enter 3 D6")
    for face in (1, 4, 5):
        page.get_by_role("button", name=f"I rolled {face}").tap()
    expect_answer(page, "hits 3")
    page.get_by_role("button", name="Correct die 2").tap()
    page.get_by_role("button", name="I rolled 6").tap()
    expect(page.get_by_label("Your dice")).to_have_value("3 6 4 5")
    expect_answer(page, "hits 4")


def test_dice_are_read_as_people_type_them_and_a_wrong_one_takes_the_verdict_away(page):
    box = page.get_by_label("Your dice")
    for typed, hits in [("3, 4 1 6", 3), ("1236", 2), ("12 1;6", 1), ("６６６６", 4)]:
        box.fill(typed)
        expect_answer(page, f"hits {hits}")
    for typed, fault in [("3 4 1 7", "Die 4 is 7"), ("3x 4 1 6", "Die 1 is 3x"), ("3016", "Die 2 is 0")]:
        box.fill(typed)
        expect(page.locator(".calc-headline")).to_have_text("Check your dice")
        expect(page.locator(".calc-fault")).to_contain_text(fault)
    page.get_by_role("button", name="I rolled 2").tap()
    expect(box).to_have_value("3 2 1 6")


def test_digits_are_not_parted_for_a_die_with_longer_faces(calculator):
    page = with_own_dice(calculator("proving/hand"))
    page.get_by_label("Your dice").fill("12 3")
    expect(page.locator(".calc-rolled button")).to_have_text(["12", "3"])
    page.get_by_label("Your dice").fill("123")
    expect(page.locator(".calc-fault")).to_contain_text("Die 1 is 123")


def test_dice_outlast_a_change_of_input_a_half_typed_number_and_a_reload(page):
    page.get_by_label("Your dice").fill("3416")
    page.get_by_label("Target is in cover").tap()
    expect_answer(page, "hits 2")
    shots = page.get_by_role("textbox", name="Shots")
    for typed in ("", "2"):
        shots.fill(typed)
    expect_answer(page, "2 dice are set aside: 1 6")
    expect(page).to_have_url(re.compile("shots=2.*spare"))
    shots.fill("")
    expect(page).to_have_url(re.compile("spare.dice=%5B3,4,1,6"))
    page.goto(page.url.replace("#", "?again#"))
    expect(page.get_by_role("button", name="My own dice")).to_have_attribute("aria-pressed", "true")
    shots.fill("5")
    expect(page.locator(".calc-own")).to_contain_text("Enter 1 D6")
    expect(page.get_by_label("Your dice")).to_have_value("3 4 1 6")


def test_an_earlier_die_is_corrected_under_a_later_choice(calculator):
    page = with_own_dice(calculator("proving/brawl"))
    page.get_by_role("button", name="Punch near").tap()
    page.get_by_role("button", name="I rolled 5").tap()
    page.get_by_role("button", name="Rest", exact=True).tap()
    for typed in ("", "6"):
        page.get_by_label("Your dice").fill(typed)
    expect(page.locator(".calc-headline")).to_have_text("punches thrown, 1")


@pytest.mark.parametrize("run", ["archery/loose", "proving/brawl"])
def test_the_pad_and_its_buttons_stay_under_the_finger_and_no_word_breaks(calculator, run):
    page = with_own_dice(calculator(run, viewport={"width": 320, "height": 640}))
    if run == "proving/brawl":
        page.get_by_role("button", name="Punch near").tap()
    six, back = (page.get_by_role("button", name=name) for name in ("I rolled 6", "Take back"))
    six.evaluate("key => key.scrollIntoView({block: 'center', behavior: 'instant'})")
    places = [pytest.approx(each.bounding_box(), abs=1) for each in (six, back)]
    six.tap()
    expect(page.get_by_label("Your dice")).to_have_value("6")
    assert [six.bounding_box(), back.bounding_box()] == places
    back.tap()
    assert [six.bounding_box(), back.bounding_box()] == places
    broken = """buttons => buttons.flatMap(button => [...button.childNodes])
        .filter(node => node instanceof Text)
        .flatMap(node => [...node.data.matchAll(/\\w+/g)].filter(word => {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            return range.getClientRects().length > 1;
        }).map(String))"""
    assert page.locator(".calc button").evaluate_all(broken) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
