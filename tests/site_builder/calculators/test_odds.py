"""The odds as a reader gets them. Expected figures are worked out here from the binomial law."""

from math import comb

from playwright.sync_api import expect


def rows(page):
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()))"
    return page.locator(".calc-table tbody tr").evaluate_all(cells)


def figure(page):
    return page.locator(".calc-answer [aria-busy=false] .calc-figure")


def test_the_first_output_that_depends_on_dice_leads_with_its_mean_chart_and_table(calculator):
    page = calculator("ridgeline/shoot")
    expect(figure(page)).to_contain_text("2.67 Hits on average", ignore_case=True)
    expect(page.locator(".calc-facts")).to_contain_text("Needed 3", ignore_case=True)
    assert rows(page) == [
        ["0", "1/81 1.2%", "100%"],
        ["1", "8/81 9.9%", "98.8%"],
        ["2", "8/27 29.6%", "88.9%"],
        ["3", "32/81 39.5%", "59.3%"],
        ["4", "16/81 19.8%", "19.8%"],
    ]
    expect(page.locator(".calc-chart i")).to_have_count(5)


def test_each_control_moves_the_answer(calculator):
    page = calculator("ridgeline/shoot")
    page.get_by_role("button", name="More: Shots").tap()
    page.get_by_role("textbox", name="Shots").press("ArrowUp")
    expect(figure(page)).to_contain_text("4 ")
    page.get_by_role("radio", name="far").tap()
    expect(figure(page)).to_contain_text("2 ")
    page.get_by_label("Target is in cover").tap()
    expect(figure(page)).to_contain_text("1 ")
    page.get_by_role("button", name="steady").tap()
    expect(figure(page)).to_contain_text("1.17 ")


def test_a_long_tail_is_folded_until_it_is_asked_for(calculator):
    page = calculator("proving/heap")
    expect(figure(page)).to_contain_text("6.67")
    tail = lambda least: sum(comb(40, k) * 5 ** (40 - k) for k in range(least, 41)) / 6**40  # noqa: E731
    first_folded = next(k for k in range(41) if tail(k) < 0.0005)
    assert rows(page)[-1] == [f"≥{first_folded}", "<0.1%", "<0.1%"]
    page.get_by_role("button", name="Show every result").tap()
    assert [row[0] for row in rows(page)] == [str(k) for k in range(41)]


def test_results_that_are_not_numbers_are_listed_with_the_rare_ones_together(calculator):
    page = calculator("proving/hand")
    expect(figure(page)).to_contain_text("most likely, 0.5%")
    assert len(rows(page)) == 24
    assert rows(page)[-1] == [f"{comb(21, 2) - 23} others", "88.5%"]


def test_an_open_share_is_named_with_its_rule_and_not_spread_over_the_rest(calculator):
    page = calculator("proving/gamble")
    expect(page.locator(".calc-answer")).to_contain_text("25% open: Ones")
    assert rows(page) == [["3", "1/4 25%", "75%"], ["4.5", "1/4 25%", "50%"], ["6", "1/4 25%", "25%"]]


def test_an_unresolved_share_is_named(calculator):
    expect(calculator("proving/streak").locator(".calc-answer")).to_contain_text("25% unresolved")


def test_a_pinned_result_stays_beside_the_next(calculator):
    page = calculator("ridgeline/shoot")
    page.get_by_role("button", name="Pin to compare").tap()
    page.get_by_label("Target is in cover").tap()
    expect(figure(page)).to_contain_text("2 ")
    expect(page.locator(".calc-pin")).to_contain_text("Pinned: 2.67 (Target is in cover: no)")
    assert rows(page)[-1] == ["4", "6.3%, pinned 19.8%", "6.3%, pinned 19.8%"]
    page.get_by_role("button", name="Unpin").tap()
    assert rows(page)[-1] == ["4", "1/16 6.3%", "6.3%"]


def test_the_odds_are_shown_across_one_input_and_a_row_can_be_taken_up(calculator):
    page = calculator("ridgeline/shoot")
    page.get_by_role("tab", name="Odds").press("ArrowLeft")
    expect(page.locator(".calc-table tr").last).to_have_text("128")
    assert [(row[0], row[2]) for row in rows(page)] == [
        (str(n), f"{round(n * 2 / 3, 2):g}") for n in range(1, 13)
    ]
    page.get_by_label("Vary").select_option("range")
    page.get_by_role("button", name="far").tap()
    expect(figure(page)).to_contain_text("1.33")


def test_heavy_odds_leave_the_page_free_and_can_be_cancelled(calculator):
    page = calculator("proving/hand")
    expect(figure(page)).to_be_visible()
    page.workers[0].evaluate("() => { self.onmessage = () => { for (;;); }; }")
    page.get_by_role("textbox", name="Dice").fill("1")
    with page.workers[0].expect_event("close"):
        page.get_by_role("button", name="Cancel").tap()
    expect(page.locator(".calc-answer")).to_contain_text("cancelled")
    page.get_by_role("button", name="Work them out").tap()
    expect(figure(page)).to_contain_text("most likely, 5%")


def test_odds_that_are_no_longer_wanted_give_way_to_the_next(calculator):
    page = calculator("proving/hand")
    expect(figure(page)).to_be_visible()
    page.workers[0].evaluate("() => { self.onmessage = () => { postMessage('begun'); for (;;); }; }")
    page.get_by_role("textbox", name="Dice").fill("3")
    page.get_by_role("textbox", name="Dice").fill("1")
    expect(figure(page)).to_contain_text("most likely, 5%")


def test_a_limit_is_refused_in_a_players_words_and_the_calculator_goes_on(calculator):
    page = calculator("proving/heap")
    page.get_by_role("textbox", name="Dice").fill("20000")
    expect(page.locator(".calc-answer")).to_contain_text("Try fewer dice")
    expect(page.locator(".calc-answer")).not_to_contain_text("dice.yaml")
    page.get_by_role("textbox", name="Dice").fill("6")
    expect(figure(page)).to_contain_text("1 ")


def test_the_answer_stays_in_view_on_a_phone(calculator):
    page = calculator("proving/pack")
    expect(page.locator(".calc-answer")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Add to Coins").tap()
    assert page.evaluate("scrollY") > 200
    expect(page.locator(".calc-answer")).to_be_in_viewport(ratio=1)


def test_the_lead_result_stays_when_the_dice_can_no_longer_change_it(calculator):
    """Far off in a gale needs a 7. The arrows left, a later output, still depend on the dice."""
    page = calculator("archery/loose")
    expect(figure(page)).to_contain_text("50% Hit")
    page.get_by_role("button", name="Pin to compare").tap()
    page.get_by_role("button", name="Far off, in a gale").tap()
    expect(figure(page)).to_contain_text("0% Hit")
    expect(page.locator(".calc-pin")).to_contain_text("Pinned: 50%")
    page.get_by_role("button", name="Unpin").tap()
    page.get_by_role("textbox", name="Arrows").fill("0")
    page.get_by_role("button", name="Far off", exact=True).tap()
    expect(figure(page)).to_contain_text("16.7% Hit")


def test_outputs_are_in_a_players_words_wherever_they_are_shown(calculator):
    page = calculator("archery/loose")
    expect(page.locator(".calc-facts")).to_contain_text("Needed 4+")
    page.get_by_label("Show").select_option("best")
    expect(figure(page)).to_contain_text("3.5 Best")
    assert rows(page) == [["wide", "33.3%", "100%"], *(
        [f"ring {n}", "1/6 16.7%", share] for n, share in [(3, "66.7%"), (4, "50%"), (5, "33.3%")]
    ), ["bullseye", "1/6 16.7%", "16.7%"]]  # fmt: skip
    page.get_by_label("Show").select_option("needed")
    page.get_by_role("tab", name="What if").tap()
    page.get_by_label("Vary").select_option("wind")
    expect(page.locator(".calc-table tbody td:last-child")).to_have_text(
        ["automatic", "2+", "3+", "4+", "5+", "6+", "out of reach"]
    )


def test_past_the_limit_the_odds_are_an_estimate_with_its_margin(calculator):
    page = calculator("proving/hand")
    page.get_by_role("textbox", name="Dice").fill("200")
    expect(page.locator(".calc-answer")).to_contain_text("An estimate, give or take", timeout=30_000)
    expect(figure(page)).to_contain_text("≈")
    expect(page.locator(".calc-odds")).to_contain_text("random runs")
