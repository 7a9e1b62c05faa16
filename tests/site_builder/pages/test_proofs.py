"""How a proof, and the presets that it starts from, are told."""

import pytest
from playwright.sync_api import expect

TOPIC = """
    title: Raids
    presets:
      - {id: ogre, title: Ogre, for: model, given: {base: 50.8}}
      - {id: field, title: Field, for: board, given: {models: [{id: chief, like: ogre, side: r, x: 1, y: 2}]}}
      - {id: at-dusk, title: At dusk, for: raid, given: {daring: 3}}
    rules:
      - {id: nerve, title: Nerve, text: So., defines: {courage: daring}}
      - {id: drums, title: Drums, text: So., status: inferred, changes: [{value: courage, add: 1}]}
      - {id: floor, title: Floor, text: So., changes: [{value: courage, at_least: 0}]}
    procedures:
      - id: raid
        title: Raid
        inputs:
          board: {type: board, default: field}
          daring: {type: int, min: 0, max: 5, default: 1, label: How daring}
        steps:
          - {roll: d6, count: 2, keep: {highest: 1}, into: thrown}
          - {event: horn, say: A horn sounds}
          - {event: gate, say: The gate falls}
          - {event: horn, say: A horn answers}
          - {set: {loot: thrown + courage}}
        outputs: [loot]
    faqs:
      - id: how-much
        question: How much loot can an ogre take?
        answer: Seven.
        rules: [drums]
        examples:
          - {run: raid, dice: [2, 5], expect: {loot: 7}, events: [gate, horn], applies: [nerve, drums]}
"""


@pytest.fixture(scope="module")
def game(build, serve_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("raids") / "content" / "raids"
    folder.mkdir(parents=True)
    (folder / "game.yaml").write_text("format: 1\ntitle: Raids\n")
    (folder / "raids.yaml").write_text(TOPIC)
    return f"{serve_folder(build(folder.parent))}games/raids/"


@pytest.fixture
def faq(game, visit):
    page = visit(game + "how-much/")
    page.get_by_text("The proof", exact=True).tap()
    return page.locator("article")


def test_a_faqs_proof_gives_its_result_before_its_steps_and_its_events_in_words(faq):
    assert faq.locator(".rp-claims").bounding_box()["y"] < faq.locator(".timeline").bounding_box()["y"]
    expect(faq.locator(".rp-claims ol li")).to_have_text(["The gate falls", "A horn answers"])
    expect(faq.locator(".rp-claims > li").last).to_have_text("Applies: Nerve, Drums")


def test_a_timeline_marks_the_die_that_was_not_kept(faq):
    expect(faq.locator(".timeline .rp-die")).to_have_text(["2 (not kept)", "5"])


def test_a_status_is_given_once_beside_the_rule_that_an_answer_rests_on(faq):
    expect(faq.locator(".rp-text .rp-line")).to_have_text(["Rests on Drums Inferred"])


def test_an_exception_with_no_effect_is_named_after_the_steps_in_a_proof_and_its_calculator(faq):
    def check(working):
        expect(working.locator(".rp-considered li")).to_contain_text(["adds 1"])
        expect(working.locator(".rp-trace")).not_to_contain_text("Floor")
        expect(working.locator(".rp-trace ~ .rp-line")).to_have_text(
            "Considered, and made no difference Floor"
        )

    check(faq)
    faq.get_by_role("link", name="Try this").tap()
    faq.page.locator(".calc").get_by_text("Every step").tap()
    check(faq.page.locator(".calc"))


def test_search_puts_an_answer_before_a_preset_of_the_very_name(game, visit):
    page = visit(game)
    page.keyboard.press("/")
    page.keyboard.type("ogre")
    expect(page.locator(".rp-found > b")).to_have_text(["How much loot can an ogre take?", "Ogre"])


def test_the_printed_book_numbers_its_parts_and_draws_a_faqs_board(game, visit):
    page = visit(game + "../../print/raids/rulebook/")
    expect(page.locator("#how-much").get_by_role("img", name="The board")).to_be_visible()
    assert "counter(part)" in page.locator("#_faq h2").evaluate(
        "h => getComputedStyle(h, '::before').content"
    )


def test_a_preset_shows_its_values_or_its_board_and_opens_in_its_calculator(game, visit):
    page = visit(game + "ogre/")
    expect(page.locator(".rp-given div")).to_have_text(["Base50.8 mm"])
    page.goto(game + "field/")
    expect(page.get_by_role("img", name="The board, with chief.")).to_be_visible()
    page.goto(game + "at-dusk/")
    expect(page.locator(".rp-given div")).to_have_text(["How daring3"])
    page.get_by_role("link", name="Try this").tap()
    expect(page.get_by_role("textbox", name="How daring")).to_have_value("3")
    expect(page.locator(".calc-lost")).to_have_count(0)
