"""Picking and ranking cards in a calculator. A pike makes two attacks, each of which hits on a 4+."""

from playwright.sync_api import expect

from benchmarks.cards import generate


def chosen(page, label):
    return page.get_by_role("button", name=f"{label}, card:")


def test_a_cards_page_opens_a_calculator_with_it_chosen_and_its_logic_in_play(visit, url):
    page = visit(f"{url}games/armoury/iron-ox/")
    page.get_by_role("link", name="Try it in “Strike”, as Target").tap()
    expect(chosen(page, "Target")).to_contain_text("Iron Ox")
    expect(page.locator(".calc-answer")).to_contain_text("0.67")
    expect(page.locator(".calc-lost")).to_have_count(0)


def test_the_picker_searches_by_keyboard_and_says_when_values_are_not_the_cards(visit, url, axe):
    page = visit(f"{url}games/armoury/strike/?edition=first", phone=False)
    chosen(page, "Weapon").click()
    expect(page.locator(".calc-picker button")).to_have_text(["Maul", "Pike", "No card"])
    assert axe(page) == []
    page.keyboard.type("mau")
    page.keyboard.press("Enter")
    expect(chosen(page, "Weapon")).to_be_focused()
    expect(page.locator(".calc-answer")).to_contain_text("0.5")
    page.get_by_text("Values").first.click()
    page.get_by_role("button", name="More: Attacks").click()
    expect(chosen(page, "Weapon")).to_contain_text("Maul (changed)")


def test_what_if_ranks_every_target(visit, url):
    page = visit(f"{url}games/armoury/strike/")
    page.get_by_role("tab", name="What if").tap()
    page.get_by_label("Vary").select_option("target")
    page.get_by_role("button", name="Dealt").tap()
    # No save; a 4+ save; hit on a 5+, then a 3+ save.
    ranked = ["Marsh Hag1", "Pike Guard0.5", "Iron Ox0.22"]
    expect(page.locator(".calc-ranking tbody tr")).to_have_text(ranked)
    expect(visit(page.url).locator(".calc-ranking tbody tr")).to_have_text(ranked)
    page.get_by_role("button", name="Lowest first").tap()
    page.locator(".calc-ranking tbody button").first.tap()
    expect(chosen(page, "Target")).to_contain_text("Iron Ox")


def test_a_link_from_before_its_record_had_cards_loses_nothing(visit, url):
    weapon = '{"attacks":3,"skill":4,"damage":"1","reach":1,"traits":[]}'
    fighter = '{"faction":"fen","save":7,"points":0,"weapons":[]}'
    given = f"given.weapon={weapon}&given.bearer={fighter}&given.target={fighter}"
    page = visit(f"{url}games/armoury/strike/#calc=1&run=armoury/strike&{given}")
    expect(page.locator(".calc-answer")).to_contain_text("1.5")
    expect(page.locator(".calc-lost")).to_have_count(0)


def test_of_many_cards_only_a_part_is_fetched_and_a_part_shown(serve, visit, tmp_path):
    generate(tmp_path / "content", 250)
    url = serve(tmp_path / "content")
    page = visit(f"{url}cards/horde/unit/")
    page.get_by_role("button", name="Show more").wait_for()
    assert page.locator("tbody tr").count() == 100
    page.get_by_role("button", name="Show more").tap()
    assert page.locator("tbody tr").count() == 250
    responses = []
    page.on("response", lambda each: responses.append(each) if each.url.endswith(".json") else None)
    page.goto(f"{url}games/horde/shoot/")
    expect(chosen(page, "Target")).to_contain_text(" 0")
    assert sum(each.text().count('"card_id"') for each in responses) < 125
    chosen(page, "Target").tap()
    page.get_by_label("Search by name").fill("249")
    page.locator(".calc-picker button", has_text="249").tap()
    expect(chosen(page, "Target")).to_contain_text("249")
