import csv
import datetime
import io

import openpyxl
import pytest
from openpyxl.utils.datetime import to_excel


def faqs(desk):
    return [(faq.question, faq.answer, faq.rules, faq.date) for faq in desk.entries(kind="faq").values()]


def rows(desk):
    with (desk.samples / "questions.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def saved(table, encoding="utf-8", above="", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(table)
    return (above + text.getvalue()).encode(encoding)


def as_xlsx(table):
    book = openpyxl.Workbook()
    for row in table:
        book.active.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def redated(table, spelling):
    return [table[0], *([*row[:3], spelling(datetime.date.fromisoformat(row[3]))] for row in table[1:])]


def test_a_sheet_cites_rules_by_number_or_id(desk, lantern):
    desk.bring(desk.samples / "questions.csv")
    rules = {number: rule.id for number, rule in desk.numbered().items()}
    first, second, third = faqs(desk)
    assert first == (
        "Can I hold eight cards?",
        "Only during your turn.\n\nDiscard down to seven at its end.\n",
        (rules["402.1a"],),
        datetime.date(2026, 3, 25),
    )
    assert second[:3] == (
        "Is a café card, or a {2} card, special?",
        f"No: see rule [[{rules['101.1']}]].",
        (rules["101.1"], rules["101.2"]),
    )
    assert third[2] == ("hand",)


SAVED = {
    "bom.csv": lambda table: saved(table, "utf-8-sig"),
    "utf-16.txt": lambda table: saved(table, "utf-16", delimiter="\t"),
    "windows 1252.csv": lambda table: saved(table, "cp1252"),
    "semicolons.CSV": lambda table: saved(table, delimiter=";"),
    "named-separator.csv": lambda table: saved(table, above="sep=;\r\n", delimiter=";"),
    "tabs.tsv": lambda table: saved(table, delimiter="\t", quoting=csv.QUOTE_ALL),
    "title.csv": lambda table: saved([["Our questions, 2026"], [], *table]),
    "empty.csv": lambda table: saved([each for row in table for each in (["", *row, ""], [""] * 6)]),
    "names.csv": lambda table: saved([[" QUESTIONS ", "a", "Rule(s)", "Date answered"], *table[1:]]),
    "order.csv": lambda table: saved([row[::-1] for row in table]),
    "day-first.csv": lambda table: saved(redated(table, lambda date: f"{date:%d/%m/%Y}")),
    "month-first.csv": lambda table: saved(redated(table, lambda date: f"{date:%m/%d/%Y}")),
    "short-years.csv": lambda table: saved(redated(table, lambda date: f"{date:%d/%m/%y}")),
    "day-counts.csv": lambda table: saved(redated(table, lambda date: int(to_excel(date)))),
    "in-words.csv": lambda table: saved(redated(table, lambda date: f"{date:%B %d, %Y}")),
    "book.xlsx": lambda table: as_xlsx([["Our questions"], [], *redated(table, lambda date: date)]),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_sheet_gives_the_same_files_however_it_was_saved(desk, new_desk, name):
    other = new_desk()
    desk.bring(desk.samples / "questions.csv")
    other.bring(SAVED[name](rows(desk)), name)
    assert other.files() == desk.files()


@pytest.mark.parametrize("name", ["lantern.txt", "harbour.md", "questions.txt"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_text_gives_the_same_files_however_it_was_saved(desk, new_desk, name, encoding):
    other = new_desk()
    desk.bring(desk.samples / name)
    text = (desk.samples / name).read_text(encoding="utf-8")
    other.bring(text.replace("\n", " \r\n").encode(encoding), f"my copy of {name}")
    assert other.files() == desk.files()


def test_an_ambiguous_date_is_refused_until_the_editor_says_how_to_read_it(desk):
    sheet = "Question,Answer,Date\nWhy?,Because.,03/04/2026\n"
    problem = desk.refused(sheet, "faq.csv")
    assert (problem.code, problem.place.line) == ("ambiguous-date", 2)
    assert "--dates day-first" in problem.message
    desk.bring(sheet, "faq.csv", day_first=False)
    assert faqs(desk)[0][3] == datetime.date(2026, 3, 4)


def test_columns_can_be_named_and_others_are_listed(desk):
    sheet = "Asked,Said,By\nWhy?,Because.,the club\n"
    assert "--column question=" in desk.refused(sheet, "faq.csv").message
    report = desk.bring(sheet, "faq.csv", columns={"question": "asked", "answer": "Said"})
    assert faqs(desk) == [("Why?", "Because.", (), None)]
    assert [(note.line, note.text) for note in report.notes] == [(1, "By"), (2, "the club")]


def test_id_topic_status_and_source_columns(desk, lantern):
    desk.bring("ID,Category,Q,A,Status,Source\n7,Cards,Why [[not]]?,Because.,House rule,Errata\n", "faq.csv")
    faq = desk.entries()["faq-7"]
    assert (faq.question, faq.status, faq.source) == (r"Why \[\[not\]\]?", "house", "errata")
    assert faq.place.file.endswith("faq-cards.yaml")
    assert desk.refused("Q,A,Status\nHow?,So.,draft\n", "faq.csv").code == "import-status"


def test_rows_that_are_not_whole_questions_are_joined_or_listed(desk, lantern):
    report = desk.bring("Q,A,Rule\nWhy?,Because.,7.7\n,And more.,\nWho?,,\n", "faq.csv")
    assert faqs(desk) == [("Why?", "Because.\n\nAnd more.\n", (), None)]
    assert [(note.line, note.text) for note in report.notes] == [(2, "7.7"), (3, ""), (4, "Who?")]


def test_a_typed_answer_may_hold_commas_and_inches(desk):
    desk.bring('Question,Answer\nIs 3" near?,Yes, mostly.\n', "faq.csv")
    assert faqs(desk)[0][:2] == ('Is 3" near?', "Yes, mostly.")


def test_an_unclosed_quotation_mark_is_refused_at_its_row(desk):
    problem = desk.refused('Q,A\nWhy?,Fine.\nHow?,"So\nWho?,Me.\n', "faq.csv")
    assert (problem.code, problem.place.line) == ("import-quote", 3)


def test_a_workbook_cites_the_number_that_its_cell_shows(desk):
    desk.bring(desk.samples / "skirmish.txt")
    book = openpyxl.Workbook()
    for row in (["Question", "Answer", "Rule"], ["Up?", "Yes.", 2.1], ["Along?", 6, 2.1]):
        book.active.append(row)
    book.active["C2"].number_format = "0.00"
    book.create_sheet("Notes").append(["Ask the club"])
    book.save(desk.root / "faq.xlsx")
    report = desk.bring(desk.root / "faq.xlsx")
    assert faqs(desk) == [("Up?", "Yes.", ("climbing",), None), ("Along?", "6", ("walking",), None)]
    assert [note.text for note in report.notes] == ["Ask the club"]


def test_questions_and_answers_in_text(desk, lantern):
    report = desk.bring(desk.samples / "questions.txt")
    rules = {number: rule.id for number, rule in desk.numbered().items()}
    assert {faq[0]: faq[1:3] for faq in faqs(desk)} == {
        "Can I steer before I draw?": (
            f"No. The steps of rule [[{rules['100.2']}]] go in order:\n\n1. Draw.\n2. Steer.\n\n"
            "You may skip none of them.\n",
            (rules["100.2"],),
        ),
        "May two barges share a space?": ("Yes.", (rules["100.1a"], rules["100.1b"])),
        "Who may see my hand?": ("Only you.", ()),
    }
    assert report.notes[-1].text == "Q: What if the deck runs out?"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("faq.txt", "Question: Why?\nAnswer: So.\nQuestion: How?\nAnswer: Thus.\n"),
        ("faq.txt", "1. Q: Why?\n   A: So.\n\n2. Q: How?\n   A: Thus.\n"),
        ("faq.md", "**Q: Why?**\n\n**A:** So.\n\n**Q:** How?\nA: Thus.\n"),
        ("faq.md", "# FAQ\n\n## Q: Why?\n\nSo.\n\n## Q: How?\n\nA: Thus.\n"),
        ("faq.md", "# Our FAQ\n\n## Why?\n\nSo.\n\n## How?\n\nThus.\n"),
    ],
)
def test_ways_of_marking_questions(desk, name, text):
    desk.bring(text, name)
    assert [faq[:2] for faq in faqs(desk)] == [("Why?", "So."), ("How?", "Thus.")]
    assert len(desk.entries()) == 2


def test_a_longer_sheet_adds_only_its_new_questions_to_the_same_topic(desk):
    desk.bring("Q,A\nCan I move after shooting?,No.\n", "faq.csv")
    desk.bring("Q,A\nCan I move before shooting?,No.\nCan I move after shooting?,No.\n", "faq.csv")
    assert list(desk.entries()) == ["move-before-shooting", "move-after-shooting"]
    assert list(desk.files()) == ["game/faq.yaml", "game/game.yaml"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bare.txt", "Can I pass?\nYes.\n\nWho starts?\n\nYou do.\n"),
        ("counted.txt", "1. Can I pass?\nYes.\n\n2. Who starts?\nYou do.\n"),
        ("bold.md", "**Can I pass?**\nYes.\n\n**Who starts?**\nYou do.\n"),
        ("dashes.txt", "Q - Can I pass?\nA - Yes.\n\nQ – Who starts?\nA – You do.\n"),
        ("form.csv", "Your question,Our answer,Status\nCan I pass?,Yes.,Answered\nWho starts?,You do.,\n"),
    ],
)
def test_other_ways_of_setting_out_questions(desk, name, text):
    desk.bring(text, name)
    assert [each[:2] for each in faqs(desk)] == [("Can I pass?", "Yes."), ("Who starts?", "You do.")]
