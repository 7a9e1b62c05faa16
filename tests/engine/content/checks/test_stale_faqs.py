import pytest

from engine.content.checks.stale_faqs import RuleChange, needs_review

REVISED = "revisions: [{edition: second, text: New}]"


def topic(rule, faq=""):
    return f"""
        rules:
          - {{id: r, title: R, text: Old, {rule}}}
          - {{id: other, title: O, text: T}}
        faqs:
          - {{id: f, question: Q, answer: A, rules: [r, other], {faq}}}
        """


@pytest.mark.parametrize(
    ("rule", "faq", "edition", "what"),
    [
        (REVISED, "", "second", "revised"),
        (REVISED, "reviewed: first", "second", "revised"),
        ("revisions: [{edition: third, text: New}]", "reviewed: second", "third", "revised"),
        ("removed: second", "", "second", "removed"),
        ("revisions: [{edition: second, superseded_by: other}]", "", "second", "superseded"),
        ("withdrawn: A misprint", "", "third", "withdrawn"),
    ],
)
def test_an_unproved_faq_is_flagged_when_its_rule_changes(read, rule, faq, edition, what):
    game, problems = read(topic(rule, faq))
    assert needs_review(game, "f", "third") == (RuleChange("r", edition, what),)
    assert [(problem.code, problem.severity) for problem in problems] == [("needs-review", "warning")]
    assert "reviewed: third" in problems[0].message


@pytest.mark.parametrize(
    ("rule", "faq"),
    [
        (REVISED, "reviewed: second"),
        (REVISED, "since: second"),
        (REVISED, "revisions: [{edition: third, answer: B}]"),
        (REVISED, "examples: [{run: p, never: x}]"),
        (REVISED, "withdrawn: No longer asked"),
        ("withdrawn: A misprint", "reviewed: third"),
        ("revisions: [{edition: second, number: 9, title: Renamed}]", ""),
    ],
)
def test_a_faq_that_is_proved_reviewed_or_unaffected_is_not(read, rule, faq):
    game, problems = read(topic(rule, faq))
    assert (needs_review(game, "f", "third"), problems) == ((), [])


def test_an_edition_before_the_change_is_not_flagged(read):
    assert needs_review(read(topic(REVISED))[0], "f", "first") == ()
