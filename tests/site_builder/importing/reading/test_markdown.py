import pytest


@pytest.fixture
def harbour(desk):
    report = desk.bring(desk.samples / "harbour.md")
    return desk.entries(), report


def test_headings_become_topics_and_rules(desk, harbour):
    entries, _ = harbour
    topics = ["01-introduction", "02-the-turn", "03-combat", "04-glossary", "05-faq", "game"]
    assert list(desk.files()) == [f"game/{name}.yaml" for name in topics]
    assert b"title: Harbour Lights" in desk.files()["game/game.yaml"]
    assert (entries["boarding"].number, entries["boarding"].title) == ("2.1", "Boarding")
    assert entries["repelling"].under == "boarding"


def test_lists_tables_code_and_examples_survive(harbour):
    entries, _ = harbour
    assert "2. Move:\n   - one space in fog\n" in entries["sailing"].text
    assert entries["sailing"].text.endswith("**Example**\n\nMira sails two spaces and stops.\n")
    assert "| Tea | 2 | [[sailing\\|sail]] |" in entries["cargo"].text
    assert "```text\n# not a heading\n[[not-a-link]] see rule 2.1\n```" in entries["cargo"].text


def test_an_html_table_becomes_a_markdown_one(harbour):
    assert harbour[0]["boarding"].text.endswith(
        "Boarding results\n\n"
        "| Roll | Attacker | Defender |\n"
        "| --- | --- | --- |\n"
        "| 1–3 | Nothing **happens** | Nothing **happens** |\n"
        "| 4+ | Takes a [[crate\\|crate]] | Loses one a \\| b |\n"
    )


def test_links_between_headings_go_by_id_even_where_two_share_a_title(harbour):
    entries, report = harbour
    assert "[[the-turn|the turn]]" in entries["introduction"].text
    assert "[[boarding|boarded]]" in entries["sailing"].text
    assert "[[cargo|at sea]]" in entries["combat-cargo"].text
    assert entries["crate"].text == "One unit of [[combat-cargo|cargo]]."
    assert "and the tide chart." in entries["boarding"].text
    assert "[tide chart](#tides)" in [note.text for note in report.notes]


def test_a_question_under_a_faq_heading_is_a_faq(harbour):
    faq = harbour[0]["sail-backwards"]
    assert (faq.question, faq.answer) == ("Can I sail backwards?", "No. See [[sailing]].")


@pytest.mark.parametrize(
    "glossary",
    [
        "### Fog\n\nThick air.\n\n### Tide\n\nMoving water.",
        "### F\n\n**Fog:** Thick air.\n\n### T\n\n**Tide.** Moving water.",
        "Fog\n: Thick air.\n\nTide\n: Moving water.",
        "**Fog**\nThick air.\n\n**Tide**\n\nMoving water.",
        "* Fog - Thick air.\n* Tide: Moving water.",
        "| Term | Meaning |\n|---|---|\n| **Fog** | Thick air. |\n| Tide | Moving water. |",
        "<dl><dt>Fog</dt><dd>Thick air.</dd><dt>Tide</dt><dd>Moving water.</dd></dl>",
    ],
)
def test_ways_of_setting_out_a_glossary(desk, glossary):
    desk.bring(f"# Game\n\n## Moving\n\nSail.\n\n## Glossary\n\n{glossary}\n", "book.md")
    terms = desk.entries(kind="term").values()
    assert [(term.title, term.text) for term in terms] == [("Fog", "Thick air."), ("Tide", "Moving water.")]


def test_underlined_headings_named_anchors_and_numbered_paragraphs(desk):
    text = """\
        Moving
        ======

        <a id="walk"></a>
        **1.1 Walking.** Go <i>slowly</i>, unlike a [run](#r) or a <Dash>.

        1.1a A [walk](#walk) is quiet.

        Running {#r}
        ------------

        Go fast.
        """
    desk.bring(text, "book.md")
    rules = desk.numbered()
    assert rules["1.1"].text == "Go *slowly*, unlike a [[running|run]] or a <Dash>."
    assert (rules["1.1a"].text, rules["1.1a"].under) == ("A [[walking|walk]] is quiet.", "walking")


def test_a_tag_that_is_not_closed_takes_no_words_with_it(desk):
    desk.bring("## Tides\n\n<table><tr><td>High</td every six hours <td>Low</td></tr></table>\n", "book.md")
    assert "every six hours" in desk.entries()["tides"].text


def test_images_are_copied_only_from_the_files_own_folder(desk):
    (desk.root / "book").mkdir()
    (desk.root / "book" / "my map.png").write_bytes(b"map")
    (desk.root / "secret.png").write_bytes(b"secret")
    (desk.root / "book" / "link.png").symlink_to(desk.root / "secret.png")
    text = "## Maps\n\n![Map](my%20map.png) ![Up](../secret.png) ![Link](link.png) ![Far](https://example.org/a.png)\n"
    report = desk.bring(text, "book/rules.md")
    (image,) = (desk.game / "images").iterdir()
    assert image.read_bytes() == b"map"
    assert (
        desk.entries()["maps"].text == f"![Map](images/{image.name}) Up Link [Far](https://example.org/a.png)"
    )
    assert len(report.notes) == 3


def test_what_a_wiki_adds_to_markdown_is_made_plain(desk):
    report = desk.bring(desk.samples / "wiki.md")
    entries = desk.entries()
    assert "moths. (The box has twelve.)" in entries["setup"].text
    assert entries["setup"].text.endswith("**Tip: First game**\n\nLeave out the bats.\n")
    assert "[[setup|Setup]]" in entries["your-turn"].text
    assert list(desk.entries(kind="term")) == ["moth", "tired"]
    assert [faq.question for faq in desk.entries(kind="faq").values()] == [
        "Can I rest twice?",
        "Do bats score?",
    ]
    assert "[TOC]" in [note.text for note in report.notes]


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("> [!NOTE]\n> Be kind.", "> **Note:**\n> Be kind."),
        (":::tip\nBe kind.\n:::", "**Tip**\n\nBe kind."),
        ("```\n!!! tip\n    x[^1]\n[^1]: y\n```", "```\n!!! tip\n    x[^1]\n[^1]: y\n```"),
    ],
)
def test_call_outs_lose_their_marks_except_in_code(desk, written, plain):
    desk.bring(f"# Book\n\n## One\n\n{written}\n\n## Two\n\nEnd.\n".encode(), "book.md")
    assert desk.entries()["one"].text.strip() == plain


def test_a_headings_own_numbers_in_a_list_are_rules(desk):
    text = "# Book\n\n## 2. Kites\n\n- 2.1 Climb.\n    - 2.1.1 Not past 9.\n\n"
    desk.bring(text + "## 3. Wind\n\n- 1.5 Knots is calm.\n", "book.md")
    rules = desk.numbered()
    assert list(rules) == ["2", "2.1", "2.1.1", "3"]
    assert (rules["2.1.1"].text, rules["2.1.1"].under) == ("Not past 9.", rules["2.1"].id)
