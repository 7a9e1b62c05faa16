"""Each slip that editors make in logic and examples, as one edit to the sample game."""

import pytest

import engine

SECOND_RULE = """  - id: hot-flamer
    title: Hot flamer
    text: A flamer hits on a 3.
    changes: [{value: needed, when: "'flamer' in traits", to: 3}]

  - id: steady
"""

SLIPS = [
    ("expect: {hits: 3,", "expect: {hits: 2,", "example-failed", ["expected 2", "actual 3"]),
    ("[1, 2, 3, 6, 5]", "[1, 2, 3, 6, 5, 4]", "too-many-dice", ["used 5 of the 6"]),
    ("[1, 2, 3, 6, 5]", "[1, 2, 3, 6]", "too-few-dice", ["die 5"]),
    ("[1, 2, 3, 6, 5]", "[1, 2, 7, 6, 5]", "no-such-face", ["Die 3 is 7"]),
    ("when: in_cover, add: 2", "when: incover, add: 2", "unknown-name", ["`in_cover`", "`cover`", "`shoot`"]),
    ("range == 'near'", "range == 'naer'", "not-an-option", ["`near`"]),
    ("range == 'near'", "range == near", "unknown-name", ["quotes", "'near'"]),
    ("range == 'near'", "range == ‘near’", "bad-character", ["curly quote", "‘"]),
    ("range == 'near'", "range = 'near'", "syntax", ["`==`"]),
    ("'steady' in traits", "'stedy' in traits", "not-an-option", ["`steady`"]),
    ("need a {needed}", "need a {neded}", "unknown-output", ["`needed`"]),
    ("Yes, on a {needed}", "Yes, for {hits}", "unsteady-output", ["0 or 1"]),
    ("given: {shots: 4,", "given: {shots: 500,", "out-of-range", ["from 1 to 60"]),
    ("given: {shots: 4,", "given: {shot: 4,", "unknown-input", ["`shots`"]),
    ("expect: {hits: 3,", "expect: {hitz: 3,", "unknown-name", ["`hits`"]),
    ("not_applies: [cover]", "not_applies: [covr]", "unknown-rule", ["`cover`"]),
    ("- rule: cover", "- rule: covr", "unknown-rule", ["`cover`"]),
    ("- rule: cover", "- rule: wounds", "nothing-to-cancel", ["`wounds`"]),
    ("at: after-wounds", "at: after-wound", "unknown-window", ["`after-wounds`"]),
    ("value: may_reroll", "value: may_rerol", "unknown-name", ["`may_reroll`"]),
    ("shots: 1..10", "shots: 10..1", "bad-for-all", ["nothing would be proved"]),
]


def edited(content, *edits):
    file = content / "ridgeline" / "shooting.yaml"
    text = file.read_text(encoding="utf-8")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    file.write_text(text, encoding="utf-8")
    return engine.check(content), text.splitlines()


@pytest.mark.parametrize(("old", "new", "code", "words"), SLIPS)
def test_a_slip_is_reported_on_its_line_with_what_to_write(sample, old, new, code, words):
    report, lines = edited(sample, (old, new))
    problem = next(each for each in report.problems if each.code == code)
    assert not report.ok
    assert new in lines[problem.place.line - 1]
    assert all(word in problem.message for word in words), problem.message


def test_a_misspelt_key_of_a_table_is_found_without_running_anything(sample):
    report, _ = edited(sample, ("{near: 3, far: 5}", "{near: 3, fra: 5}"))
    assert [each.code for each in report.problems] == ["no-such-cell"]
    assert "`fra`" in report.problems[0].message


def test_the_column_points_at_the_word(sample):
    report, lines = edited(sample, ("range == 'near'", "range == 'naer'"))
    (problem,) = report.problems
    assert lines[problem.place.line - 1][problem.place.column - 1 :].startswith("'naer'")


def test_a_wrong_revision_fails_in_its_edition_only(sample):
    report, _ = edited(sample, ("in_cover, add: 1", "in_cover, add: 2"))
    failed = [(check.id, check.edition) for check in report.checks if not check.passed]
    assert failed == [("ridgeline/far-target-in-cover", "spring-errata")]
    assert all(
        "spring-errata" in problem.message for problem in report.problems if problem.severity == "error"
    )


def test_a_conflict_names_both_rules_and_a_situation(sample):
    report, _ = edited(sample, ("  - id: steady\n", SECOND_RULE))
    message = next(each.message for each in report.problems if each.code == "conflict")
    assert all(word in message for word in ("`flamer`", "`hot-flamer`", "traits: [flamer]"))


def test_one_run_reports_every_problem(sample):
    report, _ = edited(
        sample,
        ("[[cover]]", "[[covr]]"),
        ("when: in_cover, add: 2", "when: incover, add: 2"),
        ("range == 'near'", "range == 'naer'"),
        ("need a {needed}", "need a {neded}"),
        ("sign == 'blank': 1/8", "sign == 'blank': 1/9"),
    )
    codes = {each.code for each in report.problems}
    assert codes == {"dead-link", "unknown-name", "not-an-option", "unknown-output", "example-failed"}


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("    status: ruling\n", "    withdrawn: no\n", "bad-value"),
        (
            "      - run: shoot\n        given: {traits",
            "      - run: shoot\n        removed: spring-errata\n        given: {traits",
            "edition-order",
        ),
        ("need a {needed}", "need a {needed + 1}", "unknown-output"),
    ],
)
def test_what_would_quietly_prove_nothing_is_an_error(sample, old, new, code):
    report, _ = edited(sample, (old, new))
    assert {each.code for each in report.problems} == {code}


def test_saying_that_mere_words_do_not_apply_draws_a_warning(sample):
    lore = "  - {id: lore, title: Lore, text: Words.}\n\nprocedures:"
    report, _ = edited(sample, ("\nprocedures:", lore), ("not_applies: [cover]", "not_applies: [lore]"))
    assert [(each.code, each.severity) for each in report.problems] == [("unused-logic", "warning")]


def test_a_misspelt_variable_draws_a_warning(sample):
    report, _ = edited(sample, ("set: {wounds: wounds + extra}", "set: {wonds: wounds + extra}"))
    assert "Did you mean `wounds`?" in next(
        each.message for each in report.problems if each.code == "unused-logic"
    )
