import json
from xml.etree import ElementTree

from playwright.sync_api import expect


def feed(text):
    entries = ElementTree.fromstring(text).iterfind("{*}entry")
    return [tuple(each.findtext(f"{{*}}{key}") for key in ("title", "updated", "id")) for each in entries]


def test_the_edition_switch_changes_text_answers_and_calculators_together(club, visit):
    page = visit(club + "topics/ridgeline/shooting/")
    now = page.locator("#shoot [data-program]").get_attribute("data-program")
    expect(page.locator(".rp-old")).to_be_hidden()
    page.locator(".rp-editions summary").tap()
    page.get_by_role("link", name="First printing").tap()
    expect(page.locator(".rp-old")).to_contain_text("You are reading an earlier edition: First printing.")
    expect(page.locator("#cover .rp-text")).to_contain_text("by 2.")
    expect(page.locator("#far-target-in-cover .rp-text")).to_contain_text("You would need a 7.")
    expect(page.locator("#flamer-against-cover")).to_be_hidden()
    assert page.locator("#shoot [data-program]").get_attribute("data-program") != now

    page.locator(".rp-crumbs").get_by_role("link", name="Ridgeline").tap()
    expect(page.locator(".rp-question:visible").first).to_contain_text("No.")
    page.get_by_role("link", name="Read the current edition").tap()
    expect(page.locator(".rp-question:visible").first).to_contain_text("Yes, on a 6.")


def test_an_unknown_edition_is_named_not_dropped(club, visit):
    page = visit(club + "games/ridgeline/cover/?edition=<b>gone")
    expect(page.locator(".rp-old")).to_contain_text("There is no edition “<b>gone”")
    expect(page.locator(".rp-text")).to_contain_text("by 1.")


def test_a_cited_number_follows_its_rule_through_a_renumbering(club, visit):
    page = visit(club + "games/api/index/")
    expect(page.locator("#index .rp-text")).to_contain_text("keep Plain. See rule 1.2.")
    page.goto(club + "games/api/index/?edition=second")
    expect(page.locator("#index .rp-text")).to_contain_text("See rule 1.1.")


def test_a_rules_history_shows_the_words_and_logic_that_changed(club, visit):
    history = visit(club + "games/ridgeline/cover/", java_script_enabled=False).locator(".rp-history")
    expect(history.locator("summary").first).to_have_text("History: revised in Spring errata")
    expect(history.get_by_text("Distant squads in cover could not be hit at all.")).to_be_visible()
    expect(history.locator("del")).to_have_text(["was: 2"] * 2)
    expect(history.locator("ins")).to_have_text(["now: 1"] * 2)
    expect(history.locator("ins:visible")).to_have_count(1)
    history.get_by_text("What changed in the logic").click()
    expect(history.locator("ins:visible")).to_have_count(2)


def test_an_erratum_shows_a_situation_whose_answer_it_changed(club, visit):
    flip = visit(club + "games/ridgeline/cover/").locator(".rp-flip")
    expect(flip.get_by_role("link")).to_have_text("Can I hit a far target that is in cover?")
    expect(flip.locator("tr", has_text="Needed").locator("td")).to_have_text(["7", "6"])
    expect(visit(club + "games/api/tolls/").locator(".rp-flip")).to_have_count(0)


def test_an_ended_entry_keeps_its_address_and_says_what_became_of_it(club, visit):
    page = visit(club + "games/api/old-tow/", java_script_enabled=False)
    expect(page.locator(".rp-notice")).to_contain_text("replaced by: May I tow anything?")
    assert page.get_attribute("[property='og:description']", "content") == "Superseded. Yes."
    page.goto(club + "games/api/night/")
    expect(page.locator(".rp-notice")).to_contain_text("Withdrawn. This no longer holds. There is no night")
    page.goto(club + "games/api/pirates/")
    expect(page.locator(".rp-notice:visible")).to_contain_text("Removed in Third printing.")
    expect(page.get_by_text("Pirates take one coin.")).to_be_visible()


def test_an_earlier_edition_has_what_was_removed_and_lacks_what_was_added(club, visit):
    page = visit(club + "topics/api/index/?edition=first")
    expect(page.locator("#pirates")).to_be_visible()
    expect(page.locator("#storms")).to_be_hidden()
    page.goto(club + "games/api/storms/?edition=first")
    expect(page.locator(".rp-notice:visible")).to_contain_text("It was added in Second printing.")


def test_an_unproved_answer_is_flagged_until_it_is_reviewed(club, visit):
    page = visit(club + "topics/api/index/")
    expect(page.locator("#toll-twice .rp-notice")).to_contain_text("Needs review")
    expect(page.locator("#toll-leaving .rp-notice")).to_have_count(0)
    page.goto(club + "topics/api/index/?edition=first")
    expect(page.locator("#toll-twice .rp-notice")).to_have_count(0)


def test_an_old_id_redirects_with_or_without_javascript(club, visit):
    visit(club + "games/api/fees/", java_script_enabled=False).wait_for_url(club + "games/api/tolls/")
    visit(club + "games/api/fees/?edition=first#a").wait_for_url(club + "games/api/tolls/?edition=first#a")


def test_a_page_says_what_is_proved_unproved_inferred_and_open(club, visit):
    page = visit(club + "proof/ridgeline/")
    expect(page.locator("#open li")).to_have_text(["May a steady squad roll the omen die again?"])
    expect(page.locator("#proved li")).to_have_count(9)
    page.goto(club + "proof/api/")
    expect(page.locator("#proved li")).to_have_text(["None."])
    expect(page.locator("#inferred li")).to_have_text(["Storms"])
    expect(page.locator("#review li")).to_have_text(["Do I pay twice?"])
    expect(page.locator("#unproved li")).to_have_count(8)


def test_the_news_and_the_feeds_give_each_change_the_latest_first(club_site, club, visit):
    items = feed((club_site / "feeds" / "api.xml").read_bytes())
    assert [(title.partition(" (Harbour")[0], updated[:10]) for title, updated, _ in items] == [
        ("Revised: 1.2", "2026-02-03"),
        ("Removed: Pirates", "2026-02-03"),
        ("Withdrawn: May I sail at night?", "2026-02-03"),
        ("Superseded: May I tow a wreck?", "2025-09-09"),
        ("Added: May I tow anything?", "2025-09-09"),
        ("Revised: 2 Tolls", "2025-06-01"),
        ("Added: Storms", "2025-06-01"),
        ("Added: May I tow a wreck?", "2025-02-01"),
    ]
    everything = feed((club_site / "feed.xml").read_bytes())
    assert set(items) < set(everything)
    assert len({uid for *_, uid in everything}) == len(everything)
    page = visit(club + "new/api/")
    expect(page.locator(".rp-news > li")).to_have_count(len(items))
    expect(page.locator(".rp-diff")).to_have_text("Pay was: 2now: 3 coins to dock.")


def test_addresses_and_feed_ids_outlast_a_move_a_new_number_and_new_words(sample, pages_of):
    def published():
        pages = pages_of(sample)
        urls = {each["id"]: each["url"] for each in json.loads(pages["api/ridgeline.json"]())["entries"]}
        return urls, [uid for *_, uid in feed(pages["feed.xml"]())]

    before = published()
    topic = sample / "ridgeline" / "shooting.yaml"
    text = topic.read_text().replace("number: 2.2", "number: 9").replace("title: Cover", "title: Shelter")
    topic.rename(topic.with_name("fire.yaml")).write_text(text)
    assert published() == before


def test_the_news_shows_a_change_of_status_alone(write_game, pages_of):
    content = write_game(
        "title: T\nrules: [{id: r, title: R, text: So., status: inferred,"
        " revisions: [{edition: new, status: official}]}]",
        "format: 1\ntitle: Game\neditions: [{id: old}, {id: new}]",
    )
    news = pages_of(content)["new/game/"]().decode()
    assert "Inferred</del>" in news and "Official</ins>" in news


def test_a_renamed_ruling_is_not_news_again(write_game, pages_of):
    topic = "title: T\nfaqs: [{%s, question: Why, answer: So., date: 2026-01-01}]"
    [before] = feed(pages_of(write_game(topic % "id: old"))["feed.xml"]())
    [after] = feed(pages_of(write_game(topic % "id: new, formerly: [old]"))["feed.xml"]())
    assert after == before


def test_the_api_has_every_entry_that_ever_stood_with_an_address_that_leads_to_it(club_site):
    for game in ("api", "assets", "ridgeline"):
        for entry in json.loads((club_site / "api" / f"{game}.json").read_text())["entries"]:
            assert f'<article id="{entry["id"]}"' in (club_site / entry["url"] / "index.html").read_text()
    entries = json.loads((club_site / "api" / "api.json").read_text())["entries"]
    assert {each["id"] for each in entries if not each["in_force"]} == {"pirates", "old-tow", "night"}
