"""What wikis and site generators add to Markdown, in the plain kind: footnotes, call-outs and the like."""

import re
from collections import Counter
from collections.abc import Iterator

from engine import markup
from site_builder.importing.reading.drafts import Line, Note
from site_builder.importing.reading.markdown_words import CODE
from site_builder.importing.reading.numbering import Start, start_of

_FOOTNOTE = re.compile(r"\[\^([^\s\[\]]{1,50})\]: +(?=\S)")
_CITED = re.compile(rf"{CODE}|\[\^(?P<label>[^\s\[\]]{{1,50}})\](?!:)")
_MOST_CITED = 5
_CALL_OUT = re.compile(r"(!!!|\?\?\?\+?|:::) ?(\w+)(?: +\"?([^\"]{1,200}?)\"?)?")
_ALERT = re.compile(r"> ?\[!([A-Za-z]+)\]")
_CONTENTS = re.compile(r"(?i)\[toc\]|\[\[_?toc_?\]\]")
_ITEM = re.compile(r" *[-*+] +(?=(?:\*\*)?\d+\.\d)")


def plainer(lines: list[Line], notes: list[Note]) -> list[Line]:
    text = "\n".join(line.text for line in lines)
    fences = (
        [each.map for each in markup.block_parser().parse(text) if each.type == "fence"]
        if re.search("```|~~~", text)
        else []
    )
    fenced = {at for span in filter(None, fences) for at in range(*span)}
    marked = [line._replace(verbatim=at in fenced) for at, line in enumerate(lines)]
    return [line._replace(verbatim=False) for line in _unboxed(_with_footnotes(marked), notes)]


def _with_footnotes(lines: list[Line]) -> list[Line]:
    """A footnote goes in brackets where it is cited, since the foot of the file is in another entry."""
    cited = Counter(
        found["label"] for line in lines if not line.verbatim for found in _CITED.finditer(line.text)
    )
    footnotes: dict[str, list[str]] = {}
    kept: list[Line] = []
    current = None
    for line in lines:
        found = None if line.verbatim else _FOOTNOTE.match(line.text)
        if (
            found
            and 0 < cited[found[1]] <= _MOST_CITED
            and found[1] not in footnotes
            and not _CITED.search(line.text)
        ):
            current = footnotes[found[1]] = [line.text[found.end() :].strip()]
        elif current and line.text[:1].isspace() and line.text.strip() and not _CITED.search(line.text):
            current.append(line.text.strip())
        else:
            current = None
            kept.append(line)

    def inline(found: re.Match[str]) -> str:
        words = footnotes.get(found["label"])
        return f" ({' '.join(words)})" if words else found[0]

    return [line if line.verbatim else line._replace(text=_CITED.sub(inline, line.text)) for line in kept]


def _unboxed(lines: list[Line], notes: list[Note]) -> Iterator[Line]:
    """Takes call-outs out of their boxes, and a heading's numbered rules out of their list."""
    indent, is_boxed = 0, False
    heading: Start | None = None
    for line in lines:
        text, blank = line.text.rstrip(), Line(line.at, "")
        item = None if line.verbatim else _ITEM.match(text)
        start = item and start_of(text[item.end() :].replace("**", ""))
        if item and start and heading and heading.holds(start):
            indent = item.end()
            yield from (blank, Line(line.at, text[indent:]))
        elif indent and text[:1] in ("", " ", "\t"):
            yield line._replace(text=re.sub(rf"^(?:\t| {{1,{indent}}})", "", line.text))
        elif line.verbatim:
            indent = 0
            yield line
        elif box := _CALL_OUT.fullmatch(text):
            is_boxed, indent = box[1] == ":::", 4 * (box[1] != ":::")
            title = box[2].capitalize() + (f": {box[3]}" if box[3] else "")
            yield from (blank, Line(line.at, f"**{title}**"), blank)
        elif is_boxed and text == ":::":
            is_boxed = False
            yield blank
        elif _CONTENTS.fullmatch(text):
            notes.append(Note(line.at, "contents list: the site makes its own", text))
        else:
            indent = 0
            heading = start_of(text.lstrip("# ")) if text.startswith("#") else heading
            alert = _ALERT.fullmatch(text)
            yield Line(line.at, f"> **{alert[1].capitalize()}:**") if alert else line
