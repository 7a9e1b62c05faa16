"""A Word file as lines of HTML for the Markdown reader, or of plain text if it has no structure."""

import base64
import html
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from site_builder.importing.reading.drafts import Note
from site_builder.importing.reading.images import address_of
from site_builder.importing.reading.office_files import reading_office_file
from site_builder.importing.reading.printable import printable

_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        *(f"p[style-name='Heading {level}'] => h{min(level + 1, 6)}:fresh" for level in range(1, 10)),
        "p[style-name^='toc'] => nav:fresh",
        "comment-reference => sup",
    ]
)
_NOTE = re.compile(r'<li id="((?:foot|end)note-\d+)">(.*?) ?<a href="#\w+-ref-\d+">↑</a></p></li>')
_NOTE_MARK = re.compile(r'<sup><a href="#((?:foot|end)note-\d+)"[^<>]*>\[\d+\]</a></sup>')
_UNSEEN = {
    "contents list: the site makes its own": r"(?:<nav>.*?</nav>)+",
    "left out: comment": r'<dl><dt id="comment-.*</dl>',
    "left out: struck out": r"<s>.*?</s>",
}
_AUTOMATIC = (
    "Word numbers this automatically, and its number is not in the text. "
    "To keep such numbers, save the file as plain text"
)


@dataclass(frozen=True)
class WordText:
    text: str
    is_html: bool
    pictures: dict[str, bytes]


def read_word(path: Path, notes: list[Note]) -> WordText:
    import mammoth  # type: ignore[import-untyped]  # Late, since few imports need it.

    def note_numbers(paragraph: Any) -> Any:
        numbering, heads = paragraph.numbering, (paragraph.style_name or "").lower().startswith("heading")
        if numbering and numbering.is_ordered and (heads or int(numbering.level_index)):
            texts = mammoth.transforms.get_descendants_of_type(paragraph, mammoth.documents.Text)
            notes.append(Note(0, _AUTOMATIC, "".join(text.value for text in texts)[:80]))
        return paragraph

    with reading_office_file(path, "plain text"), path.open("rb") as file:
        result = mammoth.convert_to_html(
            file,
            style_map=_STYLES,
            include_embedded_style_map=False,
            transform_document=mammoth.transforms.paragraph(note_numbers),
        )
    lost = (each.message for each in result.messages if not re.match(r"Unrecognised \w+ style", each.message))
    notes += [Note(0, "not read from the Word file", message) for message in lost]
    pictures: dict[str, bytes] = {}

    def saved(image: re.Match[str]) -> str:
        data = base64.b64decode(image[2])
        pictures[name := address_of(Path(f"picture.{image[1]}"), data)] = data
        return f'src="{name}"'

    text = re.sub(r'src="data:image/(png|jpeg|gif|webp);base64,([^"]*)"', saved, result.value)
    text = re.sub(r'src="data:[^"]*"', 'src="drawing"', printable(text).replace("\n", " "))
    text = re.sub(r'<sup><a href="#comment-.*?</a></sup>', "", _with_footnotes(text))
    for reason, pattern in _UNSEEN.items():
        notes += [Note(0, reason, _plain(found).strip()) for found in re.findall(pattern, text)]
        text = re.sub(pattern, "", text)
    if re.search(r"<(?:h[2-6]|table|img|li|a href)\b", text):
        return WordText(re.sub(r"(?=<h\d>)(?<!<t[dh]>)", "\n\n", text), True, pictures)
    return WordText(_plain(text), False, pictures)


def _with_footnotes(text: str) -> str:
    """A footnote goes in brackets where it is cited, since the foot of the file is in another entry."""
    footnotes = {name: re.sub(r"</?p>", " ", words).strip() for name, words in _NOTE.findall(text)}
    rest = _NOTE.sub("", text).replace("<ol></ol>", "")
    return _NOTE_MARK.sub(lambda mark: f" ({footnotes[mark[1]]})" if mark[1] in footnotes else mark[0], rest)


def _plain(text: str) -> str:
    lines = re.sub(r"</(?:p|h\d|nav|dt)>", "\n\n", text).replace("<br />", "\n")
    return html.unescape(re.sub(r"<[^<>]*>", "", lines))
