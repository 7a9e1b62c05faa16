"""Coming to a calculator from an example, and going back."""

import re

import pytest
from playwright.sync_api import expect


def try_link(page, example):
    link = page.locator(f"{example} .rp-try").first
    link.evaluate("link => { for (let at = link; at; at = at.parentElement) at.open = true; }")
    link.evaluate("link => link.scrollIntoView({block: 'center', behavior: 'instant'})")
    return link


def expect_back_at(page, link, top):
    page.go_back()
    expect(link).to_be_focused()
    assert link.bounding_box()["y"] == pytest.approx(top, abs=2)


@pytest.mark.parametrize("start", ["", "#hail", "#calc=1&run=proving/hail"])
def test_back_returns_to_the_example_on_the_same_page(visit, root, start):
    page = visit(f"{root}topics/proving/board/{start}", warm=True)
    if "calc" in start:
        expect(page.locator(".calc-frame").first).to_be_focused()
    page.keyboard.press("Shift")
    link = try_link(page, "#a-knockout")
    link.evaluate("link => link.onclick = () => { window.top_ = link.getBoundingClientRect().top; }")
    link.tap()
    expect(page.locator(".calc[data-run='proving/brawl'] .calc-frame")).to_be_focused()
    expect_back_at(page, link, page.evaluate("top_"))


def test_back_from_another_page_opens_the_folds_again(visit, root):
    page = visit(f"{root}games/archery/is-the-wind-fatal/", warm=True)
    link = try_link(page, "article")
    top = link.bounding_box()["y"]
    link.tap()
    expect(page.locator(".calc-frame")).to_be_focused()
    expect_back_at(page, link, top)


def test_with_no_signal_it_says_so_in_view_and_can_try_again(browser, root):
    with browser.new_context(viewport={"width": 360, "height": 640}, service_workers="block") as context:
        page = context.new_page()
        page.route("**/calculators/programs/*", lambda route: route.abort())
        page.goto(f"{root}topics/proving/board/")
        try_link(page, "#a-knockout").click()
        calc = page.locator(".calc[data-run='proving/brawl']")
        expect(calc.get_by_text("could not be loaded")).to_be_in_viewport()
        calc.get_by_role("button", name="Try again").click()
        expect(calc).to_contain_text("still no signal")
        page.unroute_all()
        calc.get_by_role("button", name="Try again").click()
        expect(calc.locator(".calc-headline")).to_have_text("punches thrown, 1")


def test_with_no_signal_it_does_not_leave_for_a_page_that_cannot_open(visit, root):
    page = visit(f"{root}games/archery/is-the-wind-fatal/")
    page.context.set_offline(True)
    for _ in range(2):
        try_link(page, "article").tap()
        expect(page.get_by_text("There is no signal")).to_be_in_viewport()
    page.context.set_offline(False)
    try_link(page, "article").tap()
    expect(page.locator(".calc-figure")).to_contain_text("0% Hit")


def test_a_reload_keeps_every_calculator_of_a_page(visit, root):
    page = visit(f"{root}topics/proving/board/#hail", warm=True)
    hail, brawl = (page.locator(f".calc[data-run='proving/{name}']") for name in ("hail", "brawl"))
    hail.get_by_role("button", name="herald (").press("ArrowLeft")
    expect(page).to_have_url(re.compile("run=proving/hail"))
    brawl.scroll_into_view_if_needed()
    brawl.get_by_role("button", name="My own dice").tap()
    expect(page).to_have_url(re.compile("run=proving/brawl"))
    page.reload()
    expect(brawl.locator(".calc-own")).to_be_visible()
    hail.scroll_into_view_if_needed()
    expect(hail.locator(".calc-headline")).to_have_text('heard at 4.5"')
