import pytest
from markdown_it import MarkdownIt

import engine


def test_numbers_are_kept_and_nest_with_titles_only_where_the_book_has_them(desk, lantern):
    entries = desk.entries()
    shape = {
        n: (rule.title, rule.under and entries[rule.under].number) for n, rule in desk.numbered().items()
    }
    assert shape == {
        "1": ("Game Concepts", None),
        "100": ("General", "1"),
        "100.1": (None, "100"),
        "100.1a": (None, "100.1"),
        "100.1b": (None, "100.1"),
        "100.2": (None, "100"),
        "101": ("Golden Rules", "1"),
        "101.1": (None, "101"),
        "101.2": (None, "101"),
        "4": ("Zones", None),
        "400": ("General", "4"),
        "400.1": (None, "400"),
        "402": ("Hand", "4"),
        "402.1": (None, "402"),
        "402.1a": (None, "402.1"),
        "402.1b": (None, "402.1"),
        "402.1c": (None, "402.1"),
        "402.2": (None, "402"),
    }


@pytest.mark.parametrize(
    "name", ["lantern.txt", "skirmish.txt", "harbour.md", "questions.csv", "questions.txt"]
)
def test_every_sample_passes_a_strict_check_and_a_second_import_changes_nothing(desk, name):
    desk.bring(desk.samples / name)
    files = desk.files()
    assert list(engine.check(desk.content).problems) == []
    again = desk.bring(desk.samples / name)
    assert {change.action for change in again.changes} == {"unchanged"}
    assert desk.files() == files


def test_a_wrapped_line_that_starts_with_a_number_stays_in_its_rule(desk, lantern):
    rules = desk.numbered()
    assert rules["100.1a"].text.endswith(f"See rule [[{rules['101.1'].id}]]. The outer channel is closed.")
    assert rules["100.1b"].text.endswith("each barge starts 2.5 inches from the bank.")


def test_lists_examples_and_tables_are_set_as_such(desk, lantern):
    rules = desk.numbered()
    assert rules["100.2"].text.endswith(
        "steps:\n\n1. Draw a card.\n2. Steer your barge.\n3. Light a lantern.\n"
    )
    assert "\n\n**Example:** A card says" in rules["101.1"].text
    assert "| Lanterns | Limit |\n| --- | --- |\n| 0 | 7 |\n| 1 | 8 |" in rules["402.2"].text


def test_citations_link_by_id_and_one_that_leads_nowhere_is_listed(desk):
    report = desk.bring(desk.samples / "lantern.txt")
    rules = desk.numbered()
    assert f"[[{rules['402.1a'].id}]]–[[{rules['402.1c'].id}|c]]" in rules["101.1"].text
    assert "section [[game-concepts|1]]" in rules["400.1"].text
    assert "rule [[hand|402]]" in rules["400.1"].text
    assert rules["402.1c"].text.endswith("See also rule 999.9.")
    assert [note.line for note in report.notes if "999.9" in note.reason] == [63]


def test_the_glossary_becomes_terms_and_the_credits_do_not(desk, lantern):
    terms = desk.entries(kind="term")
    assert {id_: term.aliases for id_, term in terms.items()} == {
        "barge": (),
        "line-of-sight": ("LoS",),
        "wake": (),
    }
    assert terms["wake"].text.startswith("1. The space behind a barge.\n2. The cards")
    assert desk.entries()["credits"].text.startswith("Designed for")


def test_an_indented_book_with_page_numbers_and_no_blank_lines(desk):
    desk.bring(desk.samples / "skirmish.txt")
    rules = desk.numbered()
    assert list(rules) == ["1", "1.1", "1.2", "2", "2.1", "2.1.1", "2.1.2", "2.10", "3", "3.1"]
    assert rules["2.1"].text.endswith("covered in [[climbing|2.10]] and in rule [[cover|3.1]].")
    assert "may re-enter a building" in rules["2.1.2"].text
    assert desk.entries()["rate-of-fire"].text.endswith("It is never less than one.")


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("1. Move first.\n2. Then shoot.\n3. Then fight.\n", {"1": None, "2": None, "3": None}),
        ("4.1 Cover. It helps.\n4.2 Line of Sight: You need it.\n", {"4.1": "Cover", "4.2": "Line of Sight"}),
        ("Chapter 1: Moving\n\n1.1\nWalk.\n\n1.2(a) Run.\n", {"1": "Moving", "1.1": None, "1.2(a)": None}),
        (
            "1.0 MOVING\n1.1 Walk.\n2.0 FIRING\n2.1 Aim.\n",
            {"1.0": "MOVING", "1.1": None, "2.0": "FIRING", "2.1": None},
        ),
        ("A1.1 Walk.\n\nA1.2 Run.\n\nB1.1 Aim.\n", {"A1.1": None, "A1.2": None, "B1.1": None}),
        ("1.1 It was printed in the year\n2024. Nothing since.\n1.2 Run.\n", {"1.1": None, "1.2": None}),
        ("1.1 It costs the points given by\n1.2 Times the level.\n\n1.2 Run.\n", {"1.1": None, "1.2": None}),
        ("1. Setup\n\nDo this:\n1. Deal.\n2. Draw.\n\n2. Play\n\nTake turns.\n", {"1": "Setup", "2": "Play"}),
        ("1.1 It has\n1.5 Movement Points left.\n\n2. Firing\n\nAim.\n", {"1.1": None, "2": "Firing"}),
        ("1.1 Either:\n1.1a walk, or\n1.1b run.\n", {"1.1": None, "1.1a": None, "1.1b": None}),
        ("1.1 Walk.\n\n1.3 Fly.\n\n1.2 Run.\n", {"1.1": None, "1.3": None, "1.2": None}),
    ],
)
def test_ways_of_numbering(desk, text, titles):
    desk.bring(text)
    assert {number: rule.title for number, rule in desk.numbered().items()} == titles


def test_a_book_may_count_on_past_99(desk):
    desk.bring("".join(f"{number}. Take step {number} now.\n" for number in range(1, 211)))
    assert [(rule.number, rule.under) for rule in desk.entries().values()] == [
        (str(n), None) for n in range(1, 211)
    ]


def test_the_results_of_a_roll_stay_on_lines_of_their_own(desk):
    desk.bring("2.1 Roll a D6:\n\n1-3 Miss\n4+ Hit\n\n2.2 Stop.\n")
    assert desk.numbered()["2.1"].text == "Roll a D6:\n\n1-3 Miss\n\n4+ Hit\n"


def test_a_repeated_number_gives_two_rules_and_a_note(desk):
    report = desk.bring("1.1 Walk on.\n\n1.1 Run on.\n\n1.2 Stop.\n")
    assert [rule.text for rule in desk.entries().values()] == ["Walk on.", "Run on.", "Stop."]
    assert "1.1 is repeated" in report.notes[0].reason


def test_a_length_is_not_taken_for_a_citation(desk):
    desk.bring('1.5 Move 1.5 inches, or end in 1.5" of a wall, or pay 1.5 per step.\n')
    assert "[[" not in desk.numbered()["1.5"].text


@pytest.mark.parametrize(
    "words",
    [
        "Use [[cover]] and {hits} and \\{this}.",
        "Yes: no # not a comment, *stars*, _lines_ and `ticks`.",
        "<script>alert(1)</script> &amp; [a](javascript:b) {{ x }} {% y %}",
        "\"Quoted\" and 'quoted' & *anchor !tag | > % @.",
        "No: " + "a very long line # with a hash, - a dash and 4. a number " * 6 + "ends.",
    ],
)
def test_what_looks_like_markup_or_yaml_stays_text(desk, words):
    desk.bring(f"1.1 Start. {words}\n\n1.2 Stop.\n\n1.3 Wait.\n\n1.4 Go.\n")
    text = desk.numbered()["1.1"].text
    (inline,) = MarkdownIt("js-default").parseInline(text)
    assert [(token.type, token.content) for token in inline.children] == [("text", f"Start. {words}")]
    assert engine.markup.marks(text) == []


def test_ids_are_readable_and_unique_in_any_script(desk):
    desk.bring("1 Движение\n1.1 Été\nChaud.\n1.2 Été\nSec.\n1.3 +1 to Hit\nGood.\n1.4 -1 to Hit\nBad.\n")
    assert list(desk.entries()) == ["dvizhenie", "ete", "dvizhenie-ete", "plus-1-to-hit", "minus-1-to-hit"]


def test_running_heads_are_taken_out_of_the_sentences_that_they_break(desk):
    report = desk.bring(desk.samples / "printed.txt")
    rules = desk.numbered()
    assert "A player who must discard chooses which card to lose." in " ".join(rules["2.2"].text.split())
    assert "\n\n**PLAY NOTE:** Keep" in rules["2.2"].text
    assert rules["5.0"].text == "The richest player wins after ten turns."
    assert [link.id for link in engine.markup.marks(rules["4.2.2"].text)] == [rules["4.1"].id]
    assert [note.text for note in report.notes] == [
        "Salt Roads - Living Rules, © 2026 Example Games, 2, 3, 4"
    ]


@pytest.mark.parametrize(("foot", "stays"), [("Core Rules      {}", False), ("Move      {}", True)])
def test_a_foot_with_the_page_number_goes_but_a_profile_line_stays(desk, foot, stays):
    page = "1.{0} A model may pay to\n\n{1}\n\nmove.\n\nIt stops.\n\nIt waits.\n\n"
    desk.bring("".join(page.format(n, foot.format(n)) for n in (1, 2, 3)))
    assert desk.numbered()["1.2"].text.startswith(
        "A model may pay to" + ("\n\nMove 2" if stays else " move.")
    )


def test_a_broken_word_is_joined_only_if_the_book_has_it_whole(desk):
    desk.bring("1.1 Spend the allow-\nance, then re-\nroll.\n\n1.2 The allowance is 4.\n")
    assert desk.numbered()["1.1"].text == "Spend the allowance, then re-roll."


@pytest.mark.parametrize(
    ("text", "parents"),
    [
        (
            "[2.0] PLAY\n\nCASES:\n\n[2.1] RAIN\n\n[2.11] Roll.\n\n[2.12] Wait.\n\n[2.2] Move.\n",
            {"2.0": None, "2.1": "2.0", "2.11": "2.1", "2.12": "2.1", "2.2": "2.0"},
        ),
        (
            "Article 1: Blocks\n\n1.1 One goes:\n1.1.1 on the table, or\n1.1.2 on another.\n\n"
            "Law 2 - Time\n\nBe quick.",
            {"1": None, "1.1": "1", "1.1.1": "1.1", "1.1.2": "1.1", "2": None},
        ),
        (
            "I. Board\n\nA. It has pits.\nB. Fill them.\n\nII. Play\n\nA. Sow.\n"
            "  1. Lift them.\n  2. Drop them.\n",
            {"I": None, "I.A": "I", "I.B": "I", "II": None, "II.A": "II"},
        ),
    ],
)
def test_other_schemes_of_numbering_nest(desk, text, parents):
    report = desk.bring(text)
    numbers = {rule.id: rule.number for rule in desk.entries().values()}
    assert {rule.number: numbers.get(rule.under) for rule in desk.entries().values()} == parents
    assert list(report.notes) == []


def test_roman_parts_over_numbered_rules_are_headings(desk):
    desk.bring("Part I: Board\n\n1.1 It has pits.\n\nPart II: Play\n\n2.1 Sow them.\n")
    assert {n: rule.text for n, rule in desk.numbered().items()} == {
        "1.1": "It has pits.",
        "2.1": "Sow them.",
    }


def test_steps_with_capital_letters_stay_apart(desk):
    desk.bring("2.1 A turn has:\n\nA. Supply\nB. Combat\n\n2.2 Stop.\n")
    assert desk.numbered()["2.1"].text == "A turn has:\n\nA. Supply\n\nB. Combat\n"
