"""A spreadsheet of questions as drafts."""

import datetime
import re
import textwrap
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from typing import get_args

from engine import Place, Problem, RuleproofError, dates, entries, refusal, suggestion
from site_builder.importing.matching.id_generation import slug
from site_builder.importing.reading.columns import header_of
from site_builder.importing.reading.drafts import Document, Draft, Note
from site_builder.importing.reading.html_tags import address
from site_builder.importing.reading.outline import faq_page
from site_builder.importing.reading.prose import cell_prose
from site_builder.importing.reading.sheets import Cell, Row, Sheet, delimited, separators, words_in

_DAY_ZERO = datetime.date(1899, 12, 30)
_STATUSES: dict[str, str | None] = {
    **dict.fromkeys(("answered", "resolved", "closed")),
    **{status: status for status in get_args(entries.Status)},
    **dict.fromkeys(("house-rule", "unofficial"), "house"),
    **dict.fromkeys(("unanswered", "pending", "unresolved"), "open"),
    **dict.fromkeys(("judge", "judge-ruling", "official-ruling"), "ruling"),
}


@dataclass(frozen=True)
class SheetReader:
    file: str
    columns: Mapping[str, str]
    day_first: bool | None

    def delimited(self, text: str) -> Document:
        """The separator is the one that gives a header, which is surer than counting commas."""
        opening = [line for line in text.split("\n", 1000)[:1000] if line.strip(',;\t| "')]
        for separator in separators(text):
            rough = [Row(0, line[:5000].split(separator)) for line in opening]
            if header_of(rough, self.columns):
                rows = list(delimited(text, separator, self.file))
                return self.sheets([Sheet("", self._rejoined(rows, separator, text))], [])
        raise self._no_header(opening[0] if opening else "")

    def sheets(self, sheets: Sequence[Sheet], notes: list[Note]) -> Document:
        document = Document(notes=notes)
        headers = [header_of(sheet.rows, self.columns) for sheet in sheets]
        if not any(headers):
            raise self._no_header(next((", ".join(row.cells) for sheet in sheets for row in sheet.rows), ""))
        for sheet, header in zip(sheets, headers, strict=True):
            first = header[0] if header else len(sheet.rows)
            reason = "above the header" if header else f"in sheet {sheet.name}, which has no questions"
            document.notes += [Note(row.line, reason, words_in(row.cells)) for row in sheet.rows[:first]]
            if header:
                topic = sheet.name if sum(map(bool, headers)) > 1 else ""
                self._rows(sheet.rows[first], sheet.rows[first + 1 :], header[1], topic, document)
        return document

    def _rejoined(self, rows: list[Row], separator: str, text: str) -> list[Row]:
        """An answer typed last in its row, with a comma and no quotes, runs past the header's end."""
        header = header_of(rows, self.columns)
        if header is None or (last := header[1]["answer"]) != len(rows[header[0]].cells) - 1:
            return rows
        lines = text.split("\n")

        def rest(row: Row) -> str:
            typed = lines[row.line - 1].split(separator, last)[-1]
            if [each.strip() for each in typed.split(separator)] == row.cells[last:]:
                return typed.strip().rstrip(f"{separator} ")
            return f"{separator} ".join(filter(None, row.cells[last:]))

        return [
            Row(row.line, [*row.cells[:last], rest(row)]) if row.cells[last + 1 :] else row for row in rows
        ]

    def _no_header(self, first: str) -> RuleproofError:
        wanted = "".join(f", and one headed `{own}`" for own in self.columns.values() if own)
        message = (
            f"No row heads a question column and an answer column{wanted}. The first row is `{first[:200]}`. "
            "Head them Question and Answer, or name them: --column question=Asked --column answer=Said. "
            "If the rows are cards, add --cards KIND."
        )
        return refusal("import-columns", message, Place(self.file))

    def _rows(self, header: Row, rows: list[Row], places: dict[str, int], topic: str, into: Document) -> None:
        rows = _unmerged(rows, places.get("question", places["answer"]))
        records = [
            {name: row.cells[at] for name, at in places.items() if at < len(row.cells)} for row in rows
        ]
        day_first = (
            self.day_first if self.day_first is not None else _order([r.get("date", "") for r in records])
        )
        if unused := words_in([cell for at, cell in enumerate(header.cells) if at not in places.values()]):
            into.notes.append(Note(header.line, "columns that are not imported (see --column)", unused))
        problems: list[Problem] = []
        answered = 0
        for row, record in zip(rows, records, strict=True):
            question, answer = " ".join(record.get("question", "").split()), record.get("answer", "")
            if "question" not in places and record.get("card") and answer:
                opening = textwrap.shorten(answer, 80, placeholder="…")
                question = f"{' '.join(record['card'].split())}: {opening}"
            if row.cells == header.cells:
                continue
            if answer and answered and len(words_in(row.cells)) == len(answer):
                last = into.drafts[-1]
                into.drafts[-1] = replace(last, text=f"{last.text}\n\n{_answer(answer)}")
                into.notes.append(Note(row.line, f"no question: added to the answer on line {last.line}"))
                answered = (answered + 1) % 100
                continue
            answered = int(bool(question and answer))
            if not answered:
                reason = "question with no answer" if question else "row with no question"
                into.notes.append(Note(row.line, reason, words_in(row.cells)))
                continue
            try:
                into.drafts.append(self._draft(row.line, question, record, topic, day_first))
            except RuleproofError as error:
                problems += error.problems
                answered = 0
            into.notes += _unread(header, row, places)
        if problems:
            raise RuleproofError(*problems[:100])

    def _draft(
        self, line: int, question: str, record: dict[str, str], topic: str, day_first: bool | None
    ) -> Draft:
        topic = " ".join(record.get("topic", "").split()) or topic
        place = Place(self.file, line)
        return Draft(
            "faq",
            line,
            faq_page(topic),
            question,
            _answer(record["answer"]),
            id=slug(record.get("id", "")) or None,
            cites=record.get("rules", ""),
            status=_status(record["status"], place) if record.get("status") else None,
            source=" ".join(record.get("source", "").split()) or None,
            date=_date(record["date"], day_first, place) if record.get("date") else None,
            author=" ".join(record.get("author", "").split()) or None,
            cards=record.get("card", ""),
        )


def _unmerged(rows: list[Row], question: int) -> list[Row]:
    """A question that is merged over several rows is asked once."""
    result = rows[:1]
    for above, row in pairwise(rows):
        shared = [
            isinstance(cell, Cell) and cell is over for cell, over in zip_longest(row.cells, above.cells)
        ]
        again = any(shared[question : question + 1])
        cells = ["" if again and shared[at] else cell for at, cell in enumerate(row.cells)]
        result += [Row(row.line, cells)] if any(cells) else []
    return result


def _answer(cell: str) -> str:
    text = cell_prose(cell)
    if not (isinstance(cell, Cell) and cell.link):
        return text
    return (
        f"{text}\n\n<{address(cell.link)}>"
        if "\n" in text or len(text) > 200
        else f"[{text}]({address(cell.link)})"
    )


def _unread(header: Row, row: Row, places: dict[str, int]) -> list[Note]:
    """Cells in columns that a FAQ has no field for. One past the last is usually a stray separator's."""
    names = dict(enumerate(header.cells))
    links = [
        Note(row.line, "a link that is not on an answer", f"{cell}: {cell.link}")
        for at, cell in enumerate(row.cells)
        if isinstance(cell, Cell) and cell.link not in (None, cell) and at != places["answer"]
    ]
    return links + [
        Note(
            row.line,
            f"in the column {names[at]}" if names.get(at) else "cell under no heading",
            cell,
        )
        for at, cell in enumerate(row.cells)
        if cell and at not in places.values()
    ]


def _status(written: str, place: Place) -> str | None:
    if slug(written) in _STATUSES:
        return _STATUSES[slug(written)]
    message = f"`{written[:100]}` is not a status.{suggestion(written.lower(), get_args(entries.Status))}"
    raise refusal("import-status", f"{message} To leave the column out, add --column status=", place)


def _in_full(date: str) -> str:
    """Spreadsheets save 25/03/26 and 25-Mar-26, always with the year last, or their own count of days."""
    if re.fullmatch(r"[3-6][0-9]{4}(\.[0-9]+)?", date):
        return str(_DAY_ZERO + datetime.timedelta(int(date[:5])))
    short = re.fullmatch(r"(\d\d?[/.]\d\d?[/.]|\d\d?[- ][A-Za-z]{3,9}[- ])(\d\d)", date)
    return f"{short[1]}{19 if int(short[2]) > 69 else 20}{short[2]}" if short else date


def _order(column: list[str]) -> bool | None:
    """One column has one habit, so 25/03/2026 shows how to read 03/04/2026."""
    habits = set()
    for text in map(_in_full, set(column)):
        with suppress(RuleproofError):
            if numbers := re.match(r"(\d\d?)[-/. ]+(\d\d?)\b", text):
                day = dates.parse_date(text).day
                habits |= {day == int(numbers[1])} if day > 12 else set()
    return habits.pop() if len(habits) == 1 else None


def _date(written: str, day_first: bool | None, place: Place) -> datetime.date:
    if isinstance(written, Cell) and written.date:
        return written.date
    written = _in_full(written)
    try:
        return dates.parse_date(written, day_first)
    except RuleproofError as error:
        problem = error.problems[0]
    advice = "To leave the column out, add --column date="
    with suppress(RuleproofError):
        dates.parse_date(written, True)
        advice = "Or say how this file writes dates: --dates day-first or --dates month-first."
    raise RuleproofError(replace(problem, message=f"{problem.message} {advice}", place=place))
