"""Markdown that means the same once it is cut up into entries and shown by the site.

HTML becomes Markdown, and `[words][label]` carries its own address.
"""

import re
from typing import Any

from markdown_it import MarkdownIt

from site_builder.importing.reading.drafts import Line, Note, words_of
from site_builder.importing.reading.html_tags import KNOWN, address, from_html
from site_builder.importing.reading.markdown_words import CODE

ANCHOR = re.compile(r"<a name=\"([^\"<>]*)\">")
"""How a place that links may point to is left in the text, for the section that comes to hold it."""

_WITH_HTML = MarkdownIt("js-default", {"html": True}).disable("inline")
_NAMED = re.compile(r"(?i)<(?:a|h\d|div|span|section|p)\s[^<>]{0,200}?\b(?:id|name)=[\"']?([^\"'<>\s]+)")
_INLINE = re.compile(
    rf"{CODE}|\\.|<!--(?P<comment>.{{0,2000}}?)-->"
    r"|(?P<pair><(?P<paired>a|b|i|em|strong)\b[^<>]{0,500}>[^<>]{0,500}</(?P=paired)>)"
    r"|</?(?P<tag>[a-z][a-z0-9]*)(?:\s[^<>]{0,500})?/?>"
    r"|\[(?P<words>[^\[\]]{1,300})\](?:\[(?P<label>[^\[\]]{0,100})\])?(?!\()"
)


def portable(lines: list[Line], notes: list[Note]) -> list[Line]:
    found: dict[str, Any] = {}
    tokens = _WITH_HTML.parse("\n".join(line.text for line in lines), found)
    references = {label: each for label, each in found.get("references", {}).items() if label[0] != "^"}
    spans = [(token.type, token.level, token.map[0], token.map[1]) for token in tokens if token.map]
    code = {i for kind, _, start, end in spans if kind in ("fence", "code_block") for i in range(start, end)}
    html = {start: end for kind, level, start, end in spans if kind == "html_block" and level == 0}
    definitions = {each["map"][0]: each["map"][1] for each in references.values()}
    inline = _Inline({label: each["href"] for label, each in references.items()}, notes)
    result: list[Line] = []
    index = 0
    while index < len(lines):
        line, end = lines[index], index + 1
        if index in html:
            end = _end_of_tables(lines, index, html[index])
            result += _converted(lines[index:end], notes)
        elif index in definitions:
            end = definitions[index]
        elif index in code:
            result.append(Line(line.at, line.text.rstrip(), verbatim=True))
        else:
            result.append(inline.rewrite(line))
            # An anchor on a line of its own is no part of the paragraph below it.
            result += [Line(line.at, "")] if ANCHOR.fullmatch(result[-1].text) else []
        index = end
    for label, each in references.items():
        if label not in inline.used or each["title"]:
            written = lines[each["map"][0] : each["map"][1]]
            notes.append(Note(written[0].at, "link definition", words_of(written)))
    return result


def _end_of_tables(lines: list[Line], start: int, end: int) -> int:
    """To Markdown a blank line ends a block of HTML, but people leave them between rows."""
    depth = 0
    for index in range(start, len(lines)):
        text = lines[index].text.lower()
        if index >= end and (depth <= 0 or text.startswith("#")):
            return index
        depth += text.count("<table") - text.count("</table")
    return len(lines)


def _anchors(html: str) -> str:
    return "".join(f'<a name="{name}">' for name in _NAMED.findall(html))


def _converted(lines: list[Line], notes: list[Note]) -> list[Line]:
    html, at = "\n".join(line.text for line in lines), lines[0].at
    text, unseen = from_html(html)
    if unseen:
        notes.append(Note(at, "HTML that readers do not see", unseen))
    return [Line(at, each) for each in f"{_anchors(html)}\n\n{text}\n".split("\n")]


class _Inline:
    def __init__(self, addresses: dict[str, str], notes: list[Note]) -> None:
        self.addresses = addresses
        self.notes = notes
        self.used: set[str] = set()

    def rewrite(self, line: Line) -> Line:
        # A footnote's text would otherwise be read as a link definition, and not shown.
        text = re.sub(r"^\[\^", r"\\[^", line.text if line.text.endswith("  ") else line.text.rstrip())
        return line._replace(text=_INLINE.sub(lambda found: self._replace(found, line), text))

    def _replace(self, found: re.Match[str], line: Line) -> str:
        if found["comment"] is not None:
            self.notes.append(Note(line.at, "HTML that readers do not see", found["comment"].strip()))
            return ""
        if found["pair"] or found["tag"] in KNOWN:
            words = " ".join(from_html(found[0])[0].split())
            return _anchors(found[0]) + (words or " " * (found["tag"] in ("br", "p", "li", "td", "th")))
        label = " ".join((found["label"] or found["words"] or "").split()).upper()
        if label in self.addresses:
            self.used.add(label)
            return f"[{found['words']}]({address(self.addresses[label])})"
        return found[0]
