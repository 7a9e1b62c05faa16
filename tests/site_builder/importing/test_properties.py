"""Seeded books, whole and damaged."""

import html
import random
import re
import textwrap
from collections import Counter
from urllib.parse import unquote

import openpyxl
import pytest

import engine

SAMPLES = ["lantern.txt", "skirmish.txt", "harbour.md", "questions.csv", "questions.txt"]
DAMAGE = [
    *(
        "\n",
        "\n\n",
        "\t",
        "    ",
        '"',
        ",",
        ";",
        "|",
        "#",
        "# ",
        "\n## ",
        "*",
        "**",
        "`",
        "```",
        "\\",
        "[[",
        "]]",
    ),
    *(
        "{",
        "[",
        "](#",
        ")",
        ":",
        "\nQ: ",
        "\nA: ",
        "\n1. ",
        "\n4.2 ",
        "\n402.1a ",
        "\nGlossary\n",
        "\nContents\n",
    ),
    *(
        "<table>",
        "<td>",
        "</tr>",
        "<!--",
        "<b>",
        "---",
        "\n---\n",
        "\x0c",
        "\x1b",
        "\u2028",
        "é",
        "火",
        "²",
        "\n- ",
    ),
]


def damaged(text, rng):
    for _ in range(rng.randint(1, 8)):
        lines = text.split("\n")
        at, other = rng.randrange(len(text) + 1), rng.randrange(len(lines))
        text = rng.choice(
            [
                text[:at] + rng.choice(DAMAGE) + text[at:],
                text[:at] + rng.choice(DAMAGE) + text[at:],
                text[:at] + text[at + rng.randint(1, 40) :],
                "\n".join([*lines[:other], rng.choice(lines), *lines[other:]]),
            ]
        )
    return text


def marked(text):
    """Gives each word of prose an ending of its own, so that no copy of it elsewhere can hide its loss."""
    endings = ("".join("bcdfghjklm"[int(digit)] for digit in f"{n:04}") for n in range(10_000))
    prose = r"(?<=[a-z,] )(?!(?:rules?|section|colspan|href)\b)[a-z]{3,}(?=[ .,?\n])"
    return re.sub(prose, lambda word: f"{word[0]}zq{next(endings)}", text)


def words(text):
    return set(re.findall(r"[^\W_]+", text.casefold()))


def kept_words(desk, report):
    """Those of the entries as a reader gets them, without ids and keys, and of the printed report."""
    (game,), _ = engine.read_folder(desk.content)
    texts = [game.info.title, *(topic.title for topic in game.topics.values())]
    for entry in desk.entries().values():
        fields = ("number", "title", "text", "question", "answer", "date", "aliases")
        texts += [str(getattr(entry, field, None) or "").replace("\\n", " ") for field in fields]
    shown = re.sub(r"\[\[[\w-]+(?=\]\]|\\?\|)", " ", unquote("\n".join(texts)))
    return words("\n".join([shown, *report.lines()]))


@pytest.mark.parametrize("name", SAMPLES)
def test_every_word_of_a_sample_is_in_the_entries_or_the_report(desk, name):
    text = (desk.samples / name).read_text(encoding="utf-8")
    report = desk.bring(text, name)
    tags = r"</?(?:table|caption|t[rhd]|br?|a)\b[^>]*>"
    syntax = tags + r"|\(#[\w-]+\)|^\[\w+\]: .*|^[QA]3\.|^Question,.*|^Rules:|\b[QA]:"
    assert words(html.unescape(re.sub(syntax, " ", text, flags=re.M))) - kept_words(desk, report) == set()


@pytest.mark.parametrize("name", [*SAMPLES, "printed.txt", "wiki.md"])
@pytest.mark.parametrize("seed", range(25))
@pytest.mark.slow
def test_a_damaged_file_gives_a_located_problem_or_a_game_that_loses_no_word(desk, name, seed):
    text = damaged(marked((desk.samples / name).read_text(encoding="utf-8")), random.Random(seed))
    try:
        report = desk.bring(text.encode(), name)
    except engine.RuleproofError as error:
        assert all(each.place.file.endswith(name) and each.code != "import-check" for each in error.problems)
        assert desk.files() == {}
        return
    seen = re.sub(r"<[a-z/][^<>]*>", " ", text) if name.endswith(".md") else text
    mark = re.compile(r"zq[b-m]{4}")
    assert set(mark.findall(seen)) - set(mark.findall(" ".join(kept_words(desk, report)))) == set()
    assert desk.bring(text.encode(), name).files == {}


@pytest.mark.parametrize("seed", range(20))
def test_a_damaged_later_printing_leaves_the_first_as_it_was(desk, lantern, seed):
    def read(edition):
        return {
            id_: (getattr(each, "number", None), each.text.strip())
            for id_, each in desk.entries(edition).items()
        }

    first, text = read(None), damaged(lantern, random.Random(seed)).encode()
    desk.bring(text, edition="second")
    assert read("original") == first
    assert desk.bring(text, edition="second").files == {}


@pytest.mark.parametrize("seed", range(15))
def test_a_damaged_workbook_gives_a_result_or_a_located_problem(desk, seed):
    book, rng = openpyxl.Workbook(), random.Random(seed)
    for row in (["Question", "Answer"], ["Why?", "Because."]):
        book.active.append(row)
    book.save(desk.root / "faq.xlsx")
    data = bytearray((desk.root / "faq.xlsx").read_bytes())
    data[rng.randrange(len(data))] ^= 0xFF
    try:
        desk.bring(bytes(data), "faq.xlsx")
    except engine.RuleproofError as error:
        assert error.problems[0].place.file.endswith("faq.xlsx")
    else:
        assert desk.entries()["why"].answer == "Because."


def comprehensive(rng, chapters, sections):
    """Rules by number, each citing another in a way that a narrow page often wraps before the number."""
    vocabulary = ["".join(rng.choices("aeioubdklmnprst", k=rng.randint(4, 8))) for _ in range(900)]
    numbers = [
        f"{chapter}{section:02}.{rule}{letter}"
        for chapter in range(1, chapters + 1)
        for section in range(sections)
        for rule in range(1, 11)
        for letter in ("", "a", "b")
    ]

    def sentence():
        return " ".join(rng.choices(vocabulary, k=rng.randint(8, 30))).capitalize()

    return {
        n: f"{sentence()}, as in rule {rng.choice(numbers)}. {sentence()} (see {rng.choice(numbers)})."
        for n in numbers
    }


def printed(rules, width, gap):
    headings, body = [], []
    for number, text in rules.items():
        for heading in (
            f"{number[0]}. Chapter {'ABCDEFGHIJ'[int(number[0])]}",
            f"{number[:3]}. Matter {number[:3]}",
        ):
            if heading not in headings:
                headings.append(heading)
                body.append(heading)
        body.append(textwrap.fill(f"{number}{'.' * number[-1].isdigit()} {text}", width))
    return "\n".join(["Big Book", "", "Contents", *headings, "", gap.join(body)])


@pytest.mark.slow
@pytest.mark.parametrize(("width", "gap"), [(40, "\n\n"), (72, "\n"), (9999, "\n")])
def test_a_comprehensive_book_comes_in_rule_for_rule(desk, width, gap):
    rules = comprehensive(random.Random(width), chapters=2, sections=6)
    desk.bring(printed(rules, width, gap))
    found = desk.numbered()
    numbers = {rule.id: number for number, rule in found.items()}
    untitled = {number: rule.text for number, rule in found.items() if rule.title is None}
    assert {
        n: re.sub(r"\[\[(.+?)\]\]", lambda link: numbers[link[1]], text) for n, text in untitled.items()
    } == rules
    assert all(text.count("[[") == 2 for text in untitled.values())
    assert max(Counter(rule.place.file for rule in found.values()).values()) == 32


@pytest.mark.slow
def test_a_comprehensive_book_is_matched_when_every_number_moves(desk):
    rules = comprehensive(random.Random(1), chapters=2, sections=6)
    desk.bring(printed(rules, 72, "\n\n"))
    old = desk.numbered()

    def moved(text):
        return re.sub(r"(?<=\d\d\d\.)\d+", lambda number: str(int(number[0]) + 1), text)

    reworded = set(list(rules)[::7])
    later = {moved(n): moved(text) + " Never twice." * (n in reworded) for n, text in rules.items()}
    report = desk.bring(printed(later, 60, "\n\n"), edition="second")
    new = desk.numbered()
    assert all(new[moved(number)].id == old[number].id for number in rules)
    assert {each.id for each in report.changes if "text" in each.fields} == {old[n].id for n in reworded}
