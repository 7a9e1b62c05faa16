"""Questions and answers written as "Q: ... A: ...", wherever they stand in a text."""

import re
from dataclasses import dataclass, field

from site_builder.importing.reading.drafts import Line


def _label(words: str) -> str:
    return rf"[\s>]{{0,40}}(?:[-*•] |\d{{1,4}}[.)] {{1,4}})?[*_]{{0,2}}(?:{words})(?:[*_]{{1,2}}(?=\s|$))?\s*"


_STOP = r"[*_]{0,2} ?[:：]|[.)](?=[\s*])| [-–—](?=\s)"
_QUESTION = re.compile(_label(rf"(?i:q|question) ?\d{{0,4}}(?:{_STOP})"))
_ANSWER = re.compile(_label(rf"(?i:a|ans|answer) ?\d{{0,4}}(?:{_STOP})"))
_ANSWER_IN_LINE = re.compile(r"(?<=\s)[*_]{0,2}(?:A|Answer)[*_]{0,2}:[*_]{0,2}\s+")
_CITES = re.compile(_label(r"(?i:rules?|refs?|references?|see)[*_]{0,2}:"))
_UNLABELLED = re.compile(r"((?:[-*•]|\d{1,4}[.)]) +)?(?!\d+\.\d|[#>|])(\S.{3,500}\?[*_]{0,2}) *")


@dataclass
class QuestionAndAnswer:
    question: list[Line]
    answer: list[Line] = field(default_factory=list)
    cites: str = ""
    written: list[Line] = field(default_factory=list)


def is_question(text: str) -> bool:
    found = _QUESTION.match(text)
    return found is not None and not found[0].lstrip().startswith(("q.", "q)"))


def is_answer(text: str) -> bool:
    return _ANSWER.match(text) is not None


def _paragraph_starts(lines: list[Line]) -> list[int]:
    return [
        at for at, line in enumerate(lines) if line.text.strip() and not (at and lines[at - 1].text.strip())
    ]


def _unlabelled(lines: list[Line]) -> dict[int, re.Match[str]]:
    """The questions that open paragraphs, unless the text marks its questions with "Q:"."""
    if any(is_question(line.text) for line in lines):
        return {}
    starts = (at for at in _paragraph_starts(lines) if not lines[at].verbatim)
    return {at: found for at in starts if (found := _UNLABELLED.fullmatch(lines[at].text))}


def is_all_questions(lines: list[Line]) -> bool:
    """Whether a text with no "Q:" is a list of questions all the same."""
    asked = len(_unlabelled(lines))
    return asked > 1 and 3 * asked > len(_paragraph_starts(lines))


def labelled(lines: list[Line]) -> list[Line]:
    """The lines of what is known to be a FAQ, with "Q:" before each question that lacks it."""
    asked, result = _unlabelled(lines), list[Line]()
    for at, line in enumerate(lines):
        result += [Line(line.at, f"Q: {asked[at][2]}"), Line(line.at, "")] if at in asked else [line]
    return result


def exchanges(lines: list[Line]) -> tuple[list[Line], list[QuestionAndAnswer]]:
    """The lines before the first question, and each question with what follows it."""
    opening: list[Line] = []
    found: list[QuestionAndAnswer] = []
    for line in lines:
        if not line.verbatim and is_question(line.text):
            found.append(QuestionAndAnswer([]))
        if found:
            _take(found[-1], line)
        else:
            opening.append(line)
    return opening, found


def _take(exchange: QuestionAndAnswer, line: Line) -> None:
    exchange.written.append(line)
    text = line.text
    if exchange.answer:
        if not line.verbatim and (cites := _CITES.match(text)):
            exchange.cites += text[cites.end() :] + "\n"
        else:
            quoted = exchange.written[0].text.lstrip().startswith(">")
            exchange.answer.append(line._replace(text=text.removeprefix(">")) if quoted else line)
    elif exchange.question and (label := _ANSWER.match(text)):
        exchange.answer.append(line._replace(text=text[label.end() :]))
    elif text.strip() and _is_asked(exchange.question):
        exchange.answer.append(line)
    else:
        asked, *answered = _ANSWER_IN_LINE.split(text if exchange.question else _QUESTION.sub("", text, 1), 1)
        exchange.question.append(line._replace(text=asked))
        exchange.answer += [line._replace(text=each) for each in answered]


def _is_asked(question: list[Line]) -> bool:
    """Whether a blank line has closed the question, so that what follows answers it, labelled or not."""
    last = next((line.text for line in reversed(question) if line.text.strip()), "")
    return last.rstrip("* ").endswith("?") and not question[-1].text.strip()
