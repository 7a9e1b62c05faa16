"""The HTML that Markdown files hold, as Markdown. The site shows any other tag as text."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import quote

from engine import limits, markup
from site_builder.importing.reading.prose import table

_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*", "del": "~~", "s": "~~"}
_HEADINGS = {f"h{level}": "#" * level for level in range(1, 7)}
_BLOCKS = {"p", "div", "section", "center", "details", "summary", "blockquote", "figure", "figcaption"}
_BLOCKS |= {"ul", "ol", "dl", "dd", "hr", "pre", "aside", "caption"}
_VOID = {"br", "hr", "img", "col"}
_PLAIN = {"a", "span", "u", "sup", "sub", "small", "font", "kbd", "code", "mark", "abbr", "li", "dt"}
_TABLE = {"table", "thead", "tbody", "tfoot", "tr", "td", "th", "colgroup"}
_UNSEEN = {"script", "style"}
KNOWN = frozenset({*_EMPHASIS, *_HEADINGS, *_BLOCKS, *_VOID, *_PLAIN, *_TABLE})
_WIDEST_SPAN = 30
_ITEM, _INDENT = "\x01", "\x02"
"""Marks that keep a list's lines and margins while the white space around them is tidied."""


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["_Element | str"] = field(default_factory=list)

    def span(self, name: str) -> int:
        written = self.attributes.get(name, "")
        return min(max(int(written), 1), _WIDEST_SPAN) if re.fullmatch(r"[0-9]{1,4}", written) else 1


class _Tree(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("")]
        self.unseen: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in KNOWN | _UNSEEN or len(self.open) > limits.NESTING:
            self.handle_data(self.get_starttag_text() or "")
            return
        left_open = {"td": "td th", "th": "td th", "tr": "td th tr", "li": "li", "p": "p"}.get(tag, "")
        while self.open[-1].tag in left_open.split():
            self.open.pop()
        element = _Element(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag not in KNOWN | _UNSEEN:
            self.handle_data(f"</{tag}>")
        elif any(element.tag == tag for element in self.open):
            while self.open.pop().tag != tag:
                pass

    def handle_data(self, data: str) -> None:
        (self.unseen if self.open[-1].tag in _UNSEEN else self.open[-1].children).append(data)

    def handle_comment(self, data: str) -> None:
        self.unseen.append(data)

    def handle_decl(self, decl: str) -> None:
        self.unseen.append(decl)

    handle_pi = unknown_decl = handle_comment


def from_html(html: str) -> tuple[str, str]:
    """The Markdown, and the words that a browser would not show: comments, scripts and styles."""
    tree = _Tree()
    # A tag that is never closed would take the words after it for attributes.
    tree.feed(re.sub(r"<(?=!\[|/?\w[^<>]*(?:<|\Z))", "&lt;", html))
    tree.close()
    lines = (
        line.strip().replace(_ITEM, "").replace(_INDENT, " ") for line in _markdown(tree.open[0]).split("\n")
    )
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip(), " ".join(tree.unseen).strip()


def address(url: str) -> str:
    """An address as a Markdown link can hold it."""
    return quote(url, safe="/#:?&=%@+,;~", errors="replace")


def _markdown(node: _Element | str, *, in_cell: bool = False) -> str:
    if isinstance(node, str):
        words = markup.escape(" ".join(node.split()))
        return " " * node[:1].isspace() + words + " " * node[-1:].isspace()
    if node.tag == "table" and not in_cell:
        return _table(node)
    parts = [_markdown(child, in_cell=in_cell) for child in node.children]
    if node.tag in ("ul", "ol"):
        items = enumerate(filter(str.strip, parts), 1)
        parts = [_item(f"{n}. " if node.tag == "ol" else "- ", item) for n, item in items]
    inner = "".join(parts)
    line = " ".join(inner.split())
    if node.tag in _EMPHASIS and line:
        mark = _EMPHASIS[node.tag]
        return " " * inner[:1].isspace() + mark + line + mark + " " * inner[-1:].isspace()
    if node.tag == "a" and "href" in node.attributes:
        return f"[{line}]({address(node.attributes['href'])})"
    if node.tag == "img":
        return (
            f"![{markup.escape(node.attributes.get('alt', ''))}]({address(node.attributes.get('src', ''))})"
        )
    if node.tag == "dt":
        return f"\n\n**{line}**\n"
    if node.tag in _HEADINGS and not in_cell:
        return f"\n\n{_HEADINGS[node.tag]} {line}\n\n"
    return f"\n\n{inner}\n\n" if node.tag in {*_BLOCKS, *_TABLE, *_HEADINGS, "br"} else inner


def _item(marker: str, text: str) -> str:
    own, *nested = (" ".join(part.split()) for part in text.split(_ITEM))
    return "".join(
        f"{_ITEM}{line}\n" for line in (marker + own, *(_INDENT * len(marker) + n for n in nested))
    )


def _table(node: _Element) -> str:
    """Markdown has no merged cells, so one is repeated in each place that it covers."""
    rows: list[_Element] = []
    captions: list[str] = []

    def gather(parent: _Element) -> None:
        for child in parent.children:
            if isinstance(child, str) or child.tag not in ("tr", "thead", "tbody", "tfoot"):
                captions.append(_markdown(child))
            elif child.tag == "tr":
                rows.append(child)
            else:
                gather(child)

    gather(node)
    grid: list[dict[int, str]] = [{} for _ in rows]
    for top, row in enumerate(rows):
        left = 0
        for cell in row.children:
            text = " ".join(_markdown(cell, in_cell=True).split())
            if isinstance(cell, str) or cell.tag not in ("td", "th"):
                captions.append(f" {text}")
                continue
            while left in grid[top]:
                left += 1
            wide, tall = (cell.span("colspan"), cell.span("rowspan")) if left < _WIDEST_SPAN else (1, 1)
            covered = range(left, left + wide)
            for below in grid[top : top + tall]:
                below.update(
                    {column: text if len(text) < 80 else "" for column in covered if column not in below}
                )
            grid[top][left] = text
    cells = [[row.get(column, "") for column in range(max(row) + 1)] for row in grid if row]
    return f"\n\n{''.join(captions)}\n\n{table(cells) if cells else ''}\n\n"
