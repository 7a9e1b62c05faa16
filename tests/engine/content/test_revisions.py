import pytest


def rule(fields):
    return f"rules:\n  - {{id: r, title: R, text: Old, {fields}}}\n"


def versions(game, id):
    return [edition.entries.get(id) for edition in game.editions.values()]


def test_a_game_with_no_editions_has_one(read):
    game, problems = read(rule(""), "format: 1\ntitle: Game")
    assert (list(game.editions), problems) == (["current"], [])


def test_an_entry_lives_from_since_until_removed(read):
    game, problems = read(rule("since: second, removed: third"))
    assert ([each is not None for each in versions(game, "r")], problems) == ([False, True, False], [])


def test_revisions_build_on_each_other_and_may_clear_a_field(read):
    game, problems = read(
        rule(
            "number: 1, revisions: [{edition: second, text: B, date: 2026-01-02}, {edition: third, number: }]"
        )
    )
    assert problems == []
    assert [(each.text, each.number, str(each.date)) for each in versions(game, "r")] == [
        ("Old", "1", "None"),
        ("B", "1", "2026-01-02"),
        ("B", None, "2026-01-02"),
    ]


def test_editions_share_an_unchanged_entry(read):
    first, second, third = versions(read(rule("revisions: [{edition: third, text: New}]"))[0], "r")
    assert first is second is not third


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ("since: fourth", "unknown-edition"),
        ("revisions: [{edition: fourth, text: New}]", "unknown-edition"),
        ("removed: first", "edition-order"),
        ("since: third, removed: second", "edition-order"),
        ("since: second, revisions: [{edition: second, text: New}]", "edition-order"),
        ("removed: second, revisions: [{edition: second, text: New}]", "edition-order"),
        ("revisions: [{edition: third, text: A}, {edition: second, text: B}]", "edition-order"),
        ("revisions: [{edition: third, text: A}, {edition: third, text: B}]", "edition-order"),
    ],
)
def test_what_does_not_fit_the_editions_is_an_error(read, fields, code):
    assert [(problem.code, problem.severity) for problem in read(rule(fields))[1]] == [(code, "error")]


@pytest.mark.parametrize(
    ("revision", "warns"),
    [
        ("text: New", True),
        ("changes: [{value: v, add: 2}]", True),
        ("changes: []", True),
        ("text: New, changes: [{value: v, add: 1}]", True),
        ("text: New, changes: [{value: v, add: 2}]", False),
        ("text: New, confirmed: true", False),
        ("number: 4", False),
    ],
)
def test_words_and_logic_that_part_ways_draw_a_warning(read, revision, warns):
    _, problems = read(rule(f"changes: [{{value: v, add: 1}}], revisions: [{{edition: second, {revision}}}]"))
    assert [(each.code, each.severity) for each in problems] == [("unconfirmed-revision", "warning")] * warns


def test_a_faqs_examples_have_lives_of_their_own(read):
    game, problems = read("""
        faqs:
          - id: f
            question: Q
            answer: A
            examples:
              - {run: p, always: a, removed: second}
              - {id: e, run: p, always: b, since: second}
            revisions:
              - edition: third
                examples: [{id: e, run: p, always: c}]
        """)
    assert problems == []
    assert [[example.always for example in faq.examples] for faq in versions(game, "f")] == [
        ["a"],
        ["b"],
        ["c"],
    ]
    assert [each and each.always for each in versions(game, "e")] == [None, "b", "c"]


@pytest.mark.parametrize(
    ("editions", "code"),
    [
        ("[{id: a}, {id: A}]", "duplicate-id"),
        ("[{id: new, date: 2026-01-01}, {id: old, date: 2020-01-01}]", "edition-order"),
        (str([{"id": number} for number in range(300)]), "limit"),
    ],
    ids=["twice", "newest first", "too many"],
)
def test_the_list_of_editions_is_checked(read, editions, code):
    assert [problem.code for problem in read("", f"format: 1\ntitle: G\neditions: {editions}")[1]] == [code]
