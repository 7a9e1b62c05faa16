"""The words of Markdown text, apart from its marks."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt

from engine import markup

CODE = r"(?<!`)(?P<ticks>`{1,9})(?!`)[^\n]{1,500}?(?<!`)(?P=ticks)(?!`)"
LINK = (
    r"(?P<image>!?)(?<!\\)\[(?P<words>(?:\\.|[^\[\]\\]|\[[^\[\]]{0,200}\]){0,500}+)\]"
    r"\( ?(?P<url><[^<>\n]{0,1000}>|(?:[^\s()]|\([^\s()]{0,200}\)){0,2000}+)"
    r"(?: +(?P<hint>\"[^\"\n]{0,300}\"))? ?\)"
)

_INLINE = MarkdownIt("js-default")
_LONGEST_TITLE = 2_000


def unmarked(markdown: str) -> str:
    """One line of plain text, for a title or a question. A link's address follows its words."""
    line = " ".join(markdown.split())
    if len(line) > _LONGEST_TITLE or not re.search(r"[\\`*_\[<&~]", line):
        return line
    parts = []
    address = ""
    for token in _INLINE.parseInline(line)[0].children or ():
        if token.type == "link_open":
            address = "" if token.markup == "autolink" else str(token.attrs["href"])
        elif token.type == "link_close" and address and not address.startswith("#"):
            parts.append(f" ({address})")
        parts.append(f"{token.content} ({token.attrs['src']})" if token.type == "image" else token.content)
    return "".join(parts).strip()


def links_in(text: str) -> list[markup.Link]:
    return [mark for mark in markup.marks(text) if isinstance(mark, markup.Link)]


def with_links_as(text: str, replacement: Callable[[markup.Link], str]) -> str:
    parts, done = [], 0
    for link in links_in(text):
        parts += [text[done : link.start], replacement(link)]
        done = link.end
    return "".join([*parts, text[done:]])


def as_title(words: str) -> str:
    """A title has no Markdown but links and backslashes, so most need no escaping."""
    return markup.escape(words) if "[[" in words or "\\" in words else words


def outside_code_blocks(text: str, rewrite: Callable[[str], str]) -> str:
    """The text with each stretch between code blocks rewritten."""
    if not re.search(r"    |\t|```|~~~", text):
        return rewrite(text)
    lines = [line + "\n" for line in text.split("\n")]
    parts, done = [], 0
    for token in markup.block_parser().parse(text):
        if token.type in ("fence", "code_block") and token.map:
            start, end = token.map
            parts += [rewrite("".join(lines[done:start])), *lines[start:end]]
            done = end
    return "".join([*parts, rewrite("".join(lines[done:]))]).removesuffix("\n")
