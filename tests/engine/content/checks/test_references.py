import pytest

from engine.content.folder import read_folder


def topic(a="", b="", faq="", text="T"):
    return f"""
        rules:
          - {{id: a, title: A, text: '{text}', {a}}}
          - {{id: b, title: B, text: T, {b}}}
        terms:
          - {{id: t, title: T, text: T}}
        faqs:
          - {{id: f, question: Q, answer: A, {faq}}}
        """


@pytest.mark.parametrize(
    "parts",
    [
        {"text": "[[b]] [[t|words]] [[game/f]] `[[code]]`"},
        {"text": "[[old]]", "b": "formerly: [old]"},
        {"text": "[[b]]", "b": "removed: second"},
        {"a": "under: b, removed: third", "b": "removed: third"},
        {
            "a": "under: b, revisions: [{edition: third, under: ~}]",
            "b": "revisions: [{edition: third, under: a}]",
        },
        {"faq": "superseded_by: a"},
        {"a": "source: Rulebook"},
    ],
)
def test_good_references_pass(read, parts):
    assert read(topic(**parts))[1] == []


@pytest.mark.parametrize(
    ("parts", "code", "words"),
    [
        ({"text": "[[gaem/b]]"}, "dead-link", "`game`"),
        ({"text": "[[../../etc/passwd]]"}, "dead-link", "no game"),
        ({"a": "revisions: [{edition: second, note: 'See [[c]]'}]"}, "dead-link", "`c`"),
        ({"faq": "examples: [{run: p, never: x, text: 'See [[c]]'}]"}, "dead-link", "`c`"),
        ({"faq": "rules: [t]"}, "unknown-id", "is the term"),
        ({"faq": "rules: [old]", "a": "formerly: old"}, "unknown-id", "now called `a`"),
        ({"faq": "rules: [a], since: third", "a": "removed: second"}, "not-in-edition", "No edition"),
        ({"faq": "reviewed: secnd"}, "unknown-edition", "`second`"),
        ({"faq": "superseded_by: g"}, "unknown-id", "`g`"),
        ({"faq": "superseded_by: f"}, "cycle", "`f` -> `f`"),
        ({"faq": "superseded_by: a, withdrawn: Wrong"}, "one-of", "withdrawn"),
        ({"a": "under: b", "b": "revisions: [{edition: third, under: a}]"}, "cycle", "`b` -> `a` -> `b`"),
        ({"a": "under: b", "b": "removed: third"}, "not-in-edition", "`third`"),
        ({"a": "formerly: [b]"}, "duplicate-id", "still the id"),
        ({"a": "formerly: [old]", "b": "formerly: [old]"}, "duplicate-id", "former id of `a`"),
        ({"faq": "examples: [{id: a, run: p, never: x}]"}, "duplicate-id", "topic.yaml:3"),
        ({"faq": "examples: [{id: e, run: p, never: x}, {id: e, run: p, never: y}]"}, "duplicate-id", "`e`"),
    ],
)
def test_a_bad_reference_is_one_problem_however_many_editions_have_it(read, parts, code, words):
    (problem,) = read(topic(**parts))[1]
    assert problem.code == code
    assert words in problem.message


def test_a_link_may_name_another_games_entry(sample, write_game):
    folder = write_game("title: T\nintro: See [[ridgeline/cover]] and [[ridgeline/covr]].")
    (problem,) = read_folder(folder)[1]
    assert (folder, problem.place[1:]) == (sample, (2, 36))
    assert "Did you mean `cover`?" in problem.message


def test_a_source_may_be_a_citation_in_words(edited):
    assert edited(("source: core", "source: Core rules, page 12"))[1] == []


def test_a_flood_of_problems_ends_at_a_limit(read):
    _, problems = read(f"intro: See {'[[a]] ' * 6000}")
    assert (len(problems), problems[-1].code) == (5001, "limit")
