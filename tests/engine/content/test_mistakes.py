"""Each slip in the sample gets one problem, at its line, that names the cause."""

import pytest

from engine.content.folder import read_folder

TEXT = "text: Each hit deals one wound."
TITLE = "    title: Wounds"

SLIPS = [
    ("changes:", "chnages:", "unknown-key", 28, "Did you mean `changes`?"),
    ("title: Shooting", "name: Shooting", "unknown-key", 1, "Did you mean `title`?"),
    ("add: 2}", "zzz: 2}", "unknown-key", 29, "`at_least`"),
    ("[[cover]]", "[[covr]]", "dead-link", 42, "Did you mean `cover`?"),
    ("[[cover]]", "[[Cover]]", "dead-link", 42, "Write its id, `cover`"),
    ("[to-hit, cover]", "[to-hit, 2.2]", "unknown-id", 148, "write its id, `cover`"),
    ("[to-hit, cover]", "to-hit, cover", "wrong-shape", 148, "[to-hit, cover]"),
    ("[to-hit, cover]", "[[to-hit]]", "wrong-shape", 148, "no brackets"),
    ("{wounds: hits}", "{wounds: max(hits, 1)}", "split-at-comma", 102, '"max(hits, 1)"'),
    ("{tries: 7/4}", "{max(tries, 1): 7/4}", "split-at-comma", 142, '"max(tries, 1)"'),
    ("label: Shots", "label: Shots, in all", "split-at-comma", 89, '"Shots, in all"'),
    (TEXT, "text: Roll on table #2", "became-comment", 65, '"Roll on table #2"'),
    (TEXT, "text: #2 on the table", "needs-quotes", 65, '"#2 on the table"'),
    (TEXT, "text: Note: each hit wounds", "needs-quotes", 65, '"Note: each hit wounds"'),
    (TEXT, "text: {needed} or more", "needs-quotes", 65, '"{needed} or more"'),
    (TEXT, "text: {needed}", "needs-quotes", 65, '"{needed}"'),
    (TEXT, "text: [[cover]]", "needs-quotes", 65, '"[[cover]]"'),
    (TEXT, "text: [[cover]] helps: a lot", "needs-quotes", 65, '"[[cover]] helps: a lot"'),
    (TEXT, "text: **Each** hit", "needs-quotes", 65, "starts with `*`"),
    (TEXT, 'text: "Hits" wound', "needs-quotes", 65, "'\"Hits\" wound'"),
    (TEXT, "text: - 1 to hit", "needs-quotes", 65, "starts with `-`"),
    (TEXT, "text: !important thing", "needs-quotes", 65, "tag"),
    (TEXT, "text: &c and so on", "needs-quotes", 65, "anchor"),
    (TEXT, "text: *each", "unknown-alias", 65, "Quote"),
    (TEXT, 'text: "Each hit', "yaml-syntax", 65, "never closed"),
    (TEXT, 'text: "a \\{ b"', "yaml-syntax", 65, "backslash"),
    (TEXT, "text: Each\n      Note: hit", "yaml-syntax", 66, "cannot hold a colon"),
    (TEXT, "text: Each\x07 hit", "bad-character", 65, "U+0007"),
    (TEXT, "text:", "empty-value", 65, "no value"),
    ("\"'flamer' in traits\"", "'flamer' in traits", "needs-quotes", 49, "\"'flamer' in traits\""),
    ("when: in_cover,", "when: cover[0] > 1,", "needs-quotes", 29, '"cover[0] > 1"'),
    ("when: in_cover,", "when: in_cover", "needs-quotes", 29, "put a comma"),
    ("add: 2}", "add: 2", "yaml-syntax", 29, "missing `}`"),
    ("add: 2}", "add: 2}}", "yaml-syntax", 29, "closes nothing"),
    ("add: 2}", "add:2}", "yaml-syntax", 29, "`add: 2`"),
    (TITLE, "\ttitle: Wounds", "tab", 63, "tab"),
    (TITLE, "   title: Wounds", "yaml-syntax", 63, "indentation"),
    (TITLE, "\xa0\xa0\xa0\xa0title: Wounds", "bad-character", 63, "no-break space"),
    (TITLE, "    title:\xa0Wounds", "bad-character", 63, "no-break space"),
    (TITLE, "    title Wounds", "yaml-syntax", 63, "colon and a space"),
    (TITLE, f"{TITLE}\n    title: Hurt", "repeated-key", 64, "shooting.yaml:63:5"),
    ("- id: wounds", "- id:wounds", "yaml-syntax", 61, "colon and a space"),
    ("- id: wounds", "– id: wounds", "yaml-syntax", 61, "en dash"),
    ("- id: wounds", "  id: wounds", "repeated-key", 61, "put a dash"),
    ("id: wounds", "id: cover", "duplicate-id", 61, "shooting.yaml:23:9"),
    ("id: wounds", "id: Cover", "duplicate-id", 61, "case"),
    ("id: wounds", "id: ../wounds", "bad-id", 61, "Write `wounds`"),
    ("- id: wounds\n    number", "- number", "missing-key", 61, "`id`"),
    ("- id: omen-odds\n    title", "- title", "missing-key", 137, "outside a FAQ"),
    ("    expect: {hits: 1, wounds: 4}\n", "", "no-assertion", 130, "proves nothing"),
    ("date: 2026-05-15", "date: 2026-02-30", "bad-date", 174, "no such date"),
    ("date: 2026-05-15", "date: 03/04/2026", "ambiguous-date", 174, "3 April"),
    ("status: house", "status: home", "bad-value", 70, "`house`"),
    ("since: spring-errata", "since: spring", "unknown-edition", 175, "`spring-errata`"),
    ("source: core", "source: cor", "unknown-source", 13, "`core`"),
    ("\nfaqs:", "\n  faqs:", "yaml-syntax", 144, "indentation"),
    ("\nfaqs:", "\n---\nfaqs:", "several-documents", 145, "`---`"),
    ("\nfaqs:", "\n<<<<<<< HEAD\nfaqs:", "yaml-syntax", 144, "merge conflict"),
    ("title: Shooting", "```yaml\ntitle: Shooting", "yaml-syntax", 1, "backticks"),
]


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(("old", "new", "code", "line", "words"), SLIPS, ids=[slip[1] for slip in SLIPS])
def test_a_slip_is_one_located_problem(edited, old, new, code, line, words):
    _, problems = edited((old, new))
    assert [(problem.code, problem.place.line) for problem in problems] == [(code, line)]
    assert words in problems[0].message


def test_one_run_reports_every_problem_even_past_broken_yaml(edited):
    _, problems = edited(
        ("[[volley]]", "[[voley]]"),
        ("changes:", "chnages:"),
        ("    title: Steady", "\ttitle: Steady"),
        (TEXT, "text: Note: each hit wounds"),
        ("{wounds: hits}", "{wounds: max(hits, 1)}"),
        ("date: 2026-05-15", "date: 2026-02-30"),
    )
    expected = ["dead-link", "unknown-key", "tab", "needs-quotes", "split-at-comma", "bad-date"]
    assert [problem.code for problem in problems] == expected


def test_a_misspelt_key_is_read_as_meant(edited):
    (game,), _ = edited(("changes:", "chnages:"))
    assert game.editions["launch"].entries["cover"].changes[0].add == "2"


def test_an_unreadable_entry_leaves_its_words_and_spares_the_others(edited):
    (game,), _ = edited(("    title: Rolling to hit", "\ttitle: Rolling to hit"))
    edition = game.editions["launch"]
    assert {"to-hit", "needed", "may_reroll"} <= edition.lost
    assert "to-hit" not in edition.entries
    assert "cover" in edition.entries


@pytest.mark.parametrize("line", [f"{TEXT}  # checked", f"{TEXT} # checked", 'text: "Table #2"', "text: C#"])
def test_a_comment_that_is_meant_draws_no_warning(edited, line):
    assert edited((TEXT, line))[1] == []


def test_a_newer_format_is_all_that_is_said_of_its_game(sample):
    (sample / "ridgeline" / "game.yaml").write_text("title: Ridgeline\nformat: 2\nnovelty: yes\n")
    games, (problem,) = read_folder(sample)
    assert (games, problem.code, problem.place.line) == ((), "newer-format", 2)
    assert "newer Ruleproof" in problem.message
