"""The few sentences that tell why a run came out as it did, and the rules that they credit."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import engine
from engine import views
from site_builder.pages.working import claims_of

CONTENT = Path(__file__).parents[3] / "content"

SPELLS = """
    title: Spells
    rules:
      - id: casting
        title: Casting
        text: Roll under your lore.
        defines: {target: lore, may_cast: mana >= cost and not silenced, upkeep: 2}
      - id: iron
        title: Cold iron
        text: Iron hinders.
        changes: [{value: target, when: in_iron, add: -2}]
      - id: moon
        title: Full moon
        text: It is dearer.
        changes: [{value: upkeep, add: 1}]
    procedures:
      - id: cast
        title: Cast
        inputs:
          lore: {type: int, default: 6, label: Lore}
          mana: {type: int, default: 5, label: Mana}
          cost: {type: int, default: 3, label: Cost}
          silenced: {type: bool, default: false, label: Silenced}
          in_iron: {type: bool, default: false, label: Wearing iron}
        steps:
          - set: {sparks: 0, owed: upkeep}
          - rule: casting
            when: may_cast
            roll: d10
            count: 3
            tally: {sparks: die <= target, flares: die == 1}
        outputs: [sparks, target]
        labels: {sparks: Sparks, target: Number needed}
    examples:
      - {id: in-iron, run: cast, given: {in_iron: true}, dice: [1, 4, 9], expect: {sparks: 2}}
      - {id: drained, run: cast, given: {mana: 2}, dice: [], expect: {sparks: 0}}
      - {id: hushed, run: cast, given: {silenced: true}, dice: [], expect: {sparks: 0}}
"""


def with_words(lines):
    return SPELLS.replace("add: -2}]", f"add: -2}}]\n        explains: [{lines}]")


def drawn(game, proof):
    def link(rule):
        return views.RuleLink(str(game.entries[rule].title), str(game.entries[rule].title), "/")

    run = proof.example.run
    return views.example_html(
        game.describe(run), proof.given, proof.replay, link, game.javascript(run), claims_of(proof)
    )


def wearing(markup, name):
    tree = ElementTree.fromstring(markup or "<ol/>")
    return [each for each in tree.iter() if name in each.get("class", "").split()]


def said(markup, name="rp-reason"):
    return ["".join(each.itertext()) for each in wearing(markup, name)]


@pytest.fixture(scope="module")
def shipped():
    rulebook = engine.load(CONTENT)

    def example(game_id, title):
        game = rulebook.game(game_id)
        examples = (each for each in game.entries.values() if each.kind == "faq")
        holder = next((faq for faq in examples if any(each.title == title for each in faq.examples)), None)
        proofs = game.proofs(holder.id if holder else title)
        return drawn(game, next(each for each in proofs if not holder or each.example.title == title))

    return example


@pytest.fixture
def spell(write_game):
    def example(id_, topic=SPELLS):
        game = engine.load(write_game(topic)).game("game")
        return drawn(game, game.proofs(id_)[0])

    return example


def test_a_game_with_no_words_is_explained_from_its_labels(spell):
    sentences = said(spell("in-iron").reasons)
    assert "Cold iron takes 2 off Number needed." in sentences
    assert "9 is more than Number needed (4)." in sentences


def test_a_rule_that_ran_but_decided_nothing_is_not_named(spell, write_game):
    assert "moon" in engine.load(write_game(SPELLS)).game("game").proofs("in-iron")[0].applied
    assert spell("in-iron").rules == ["casting", "iron"]


@pytest.mark.parametrize(
    ("example", "fact"), [("drained", "Mana (2) is less than Cost (3)."), ("hushed", "Silenced: yes.")]
)
def test_a_no_names_only_the_fact_that_failed(spell, example, fact):
    assert said(spell(example).reasons) == [fact]


def test_each_die_is_marked_by_what_it_did(spell):
    dice = wearing(spell("in-iron").reasons, "rp-die")
    assert [die.get("data-marks") for die in dice] == ["✓★", "✓", None]
    assert "".join(dice[2].itertext()) == "9 (does not count)"


def test_an_editors_words_replace_the_automatic_ones_and_stay_text(spell):
    sentences = said(spell("in-iron", with_words('{value: target, say: "<i>Iron costs {-result}."}')).reasons)
    assert "<i>Iron costs 2." in sentences
    assert not any("Cold iron" in each for each in sentences)


def test_words_that_cannot_be_filled_in_give_way(spell):
    topic = with_words('{value: target, say: "{1 / (lore - 6)}"}')
    assert "Cold iron takes 2 off Number needed." in said(spell("in-iron", topic).reasons)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('{value: target, say: "{lor}"}', "Unknown name `lor`. Did you mean `lore`?"),
        ("{value: target, when: lore, say: x}", "a yes or no is needed"),
        ("{value: targt, say: x}", "does not define or change `targt`"),
        ("{value: target, say: x}, {value: target, say: y}", "An earlier line always explains"),
    ],
)
def test_a_slip_in_the_words_is_reported_at_its_line(write_game, lines, message):
    [problem] = engine.check(write_game(with_words(lines))).problems
    assert message in problem.message
    assert "explains" in Path(problem.place.file).read_text().splitlines()[problem.place.line - 1]


def test_a_long_chain_of_causes_is_followed_to_its_end(spell):
    topic = SPELLS.replace(
        "        outputs: [sparks",
        "          - {repeat: 300, steps: [{set: {sparks: sparks + 0}}]}\n        outputs: [sparks",
    )
    assert spell("in-iron", topic).rules == ["casting", "iron"]


def test_the_worked_shot_reads_as_a_judge_would_tell_it(shipped):
    sentences = said(shipped("robogear", "a-whole-shot").reasons)
    assert sentences[:3] == ["Short range needs 4+.", "Cover adds 1.", "The 5 hits."]


def test_a_bonus_to_the_die_is_told_with_the_total_that_was_needed(shipped):
    sentences = said(shipped("robogear", "A sniper hits with a 6").reasons)
    assert "The 6 counts as 7, and hits: it needed 7." in sentences


def test_a_special_case_that_did_not_arise_is_not_credited(shipped):
    assert shipped("m42", "A 4 hits").rules == ["reading-the-chart", "taking-a-test"]
    lucky = shipped("m42", "A 6 and then a 5 fails")
    assert "impossible-rolls" in lucky.rules
    assert said(lucky.reasons, "rp-die")[0] == "6 (dice to roll again)"


def test_dice_among_the_reasons_are_not_drawn_again_in_the_order_of_rules(shipped):
    example = shipped("target-lock", "Criticals first, so one of them goes")
    assert len(wearing(example.reasons, "rp-die")) == 3
    assert wearing(example.timeline, "rp-die") == []
    assert said(example.timeline, "timeline__roll")[0].startswith("Roll 3 D6")


def test_a_screen_that_is_too_small_is_named(shipped):
    assert "Squad has 2 models, and needs 3 to screen." in said(
        shipped("warhammer-40k", "Two do not").reasons
    )


def test_a_push_names_only_the_rules_that_moved_and_stopped_it(shipped):
    rules = set(shipped("warmachine", "An obstruction").rules)
    assert "contact" in rules
    assert not rules & {"half-rate", "immovable", "room-to-stand", "crossing-hazards", "passing-incorporeal"}


def test_a_storys_steps_leave_out_rounds_and_what_is_only_handed_on(shipped):
    markup = shipped("warmachine", "The second strike misses, and it gets away").steps
    steps = said(f"<div>{markup}</div>", "rp-step")
    legs = [each for each in steps if each.startswith("Move in a straight line")]
    assert legs[0].strip() == "Move in a straight line"
    assert "Movement 4″" in legs[2]
    assert sum(each.startswith(("Round", "Result", "Stop")) for each in steps) == 1


def test_a_refused_choice_stands_in_the_timeline_with_its_reason(shipped):
    example = shipped("warmachine", "In range, but behind a building")
    [refusal] = said(example.timeline, "timeline__refused")
    assert refusal.startswith("Not allowed: Shoot raider with the Harpoon. Whaler cannot see raider.")
    assert example.rules == ["targeting"]


@pytest.mark.parametrize(
    ("title", "strikes"),
    [('Without Pathfinder that advance is 3"', 0), ("A friend beside its path makes no difference", 1)],
)
def test_free_strikes_trigger_only_where_one_is_on_offer(shipped, title, strikes):
    triggers = said(shipped("warmachine", title).timeline, "timeline__trigger")
    assert triggers.count("Free strikes triggers") == strikes


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("Closest, but behind a wall", ["blocked"]),
        ("The captain shows through a window", []),
        ("Something that the board does not show hides him", []),
    ],
)
def test_sight_that_the_reader_overrules_is_not_drawn(shipped, title, lines):
    assert re.findall(r"board-line--(clear|blocked)", shipped("warhammer-40k", title).board) == lines
