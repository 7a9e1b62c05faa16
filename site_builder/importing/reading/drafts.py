"""What a reader makes of a file, before anything has an id."""

import datetime
import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["term", "rule", "faq", "card"]


class Line(NamedTuple):
    """A line of the source. No structure is looked for in a `verbatim` one."""

    at: int
    text: str
    verbatim: bool = False


@dataclass(frozen=True)
class Note:
    """Something for the editor to look at. `text` holds any words that went nowhere else."""

    line: int
    reason: str
    text: str = ""
    file: str = ""


@dataclass(eq=False)
class Section:
    """A heading or numbered paragraph, with its own lines and the sections below it."""

    line: int
    number: str | None = None
    title: str | None = None
    anchors: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)


@dataclass(frozen=True)
class Page:
    """The topic file that a draft would like to be in. `path` has no ending."""

    path: str
    title: str

    @property
    def number(self) -> str:
        """What puts a chapter in its place. A topic of questions has none."""
        return "".join(re.findall(r"^[0-9]+(?=-)", self.path))

    def numbered(self, number: str) -> "Page":
        return Page(number + self.path.removeprefix(self.number), self.title)


@dataclass(frozen=True, eq=False)
class Draft:
    """An entry to be. A FAQ's `title` is its question and its `text` the answer; `text` is Markdown."""

    kind: Kind
    line: int
    page: Page
    title: str | None
    text: str
    number: str | None = None
    parent: "Draft | None" = None
    anchors: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    id: str | None = None
    """The id that the source asks for."""
    cites: str = ""
    """The rules that a FAQ rests on, as the source lists them."""
    status: str | None = None
    source: str | None = None
    date: datetime.date | None = None
    author: str | None = None
    cards: str = ""
    """The cards that a FAQ is about, as the source lists them."""
    file: str = ""


@dataclass
class Document:
    title: str | None = None
    drafts: list[Draft] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    """Those that were inside the file, by the address that the text gives."""


def words_of(lines: list[Line]) -> str:
    """The lines as they were written, for a note."""
    return "\n".join(line.text.strip() for line in lines if line.text.strip())
