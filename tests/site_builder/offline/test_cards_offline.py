"""What a page fetches only on demand is saved too."""

from pathlib import Path

from playwright.sync_api import expect


def test_a_saved_games_cards_can_be_read_filtered_picked_and_ranked(phone, host, shared_site):
    host.sites["/rules/"] = shared_site("cards", Path(__file__).parents[2] / "fixtures" / "cards")
    phone.save("armoury")
    phone.lose_signal(host)
    expect(phone.open("cards/armoury/unit/?q=hag").locator("tbody th")).to_have_text(["Marsh Hag"])
    expect(phone.open("games/armoury/iron-ox/").locator(".rp-card__image")).to_have_js_property(
        "naturalWidth", 250
    )
    page = phone.open("games/armoury/strike/")
    page.get_by_role("button", name="Target, card:").tap()
    page.locator(".calc-picker").get_by_role("button", name="Iron Ox").tap()
    expect(page.locator(".calc-answer")).to_contain_text("0.67")
    page.get_by_role("tab", name="What if").tap()
    expect(page.locator(".calc-ranking tbody tr")).to_have_count(3)
