"""A spreadsheet of questions as drafts."""

import datetime
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import get_args

from engine import Place, Problem, RuleproofError, dates, entries, refusal, suggestion
from site_builder.importing.matching.id_generation import slug
from site_builder.importing.reading.columns import header_of
from site_builder.importing.reading.drafts import Document, Draft, Note
from site_builder.importing.reading.outline import faq_page
from site_builder.importing.reading.prose import cell_prose
from site_builder.importing.reading.sheets import Row, Sheet, delimited, separators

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
                return self.sheets([Sheet("", self._rejoined(rows, separator))])
        raise self._no_header(opening[0] if opening else "")

    def sheets(self, sheets: Sequence[Sheet]) -> Document:
        document = Document()
        headers = [header_of(sheet.rows, self.columns) for sheet in sheets]
        if not any(headers):
            raise self._no_header(next((", ".join(row.cells) for sheet in sheets for row in sheet.rows), ""))
        for sheet, header in zip(sheets, headers, strict=True):
            first = header[0] if header else len(sheet.rows)
            reason = "above the header" if header else f"in sheet {sheet.name}, which has no questions"
            document.notes += [Note(row.line, reason, _words(row.cells)) for row in sheet.rows[:first]]
            if header:
                topic = sheet.name if sum(map(bool, headers)) > 1 else ""
                self._rows(sheet.rows[first], sheet.rows[first + 1 :], header[1], topic, document)
        return document

    def _rejoined(self, rows: list[Row], separator: str) -> list[Row]:
        """An answer typed last in its row, with a comma and no quotes, runs past the header's end."""
        header = header_of(rows, self.columns)
        if header is None or (last := header[1]["answer"]) != len(rows[header[0]].cells) - 1:
            return rows
        return [
            Row(line, [*cells[:last], f"{separator} ".join(filter(None, cells[last:]))])
            for line, cells in rows
        ]

    def _no_header(self, first: str) -> RuleproofError:
        wanted = "".join(f", and one headed `{own}`" for own in self.columns.values() if own)
        message = (
            f"No row heads a question column and an answer column{wanted}. The first row is `{first[:200]}`. "
            "Head them Question and Answer, or name them: --column question=Asked --column answer=Said."
        )
        return refusal("import-columns", message, Place(self.file))

    def _rows(self, header: Row, rows: list[Row], places: dict[str, int], topic: str, into: Document) -> None:
        records = [
            {name: row.cells[at] for name, at in places.items() if at < len(row.cells)} for row in rows
        ]
        day_first = (
            self.day_first if self.day_first is not None else _order([r.get("date", "") for r in records])
        )
        if unused := _words([cell for at, cell in enumerate(header.cells) if at not in places.values()]):
            into.notes.append(Note(header.line, "columns that are not imported (see --column)", unused))
        problems: list[Problem] = []
        answered = 0
        for row, record in zip(rows, records, strict=True):
            question, answer = " ".join(record.get("question", "").split()), record.get("answer", "")
            if row.cells == header.cells:
                continue
            if answer and answered and len(_words(row.cells)) == len(answer):
                last = into.drafts[-1]
                into.drafts[-1] = replace(last, text=f"{last.text}\n\n{cell_prose(answer)}")
                into.notes.append(Note(row.line, f"no question: added to the answer on line {last.line}"))
                answered = (answered + 1) % 100
                continue
            answered = int(bool(question and answer))
            if not answered:
                reason = "question with no answer" if question else "row with no question"
                into.notes.append(Note(row.line, reason, _words(row.cells)))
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
            cell_prose(record["answer"]),
            id=slug(record.get("id", "")) or None,
            cites=record.get("rules", ""),
            status=_status(record["status"], place) if record.get("status") else None,
            source=" ".join(record.get("source", "").split()) or None,
            date=_date(_in_full(record["date"]), day_first, place) if record.get("date") else None,
        )


def _words(cells: list[str]) -> str:
    return " | ".join(filter(None, cells))


def _unread(header: Row, row: Row, places: dict[str, int]) -> list[Note]:
    """Cells in columns that a FAQ has no field for. One past the last is usually a stray separator's."""
    names = dict(enumerate(header.cells))
    return [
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
    try:
        return dates.parse_date(written, day_first)
    except RuleproofError as error:
        problem = error.problems[0]
    advice = "To leave the column out, add --column date="
    with suppress(RuleproofError):
        dates.parse_date(written, True)
        advice = "Or say how this file writes dates: --dates day-first or --dates month-first."
    raise RuleproofError(replace(problem, message=f"{problem.message} {advice}", place=place))
