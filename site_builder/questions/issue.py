"""Reads an answered issue: the JSON that `gh issue view` prints, or its text with an answer added."""

import datetime
import json
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from engine import Place, RuleproofError, limits, read_text, refusal
from site_builder.questions import emails

_SECTIONS = ("Entry", "Edition", "Question", "Mistake", "Example", "Answer", "Author", "Source")
_JUDGES_OWN = ("Answer", "Author", "Source")
_HEADING = re.compile(rf"#{{1,6}} *({'|'.join(_SECTIONS)}):? *", re.IGNORECASE)
_ANSWER = re.compile(r"\s*(?:>.*\n\s*)*[*_]{0,2}answer[*_]{0,2}:[*_]{0,2}\s*", re.IGNORECASE)
"""GitHub's "Quote reply" puts the question first."""
_UNANSWERED = re.compile(r"(`{3,}\w*\s*)?(_No response_)?(\s*`{3,})?")
"""A form's empty field. The one for YAML is fenced even then."""
_ADDRESS = re.compile(r"https?://\S*/games/([^/?#\s]+(?:/[^/?#\s]+)?)\S*")
_MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


class _Comment(BaseModel):
    author: dict[str, object] | None = None
    body: str
    association: str = Field(alias="authorAssociation")
    created: datetime.datetime = Field(alias="createdAt")
    url: str = ""

    @property
    def login(self) -> str:
        return str((self.author or {}).get("login", ""))


class _Saved(BaseModel):
    body: str
    comments: list[_Comment]
    url: str


@dataclass(frozen=True)
class Issue:
    file: str
    sections: Mapping[str, str]
    lines: Mapping[str, int]
    date: datetime.date

    def __getitem__(self, section: str) -> str:
        return self.sections.get(section, "")

    def refusal(self, section: str, message: str) -> RuleproofError:
        return refusal("issue", message, Place(self.file, self.lines.get(section, 1)))


def read_issue(path: Path, judge: str | None) -> Issue:
    text = read_text(path)
    if path.suffix.lower() == ".eml":
        text = emails.message_text(path)
    if text.lstrip().startswith("{"):
        issue = _from_github(text, str(path), judge)
    else:
        issue = _from_text(text, str(path), judge)
    for name, words in issue.sections.items():
        if len(words) > limits.PROSE_LENGTH:
            message = f"The {name} is over the limit of {limits.PROSE_LENGTH:,} characters. Shorten it."
            raise issue.refusal(name, message)
    if not issue["Entry"]:
        raise issue.refusal("Entry", "No entry is named. Add the line `### Entry`, and `game/id` below it.")
    if not issue["Answer"]:
        raise issue.refusal("Answer", "There is no answer. Add the line `### Answer`, and write it below.")
    return issue


def _from_text(text: str, file: str, judge: str | None) -> Issue:
    """In a reply, the form is among the quoted lines. Nothing there is the judge's."""
    sections, lines = _sections(text)
    asked, asked_lines = _sections(emails.quoted(text))
    if "Entry" in asked and "Entry" not in sections:
        sections = {name: words for name, words in asked.items() if name not in _JUDGES_OWN} | sections
        lines = asked_lines | lines
    return Issue(file, {"Author": judge or "", **sections}, lines, datetime.date.today())


def _from_github(text: str, file: str, judge: str | None) -> Issue:
    """Anyone can write the body or a comment, so the answer, its author and its source come from neither."""
    try:
        saved = _Saved.model_validate(json.loads(text))
    except (ValidationError, ValueError, RecursionError):
        message = "This is not a saved issue. Save it with `gh issue view NUMBER --json body,comments,url`."
        raise refusal("issue", message, Place(file)) from None
    answers = [
        (each, start.end())
        for each in saved.comments
        if (each.association in _MAINTAINERS or each.login == judge) and (start := _ANSWER.match(each.body))
    ]
    if not answers:
        message = "No maintainer has answered. Write the answer in a comment that starts with `Answer:`."
        raise refusal("issue", message, Place(file))
    last, start_at = answers[-1]
    judged = {"Answer": last.body[start_at:], "Author": last.login, "Source": last.url or saved.url}
    sections = _sections(saved.body)[0] | {name: _clean(words) for name, words in judged.items()}
    return Issue(file, sections, {}, last.created.date())


def _sections(text: str) -> tuple[dict[str, str], dict[str, int]]:
    """Each section's words, and its heading's line. A heading that comes again is part of the words."""
    found: dict[str, list[str]] = {}
    starts: dict[str, int] = {}
    current: list[str] = []
    for number, line in enumerate(text.replace("\r\n", "\n").split("\n"), 1):
        if (heading := _HEADING.fullmatch(line)) and (name := heading[1].capitalize()) not in found:
            found[name], starts[name] = (current := []), number
        else:
            current.append(line)
    words = {name: _clean("\n".join(lines)) for name, lines in found.items()}
    if address := _ADDRESS.fullmatch(words.get("Entry", "")):
        words["Entry"] = address[1].replace("~", ".").removesuffix(".")
    return {name: each for name, each in words.items() if not _UNANSWERED.fullmatch(each)}, starts


def _clean(words: str) -> str:
    """Mail programs indent with no-break spaces."""
    words = re.sub("(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), _UNPRINTABLE.sub("", words))
    return textwrap.dedent(emails.own_words(words)).strip()
