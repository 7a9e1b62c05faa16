"""Nothing of one edition passes for another's."""

import pytest
from playwright.sync_api import expect

GAME = (
    "format: 1\ntitle: Game\neditions: [{id: old, title: Old}, {id: mid, title: Mid}, {id: new, title: New}]"
)
TOPIC = """
title: Moving
terms: [{id: pace, title: Pace, text: A distance., revisions: [{edition: new, title: Stride}]}]
rules:
  - {id: moving, number: "1", text: Walk first., revisions: [{edition: new, text: Run first.}]}
  - id: reach
    under: moving
    title: Reach
    text: Reach is 2.
    defines: {reach: 2}
    revisions: [{edition: new, text: Reach is 3., defines: {reach: 3}}]
procedures:
  - {id: grab, title: Grab, inputs: {gap: {type: int}}, steps: [{set: {held: gap <= reach}}], outputs: [held]}
faqs:
  - id: far
    since: mid
    question: Can I grab at 3?
    answer: No. It is too far.
    rules: [reach]
    examples:
      - {title: A step away, run: grab, given: {gap: 1}, expect: {held: true}}
      - {title: Three away, run: grab, given: {gap: 3}, expect: {held: false}}
    revisions:
      - edition: new
        answer: Yes. It is in reach.
        examples:
          - {title: A step away, run: grab, given: {gap: 1}, expect: {held: true}}
          - {title: Three away, run: grab, given: {gap: 3}, expect: {held: true}}
  - id: near
    removed: new
    question: Can I grab at 2?
    answer: Yes. It is near.
    examples: [{run: grab, given: {gap: 2}, expect: {held: true}}]
  - {id: kept, since: mid, question: May I wait?, answer: Yes. Always.}
  - {id: brief, since: mid, removed: new, question: May I jump?, answer: Yes. Once.}
"""
RESTING = """
title: Resting
rules:
  - {id: camp, title: Camp, text: Pitch a tent., removed: new, status: inferred}
  - {id: inn, title: Inn, text: Take a room., since: mid}
faqs: [{id: sleep, question: May I sleep?, answer: Yes. Anywhere., rules: [camp, inn]}]
"""


@pytest.fixture(scope="module")
def url(build, serve_folder, tmp_path_factory):
    game = tmp_path_factory.mktemp("editions") / "content" / "g"
    game.mkdir(parents=True)
    (game / "game.yaml").write_text(GAME)
    (game / "moving.yaml").write_text(TOPIC)
    (game / "later.yaml").write_text(
        "title: Later\nfaqs: [{id: fly, since: new, question: Fly?, answer: No.}]"
    )
    (game.parent / "h").mkdir()
    (game.parent / "h" / "game.yaml").write_text(GAME)
    (game.parent / "h" / "resting.yaml").write_text(RESTING)
    return f"{serve_folder(build(game.parent).parent)}site/"


def test_an_entry_that_is_yet_to_come_gives_no_answer_and_leads_to_its_edition(url, visit):
    page = visit(url + "games/g/far/?edition=old")
    expect(page.locator(".rp-notice:visible")).to_contain_text("Not in this edition.")
    expect(page.locator("article > div").locator(".rp-short, .rp-badge, .rp-proof")).to_have_count(0)
    expect(page.locator(".rp-onward")).to_be_hidden()
    page.get_by_role("link", name="Read it in New").tap()
    expect(page.locator(".rp-short")).to_have_text("Yes.")


def test_a_removed_answer_is_struck_out_and_has_no_badge_or_proof(url, visit):
    page = visit(url + "games/g/near/")
    expect(page.locator(".rp-short")).to_have_css("text-decoration-line", "line-through")
    expect(page.locator("article > div").locator(".rp-badge, .rp-proof")).to_have_count(0)
    page.get_by_role("link", name="Read it in Mid").tap()
    expect(page.locator(".rp-short")).to_have_css("text-decoration-line", "none")
    expect(page.locator(".rp-proof")).to_have_count(1)


def test_the_rules_above_an_entry_are_those_of_its_edition(url, visit):
    page = visit(url + "games/g/reach/?edition=old")
    expect(page.locator(".rp-above")).to_have_text("1 Walk first.")


@pytest.mark.parametrize(
    ("edition", "rules"),
    [
        ("old", "Camp Inferred, Inn Not in this edition"),
        ("mid", "Camp Inferred, Inn"),
        ("new", "Camp Not in this edition, Inn"),
    ],
)
def test_a_cited_rule_that_the_edition_lacks_is_marked(url, visit, edition, rules):
    page = visit(f"{url}games/h/sleep/?edition={edition}")
    expect(page.locator(".rp-line", has_text="Rests on")).to_have_text(f"Rests on {rules}")


def test_the_banner_covers_nothing_of_an_embedded_entry(url, visit):
    page = visit(url + "games/g/far/?edition=mid&embed=1")
    expect(page.locator(".rp-old")).to_be_visible()
    banner, title = (page.locator(part).bounding_box() for part in (".rp-old", "h1"))
    assert banner["y"] + banner["height"] <= title["y"]


def test_a_games_page_counts_and_names_what_its_edition_has(url, visit):
    page = visit(url + "games/g/")
    for edition, questions, later, term in (
        ("new", 3, "1 question", "Stride"),
        ("mid", 4, "Nothing in this edition", "Pace"),
    ):
        page.goto(f"{url}games/g/?edition={edition}")
        expect(page.locator(".rp-tally")).to_have_text(f"2 rules · {questions} questions · 1 term")
        expect(page.locator(".rp-question:visible")).to_have_count(questions)
        expect(page.locator(".rp-tile", has_text="Later").locator("small")).to_have_text(later)
        expect(page.locator(".rp-chips a")).to_have_text(term)
    expect(page.locator(".rp-group:visible")).to_have_text(["Moving"])


def test_news_that_has_been_overtaken_says_so_before_its_old_words(url, visit):
    page = visit(url + "new/g/")
    added = page.locator(".rp-news > li", has=page.locator(".rp-badge--added"))
    notices = {
        "grab at 3": ["This has since changed. It now reads: Yes. It is in reach."],
        "jump": ["This has since been removed."],
        "wait": [],
    }
    for question, notice in notices.items():
        expect(added.filter(has_text=question).locator(".rp-notice")).to_have_text(notice)
    expect(added.filter(has_text="grab at 3").locator("s")).to_have_text("No. It is too far.")
    assert "It is in reach. At the time: No. It is too far." in page.request.get(url + "feed.xml").text()


def test_a_before_and_after_names_its_example(url, visit):
    flip = visit(url + "games/g/reach/").locator(".rp-flip")
    expect(flip).to_contain_text("In its example “Three away”")
    expect(flip.locator("tbody td")).to_have_text(["no", "yes"])
