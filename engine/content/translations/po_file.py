"""A PO file as a list of messages, read and written through Babel.

Babel passes over a lost quote or a second `msgstr` in silence, so each line is checked before it parses them.
Its own catalogue would merge duplicates and drop the headers and comments that it does not know.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine import limits
from engine.content.parsing.decoding import encoding_of, read_text
from engine.problems import NOWHERE, Place, refusal

_LINE = re.compile(
    r"(?P<obsolete>#~\s*)?(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\[[0-5]\])?)?\s*(?P<rest>.*)",
    re.DOTALL,
)
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"', re.DOTALL)
_NEXT = ("msgid", "msgctxt", "#", "")
_FOLLOWS = {
    "msgctxt": ("msgid",),
    "msgid": ("msgstr", "msgid_plural"),
    "msgid_plural": ("msgstr[0]",),
    "msgstr": _NEXT,
    **{f"msgstr[{form}]": (*_NEXT, f"msgstr[{form + 1}]") for form in range(6)},
}
_FAULTS = {
    r"<{7}|={7}|>{7}|\|{7}": "This is the mark of a merge conflict. Keep one side, and delete the marks.",
    r"(msg\w+\s*)?[“„«”']": 'Put the text between straight double quotes: `"…"`.',
    r'(msg\w+\s*)?".*".*"': 'A quote inside a text needs a backslash before it: `\\"`.',
    r"": 'Each line of a text must begin and end with `"`. It follows `msgctxt`, `msgid` or `msgstr`.',
}


@dataclass(frozen=True)
class PoMessage:
    """The header is the one with no `id`. `place` is that of its `msgstr`."""

    id: str
    string: str = ""
    context: str = ""
    plural: str = ""
    plural_strings: tuple[str, ...] = ()
    """The forms after `string`."""
    comments: tuple[str, ...] = ()
    """The translator's own."""
    notes: tuple[str, ...] = ()
    """Ours, to the translator."""
    file: str = ""
    flags: frozenset[str] = frozenset()
    previous: str = ""
    """The original that a fuzzy `string` was written for."""
    obsolete: bool = False
    place: Place = NOWHERE

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags

    @property
    def forms(self) -> tuple[str, ...]:
        return self.string, *self.plural_strings


class _Messages:
    """Stands in for Babel's catalogue, and keeps each message just as it was parsed."""

    num_plurals = 6

    def __init__(self) -> None:
        self.parsed: list[Any] = []
        self.obsolete = self

    def _key_for(self, *_: object) -> None:
        pass

    def __setitem__(self, _key: object, message: object) -> None:
        self.parsed.append(message)


def _encoding(data: bytes) -> str:
    """The header's, since code pages are hard to tell apart. A text editor may have left it untrue."""
    found, stated = encoding_of(data), re.search(rb'(?im)^"Content-Type:.*charset=(?!utf)([\w-]+)', data)
    if stated and not found.lower().startswith("utf"):
        with suppress(LookupError, UnicodeError):
            data.decode(stated[1].decode())
            return stated[1].decode()
    return found


def read_po(path: Path) -> list[PoMessage]:
    from babel.messages.pofile import PoFileParser

    lines = [line.strip() for line in read_text(path, _encoding).split("\n")]
    plain, catalogue = list(_checked(lines, str(path))), _Messages()
    if not (ends := [at for at, line in enumerate(plain) if line.startswith(("msgstr ", "msgstr[0]"))]):
        return []
    PoFileParser(catalogue, abort_invalid=True).parse(plain[: _last_line(plain)])  # type: ignore[arg-type]
    messages = []
    for each, start, end in zip(catalogue.parsed, [0, *ends], ends, strict=False):
        flags = (flag for line in plain[start:end] if line[:2] == "#," for flag in line[2:].split(","))
        ids, strings = (each.id, each.string) if each.pluralizable else ((each.id, ""), (each.string,))
        messages.append(
            PoMessage(
                ids[0],
                strings[0],
                each.context or "",
                ids[1],
                strings[1 : max((at for at, form in enumerate(strings, 1) if form), default=0)],
                tuple(each.user_comments),
                tuple(each.auto_comments),
                flags=frozenset(filter(None, map(str.strip, flags))),  # Babel adds guesses of its own.
                previous=_previous(lines[start:end]),
                obsolete=lines[end].startswith("#~"),
                place=Place(str(path), end + 1),
            )
        )
    return messages


def _last_line(lines: list[str]) -> int:
    return max(at for at, line in enumerate(lines, 1) if line[:1] not in ("", "#"))


def _checked(lines: list[str], file: str) -> Iterator[str]:
    """Each line as Babel reads it best, with no mark of what is obsolete."""
    last, last_at, count, in_text = "msgstr", 0, 0, False
    for at, line in enumerate([*lines, None], 1):
        if line == "" or (line and re.match(r"#~?\s*\||#:|#~$", line)):
            yield ""
            continue
        found = _LINE.fullmatch(line or "")
        assert found
        is_comment = bool(line and line[0] == "#" and not found["obsolete"])
        if line and not is_comment and not _STRING.fullmatch(found["rest"]):
            bare = line.removeprefix("#~").lstrip()
            fault = next(words for pattern, words in _FAULTS.items() if re.match(pattern, bare[:5000]))
            raise refusal("po-syntax", fault, Place(file, at))
        keyword = "#" if is_comment else found["keyword"] if line else ""
        if not (in_text if keyword is None else keyword in _FOLLOWS[last]):
            message = f"This message lacks its `{_FOLLOWS[last][0]}`. Add it, or delete the rest."
            raise refusal("po-syntax", message, Place(file, at if last.startswith("msgstr") else last_at))
        continues = keyword is None or (keyword in _FOLLOWS and keyword not in _NEXT) or last == "msgctxt"
        if continues and bool(found["obsolete"]) != lines[last_at - 1].startswith("#~"):
            raise refusal(
                "po-syntax", "Put `#~` before every line of this message, or none.", Place(file, at)
            )
        if keyword in _FOLLOWS:
            last, last_at, count = keyword, at, count + (keyword == "msgid")
        if count > limits.TRANSLATED_TEXTS:
            message = (
                f"This file is past the limit of {limits.TRANSLATED_TEXTS:,} texts. Delete those after `#~`."
            )
            raise refusal("limit", message, Place(file, at))
        in_text = not is_comment
        if line:
            yield re.sub(r"^#-", "# -", line) if is_comment else f"{keyword or ''} {found['rest']}".lstrip()


def _previous(lines: list[str]) -> str:
    from babel.messages.pofile import unescape

    earlier = "\n".join(line.partition("|")[2].strip() for line in lines if re.match(r"#~?\|", line))
    return "".join(map(unescape, _STRING.findall(re.split(r"(?m)^msgid\b", f"{earlier}\nmsgid")[1])))


def write_po(messages: Iterable[PoMessage]) -> str:
    return "\n".join("".join(f"{line}\n" for line in _written(each)) for each in messages)


def _written(message: PoMessage) -> Iterator[str]:
    from babel.messages.pofile import normalize

    yield from (f"# {each}".rstrip() for each in message.comments)
    yield from (f"#. {each}" for each in message.notes)
    if message.file:
        yield f"#: \u2068{message.file}\u2069" if " " in message.file else f"#: {message.file}"
    if message.flags:
        yield f"#, {', '.join(sorted(message.flags))}"
    prefix = "#~ " * message.obsolete
    forms = enumerate(message.forms)
    for mark, keyword, text in (
        ("#~| " if message.obsolete else "#| ", "msgid", message.previous or None),
        (prefix, "msgctxt", message.context or None),
        (prefix, "msgid", message.id),
        (prefix, "msgid_plural", message.plural or None),
        *((prefix, f"msgstr[{at}]" if message.plural else "msgstr", each) for at, each in forms),
    ):
        if text is not None:
            yield f"{mark}{keyword} {normalize(text, mark)}"
