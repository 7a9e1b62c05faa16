"""Rolling and deciding."""

import re

from playwright.sync_api import expect


def faces(page):
    return page.locator(".calc .rp-why .rp-die").evaluate_all("dice => dice.map(die => +die.dataset.pips)")


def test_a_random_roll_shows_dice_that_account_for_its_result(calculator):
    page = calculator("ridgeline/shoot")
    page.get_by_role("textbox", name="Shots").fill("30")
    page.get_by_role("tab", name="Roll").tap()
    page.get_by_role("button", name="Roll", exact=True).tap()
    first = faces(page)
    assert len(first) == 30
    expect(page.locator(".calc-answer")).to_contain_text(
        f"hits {sum(face >= 3 for face in first)}", ignore_case=True
    )
    page.get_by_role("button", name="Roll again").tap()
    assert faces(page) != first


def test_a_roll_that_the_rules_leave_open_gives_no_result(calculator):
    page = calculator("proving/gamble", "#calc=1&run=proving/gamble&given.stake=2&dice=[1]")
    expect(page.locator(".calc-answer")).to_contain_text("The rules do not sayOpen: Ones")


def test_a_sequence_offers_the_legal_choices_and_names_the_rule_against_the_others(calculator):
    page = calculator("proving/brawl")
    legal = page.get_by_role("group", name="Legal choices").get_by_role("button")
    expect(page.locator(".calc-headline")).to_have_text("What does ours do?")
    expect(legal).to_have_text(["Punch near", "Rest"])
    expect(page.locator(".calc-refused")).to_have_text(
        re.compile(
            r"The gap from ours to far \([\d.]+″\) is more than 1″\..*no, because of Arm's length\. Punch far"
        )
    )
    assert page.locator(".calc-refused a").get_attribute("href").endswith("/site/games/proving/arms-length/")

    page.get_by_role("button", name="My own dice").tap()
    legal.first.tap()
    page.get_by_role("button", name="I rolled 5").tap()
    expect(legal).to_have_text(["Rest"])
    expect(
        page.get_by_role("button", name="near (blue): a 25.4 mm base at (1.5, 0), ending at (3.5, 0).")
    ).to_be_visible()
    expect(page.locator(".calc .timeline")).to_contain_text("near reels back")
    legal.first.tap()
    expect(page.locator(".calc-headline")).to_have_text("punches thrown, 1")

    page.get_by_role("button", name="Take back").tap()
    expect(legal).to_have_text(["Rest"])
    page.get_by_role("button", name="Restart").tap()
    expect(legal).to_have_text(["Punch near", "Rest"])


def test_a_sequence_rolls_for_the_reader_and_keeps_the_keyboard_in_its_panel(calculator):
    page = calculator("proving/brawl", phone=False)
    page.get_by_role("button", name="Punch near").press("Enter")
    expect(page.locator(".calc .timeline__roll")).to_contain_text("Roll 1 D6")
    expect(page.locator(".calc .timeline .rp-die")).to_have_count(1)
    page.keyboard.press("Tab")
    expect(page.get_by_role("group", name="Legal choices").get_by_role("button").first).to_be_focused()


def test_a_sequences_odds_say_what_they_assume(calculator):
    page = calculator("proving/brawl")
    page.get_by_role("tab", name="Odds").tap()
    expect(page.get_by_role("tabpanel")).to_contain_text(
        "first legal choice every time, starting with “Punch near”"
    )
    expect(page.locator(".calc-figure")).to_contain_text("1.5 ")


def test_try_this_loads_inputs_dice_and_choices_without_leaving_the_page(visit, root):
    page = visit(f"{root}topics/proving/board/")
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    example = page.locator("#a-knockout")
    example.get_by_role("link", name="Try this").tap()
    calc = page.locator(".calc[data-run='proving/brawl']")
    expect(calc.locator(".calc-headline")).to_have_text("punches thrown, 1")
    page.locator(".calc[data-run='proving/hail'] .calc-answer").wait_for()
    expect(calc.locator(".calc-answer")).to_be_in_viewport(ratio=1)
    expect(
        calc.get_by_role("button", name="near (blue): a 25.4 mm base at (1.5, 0), removed.")
    ).to_be_visible()
    assert "/topics/proving/board/#calc=1" in page.url
    told = [part.locator(".timeline > li").all_inner_texts() for part in (example, calc)]
    assert told[0] == told[1] != []
