import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import engine
from site_builder.pages.book import Book
from site_builder.pages.game_pages import GamePages
from site_builder.search.documents import game_documents

GAME = """
format: 1
title: Game
sources:
  - {id: book, title: Book}
  - {id: judges, title: Judges, standing: ruling}
  - {id: wiki, title: Wiki, standing: community}
"""
TOPIC = """
title: T
rules:
  - {id: aim, title: Aim, text: Roll well., defines: {needed: 4}, source: book}
  - {id: fog, title: Fog, text: Harder., source: judges, changes: [{value: needed, when: foggy, add: 3}]}
procedures:
  - id: shoot
    title: Shoot
    inputs: {foggy: {type: bool, default: false}}
    steps: [{roll: d6, into: face}, {set: {hit: face >= needed}}]
    outputs: [hit, needed]
faqs:
  - {id: asked, question: "%s", %s}
"""
FOG = "run: shoot, given: {foggy: true}, expect: {needed: 7}"
BOUND = f"examples: [{{{FOG}, asks: {{can: hit}}}}]"


@pytest.fixture
def published(write_game, pages_of):
    def publish(faq, question="Can I hit?"):
        pages = pages_of(write_game(TOPIC % (question, faq), GAME))
        entries = {each["id"]: each for each in json.loads(pages["api/game.json"]())["entries"]}
        return entries["asked"], pages["games/game/asked/"]().decode(), pages["proof/game/"]().decode()

    return publish


@pytest.mark.parametrize(
    ("faq", "badge", "checked"),
    [
        (f"answer: 'No. You need {{needed}}.', {BOUND}", "verified", "confirms these words: “No”, “7”."),
        (f"answer: Yes., examples: [{{{FOG}}}]", "example", "nothing checks these words: “Yes”."),
        (f"answer: No. It is 90 yards., {BOUND}", "example", "nothing checks these words: “90”."),
        (f"answer: Only on a 7., examples: [{{{FOG}}}]", "example", "checks these words: “Only”."),
        (f"answer: Fog helps you to a 7., examples: [{{{FOG}}}]", "example", "words: “Fog helps you…”."),
        ("answer: No., examples: [{run: shoot, always: true}]", "unproved", None),
        ("answer: No.", "unproved", None),
        (f"answer: Nobody knows., status: open, examples: [{{{FOG}}}]", None, None),
    ],
)
def test_the_badge_and_its_sentence_say_what_was_checked(published, faq, badge, checked):
    entry, page, _ = published(faq)
    assert (entry["proof"], entry["verified"]) == (badge, "examples" in faq)
    shown = [name for name in ("verified", "example", "unproved") if f"rp-badge--{name}" in page]
    assert shown == ([badge] if badge else [])
    assert checked in entry["checked"] and checked in page if checked else entry["checked"] is None


@pytest.mark.parametrize("answer", ["Fog stops you.", "A 2., numbers: {2: dice(1)}"])
def test_an_answer_in_which_no_rule_confirms_a_word_is_not_verified(published, answer):
    entry, _, _ = published(f"answer: {answer}, examples: [{{{FOG}, dice: [2]}}]", "What do I need?")
    assert entry["proof"] == "example"
    assert entry["checked"] == "1 example passes, but the wording of the answer is not checked."


def test_an_empty_proof_proves_no_rule(published):
    assert (
        "0 of 3 rules and answers proved"
        in published("answer: No., examples: [{run: shoot, always: true}]")[2]
    )


@pytest.mark.parametrize(
    ("status", "source", "standing"),
    [
        ("official", "book", "official"),
        ("official", "page 3", "official"),
        ("official", "wiki", "community"),
        ("official", "judges", "ruling"),
        ("ruling", "wiki", "ruling"),
        ("inferred", "book", "inferred"),
    ],
)
def test_an_answer_is_no_more_official_than_its_source(published, status, source, standing):
    entry, page, _ = published(f"answer: No., status: {status}, source: {source}, {BOUND}")
    assert (entry["status"], entry["standing"]) == (status, standing)
    assert f'<button type="button" class="rp-badge rp-badge--{standing}"' in page
    assert "not official" not in page  # The proof applies `fog`, which is a judge's ruling.


def test_a_link_and_a_search_result_show_the_standing_of_the_source(write_game, pages_of):
    folder = write_game(TOPIC % ("Can I hit?", "answer: No., source: wiki, rules: [aim]"), GAME)
    pages = pages_of(folder)
    link = re.search(r'<a class="rp-question".*?</a>', pages["games/game/aim/"]().decode(), re.DOTALL)
    assert "rp-badge--community" in link[0]
    found = game_documents(GamePages(engine.load(folder), "game")).documents
    assert [each.status for each in found if each.id == "asked"] == ["community"]


@pytest.mark.slow
def test_every_warmachine_ruling_names_a_source_and_none_passes_for_official():
    view = Book(engine.load(Path(__file__).parents[3] / "content"), "warmachine").current
    rulings = [each for each in view.game.entries.values() if each.kind in ("rule", "faq")]
    assert {each.source for each in rulings} == {"wiki", "other-pages"}
    assert "official" not in {view.mention(each.id).standing for each in rulings}


def test_a_tap_or_a_key_explains_a_badge(club, visit):
    page = visit(club + "games/ridgeline/flamer-against-cover/")
    ruling, box = page.get_by_role("button", name="Ruling"), page.get_by_role("dialog", name="Ruling")
    ruling.tap()
    expect(box).to_have_text("Ruling An official judge’s answer.")
    ruling.tap()
    expect(box).to_be_hidden()
    ruling.press("Enter")
    expect(box).to_be_visible()


def test_a_printed_book_has_a_key_to_every_badge_in_it(club, visit):
    page = visit(club + "print/ridgeline/rulebook/")
    page.emulate_media(media="print")
    used = set(page.locator(".rp-credit .rp-badge").all_inner_texts())
    assert {"Official", "Ruling"} <= used <= set(page.locator(".rp-legend dt:visible").all_inner_texts())
