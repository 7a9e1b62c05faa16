import shutil

import pytest

import engine

LOOK = "402.1b A player may look at their own hand at any time.\n\n"
LOGIC = """\
    # The club plays with this limit too.
    defines:   {limit: 7}   # spaced as I like it
"""
PROCEDURE = """\
title: Proofs
procedures:
  - {id: discard, title: Discard, steps: [{set: {kept: limit}}], outputs: [kept]}
examples:
  - {id: keeps-seven, run: discard, expect: {kept: 7}}
"""


def actions(report):
    return {
        each.id: (each.action, *each.fields)
        for each in report.changes
        if each.action in ("revised", "removed")
    }


def only_inserted(before, after):
    lines = iter(after.splitlines())
    return all(line in lines for line in before.splitlines())


def test_a_later_printing_writes_only_what_changed(desk, lantern):
    old, files = desk.numbered(), desk.files()
    text = lantern.replace("hold seven cards", "hold eight cards").replace(LOOK, "")
    text = text.replace("402.2. The", "402.1d Spectators must keep silent.\n\n402.2. The")
    report = desk.bring(
        text.replace("each steer a barge\ndown", "each\nsteer a barge down"), edition="second"
    )
    assert actions(report) == {old["402.1a"].id: ("revised", "text"), old["402.1b"].id: ("removed",)}
    assert desk.numbered()["402.1d"].since == "second"
    assert "seven" in desk.numbered("original")["402.1a"].text
    assert "eight" in desk.numbered("second")["402.1a"].text
    assert [name for name, data in desk.files().items() if data != files[name]] == [
        "game/03-zones.yaml",
        "game/game.yaml",
    ]
    assert list(engine.check(desk.content).problems) == []


def test_renumbered_rules_keep_their_ids_and_those_that_only_cite_them_are_not_revised(desk, lantern):
    old = desk.numbered()
    text = lantern.replace("402", "403").replace("403.1a–c", "403.1a–c")
    text = text.replace(
        "\n403. Hand\n\n403.1", "\n402. Deck\n\n402.1. Shuffle it well.\n\n403. Hand\n\n403.1"
    )
    report = desk.bring(text, edition="second")
    moved = {rule.id: ("revised", "number") for number, rule in old.items() if number.startswith("402")}
    assert actions(report) == moved
    assert desk.numbered()["403.1a"].id == old["402.1a"].id
    assert desk.numbered()["402"].id == "deck"
    assert report.doubts == []


def test_a_citation_that_now_means_another_rule_is_a_revision(desk):
    desk.bring("1.1 Walk slowly.\n\n1.2 Run fast.\n\n1.3 See rule 1.1 for that.\n")
    report = desk.bring("1.1 Run fast.\n\n1.2 Walk slowly.\n\n1.3 See rule 1.1 for that.\n", edition="second")
    assert desk.numbered()["1.3"].text == "See rule [[run-fast]] for that."
    assert len(actions(report)) == 3


def test_importing_either_printing_again_changes_nothing(desk, lantern):
    second = lantern.replace(LOOK, "").replace("402", "405").replace("seven", "six")
    desk.bring(second, edition="second")
    files = desk.files()
    for text, edition in ((second, "second"), (second, None), (lantern, None), (lantern, "original")):
        assert {each.action for each in desk.bring(text, edition=edition).changes} == {"unchanged"}
    assert desk.files() == files


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_comments_logic_and_layout_stay_byte_for_byte(desk, lantern, encoding, newline):
    desk.edit("03-zones.yaml", '    number: "402.1a"\n', f'    number: "402.1a"\n{LOGIC}')
    desk.edit("03-zones.yaml", "keeps the cards", "keeps the **cards**")
    (desk.game / "proofs.yaml").write_text(PROCEDURE)
    path = desk.game / "03-zones.yaml"
    before = f"# Café rules 🎲\n{path.read_text(encoding='utf-8')}# The end".replace("\n", newline)
    path.write_bytes(before.encode(encoding))
    report = desk.bring(lantern.replace("402", "403").replace("hold seven", "keep seven"), edition="second")
    after = path.read_bytes().decode(encoding)
    assert only_inserted(before, after)
    assert after.count("\n") == after.count(newline)
    assert "**cards**" in desk.numbered()["403.1"].text
    assert [problem.code for problem in report.problems] == ["unconfirmed-revision"]
    assert engine.check(desk.content).ok


def test_a_rule_that_logic_needs_is_not_removed_but_listed(desk, lantern):
    old = desk.numbered()
    desk.edit("03-zones.yaml", '    number: "402.1b"\n', f'    number: "402.1b"\n{LOGIC}')
    (desk.game / "proofs.yaml").write_text(PROCEDURE)
    text = lantern.replace(LOOK, "").replace("100.1b A larger", "A larger")
    report = desk.bring(text, edition="second")
    assert actions(report)[old["100.1b"].id] == ("removed",)
    assert old["402.1b"].id in desk.entries()
    assert any(old["402.1b"].id in note.reason for note in report.notes)
    assert engine.check(desk.content).ok


def test_a_removal_spares_what_editors_added_and_flags_their_faq(desk, lantern):
    gone = desk.numbered()["402.1b"].id
    (desk.game / "ours.yaml").write_text(
        f"title: Ours\nrules: [{{id: peek, title: Peek, under: {gone}, text: 'As in [[{gone}]].'}}]\n"
        f"faqs:\n- {{id: when, question: 'When?', answer: Always., rules: [{gone}]}}\n"
    )
    report = desk.bring(lantern.replace(LOOK, ""), edition="second")
    assert actions(report) == {gone: ("removed",), "peek": ("revised", "under")}
    assert [problem.code for problem in report.problems] == ["needs-review"]
    assert engine.check(desk.content).ok


def test_doubtful_matches_are_listed(desk, lantern):
    old = desk.numbered()
    text = lantern.replace(
        "may hold seven cards at the end of a turn, and discards", "may hold nine cards at dusk, and discards"
    )
    report = desk.bring(text.replace(LOOK, "402.1b Sleeves must be opaque.\n\n"), edition="second")
    kept, replaced = report.doubts
    assert kept.id == old["402.1a"].id == desk.numbered()["402.1a"].id
    assert old["402.1b"].id in replaced.reason


def test_a_third_printing_adds_to_the_revisions_and_history_is_not_rewritten(desk, lantern):
    desk.bring(lantern.replace("seven", "eight"), edition="second")
    desk.bring(lantern.replace("seven", "nine"), edition="third")
    texts = [desk.numbered(edition)["402.1a"].text.split()[4] for edition in ("original", "second", "third")]
    assert texts == ["seven", "eight", "nine"]
    assert (
        desk.refused(lantern.replace("seven", "eight").replace("own hand", "hand"), edition="second").code
        == "import-edition"
    )


def test_a_part_of_the_book_removes_nothing(desk, lantern):
    report = desk.bring(LOOK.replace("any time", "any moment"), edition="errata")
    assert [action for action, *_ in actions(report).values()] == ["revised"]
    assert "nothing is removed" in report.notes[0].reason


def test_a_link_keeps_the_books_words_when_its_heading_is_renamed(desk):
    text = "## Sailing\n\nMove four spaces.\n\n## Fog\n\nIt slows [Sailing](#sailing).\n"
    desk.bring(text, "book.md")
    desk.bring(text.replace("## Sailing", "## Rowing {#sailing}"), "book.md", edition="second")
    assert desk.entries()["fog"].text == "It slows [[sailing|Sailing]]."


def test_a_changed_answer_is_a_revision(desk):
    desk.bring("Q,A\nWhy?,Because.\nHow?,So.\n", "faq.csv")
    report = desk.bring("Q,A\nWhy?,No reason.\n", "faq.csv", edition="second")
    assert actions(report) == {"why": ("revised", "answer")}


def test_without_an_edition_an_editors_words_are_never_replaced(desk, lantern):
    desk.edit("03-zones.yaml", "A player may look at their own hand at any time.", "Peek whenever you like.")
    files = desk.files()
    report = desk.bring(lantern)
    assert desk.files() == files
    assert "look at their own hand" in "".join(note.text for note in report.notes)


def test_another_book_in_a_handwritten_game_gets_ids_and_files_of_its_own(desk, sample):
    shutil.move(sample / "ridgeline", desk.game)
    files = desk.files()
    text = "Night Fighting\n\n7. Shooting\n\n7.1 Cover\nDarkness hides everyone, as in rule 2.2.\n"
    desk.bring(text)
    assert desk.numbered()["7.1"].id == "shooting-cover"
    assert desk.numbered()["7.1"].text == "Darkness hides everyone, as in rule [[cover|2.2]]."
    assert all(only_inserted(data, desk.files()[name]) for name, data in files.items())
    assert desk.bring(text).files == {}
    assert list(engine.check(desk.content).problems) == []


def test_a_reprint_of_a_handwritten_game_keeps_its_proofs_and_the_rules_that_steps_name(desk, sample):
    shutil.move(sample / "ridgeline", desk.game)
    text = """\
        2.1 Rolling to hit
        Roll one die for each shot in the volley. A die hits if it reaches the number for the target's range.

        2.3 Cover
        A target in cover raises the number needed to hit by 1.
        """
    report = desk.bring(text, edition="reprint")
    assert actions(report) == {"cover": ("revised", "number")}
    assert {"omens", "wounds", "flamer", "steady"} == {note.reason.split("`")[1] for note in report.notes}
    assert list(engine.check(desk.content).problems) == []
