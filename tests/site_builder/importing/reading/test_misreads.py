import datetime

import openpyxl
import pytest
from markdown_it import MarkdownIt

from site_builder.importing.reading.number_formats import format_date, format_number


def answers(desk):
    return {faq.question: faq.answer.strip() for faq in desk.entries(kind="faq").values()}


def paragraphs(text):
    html = MarkdownIt().render(text)
    return [line.removeprefix("<p>").removesuffix("</p>") for line in html.splitlines()]


def test_a_workbook_is_read_as_it_shows(desk):
    desk.bring("1.1 Walk.\n\n2.1 Run.\n\n2.10 Jump.\n")
    report = desk.bring(desk.samples / "misread" / "as-the-sheet-shows.xlsx")
    assert answers(desk) == {
        "Can I run?": "Yes.",
        "Can I jump?": "Merged topic.",
        **dict.fromkeys(("Can I charge twice?", "Can I charge after running?"), "No, only once."),
        "Can I shoot in melee?": "You may shoot.",
        "Where is the map?": "[See the map here](https://example.org/map)",
        "What is the chance?": "1/2",
        "What modifier?": "+1",
        **dict.fromkeys(("Which rule?", "Which rule too?", "Which rule three?"), "That one."),
        "How many dice?": "1-3",
        "Soft break?": "One\n\ntwo\n\nthree",
    }
    cited = [faq.rules for faq in desk.entries(kind="faq").values() if faq.answer == "That one."]
    assert cited == [(desk.numbered()["2.10"].id,)] * 3
    causes = {note.line: note.reason for note in report.notes if note.reason.startswith("left out")}
    for line, cause in {2: "is hidden", 6: "struck", 7: "hidden row", 9: "formula", 12: "error"}.items():
        assert cause in causes[line]


def test_hidden_columns_merged_questions_and_dates_shown_without_a_year(desk):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(["Question", "Answer", "Author", "Date"])
    sheet.append(["Why?", "So.", "private", datetime.date(2026, 3, 4)])
    sheet.append([None, "And so."])
    sheet.merge_cells("A2:A3")
    sheet["D2"].number_format = "d-mmm"
    sheet.column_dimensions["C"].hidden = True
    book.save(desk.root / "faq.xlsx")
    desk.bring(desk.root / "faq.xlsx")
    (faq,) = desk.entries().values()
    assert (faq.answer, faq.author, str(faq.date)) == ("So.\n\nAnd so.\n", None, "2026-03-04")


@pytest.mark.parametrize(
    ("value", "format_", "shown"),
    [
        (-1, "+0;-0", "-1"),
        (0, '+0;-0;"-"', "-"),
        (4, '0"+"', "4+"),
        (6, 'General\\"', '6"'),
        (1.5, "# ?/?", "1 1/2"),
        (0.125, "0%", "13%"),
        (2000, "#,##0", "2,000"),
        (7, "000", "007"),
        (-2.5, "General", "-2.5"),
        (100, "General", "100"),
        (3, "[Red]0.0#", "3.0"),
    ],
)
def test_number_formats(value, format_, shown):
    assert format_number(value, format_) == shown


def test_a_ratio_that_became_a_time_shows_as_typed():
    assert format_date(datetime.time(3, 1), "h:mm") == "3:01"


def test_signs_and_numbers_are_kept(desk):
    desk.bring(desk.samples / "misread" / "signs.txt")
    desk.bring(desk.samples / "misread" / "signs.csv")
    assert [paragraphs(desk.numbered()[number].text)[1:] for number in ("1.1", "1.2", "1.3")] == [
        ["+ 1 if aiming", "- 1 if moving", "- 2 if prone"],
        ["- 1 if moving", "- 2 if prone"],
        ["+ 1 if led", "- 1 if shaken"],
    ]
    assert list(map(paragraphs, answers(desk).values())) == [
        ["- 1 to hit"],
        ["+ 1 to hit"],
        ["1. miss", "3. graze", "6. kill"],
    ]


def test_a_decimal_comma_cites_one_rule_and_names_the_other_reading(desk):
    desk.bring(desk.samples / "misread" / "decimal-comma.txt")
    (note,) = desk.bring(desk.samples / "misread" / "decimal-comma.csv").notes
    assert [faq.rules for faq in desk.entries(kind="faq").values()] == [(desk.numbered()["2.1"].id,)]
    assert "rule 2.1" in note.reason and "2, 1" in note.reason


@pytest.mark.parametrize(("separator", "name"), [("\t", "faq.tsv"), (",", "faq.csv")])
def test_a_stray_quotation_mark_does_not_swallow_a_row(desk, separator, name):
    text = (desk.samples / "misread" / "stray-quote.tsv").read_text().replace("\t", separator)
    problem = desk.refused(text, name)
    assert (problem.code, problem.place.line) == ("import-quote", 2)
    desk.bring('Q,A\nWhy?,"So.\nIf not, move 3"""\n', "faq.csv")
    assert answers(desk) == {"Why?": 'So.\n\nIf not, move 3"'}


def test_a_central_european_sheet(desk):
    desk.bring(desk.samples / "misread" / "windows-1250.csv")
    assert answers(desk) == {"Czy mogę strzelać?": "Tak, łucznik może."}


def test_topics_differ_by_more_than_case_and_a_last_cell_keeps_its_commas(desk):
    desk.bring("Topic,Q,A\nCards,Cost?,2,000\nCARDS,Why?,Yes, so.\n", "faq.csv")
    desk.bring("Topic,Q,A\ncards,How?,So.\n", "faq.csv")
    assert answers(desk) == {"Cost?": "2,000", "Why?": "Yes, so.", "How?": "So."}
    assert list(desk.files()) == ["game/faq-cards.yaml", "game/game.yaml"]
