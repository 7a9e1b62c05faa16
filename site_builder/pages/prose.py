"""Editors' Markdown as HTML in which nothing but their own formatting is live."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from engine import Place, markup
from engine.messages import _
from site_builder.pages.attachments import DOCUMENTS, IMAGES, Attachments
from site_builder.pages.sentences import sentence_end

_PARSER = MarkdownIt("js-default")
_WORDS_PARSER = MarkdownIt("js-default").disable(["link", "image", "autolink"])

# While Markdown is parsed, a link or an output is its number between two of Unicode's non-characters.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_SLOT = re.compile(f"{_OPEN}(\\d+){_CLOSE}")
_SHORT_END = "\ufdd2"
_RESERVED = re.compile("[\ufdd0-\ufdd2]")

_ELSEWHERE = re.compile(r"(https?:)?//|mailto:|tel:", re.IGNORECASE)
_OPENING_NUMBER = re.compile(r"\A\s*(\d+(?=[.)]\s)|(?=[-+] \d))")
_LIST_TAG = re.compile(r'<(/?)([ou]l|li)(?: start="(\d+)")?(?: lang=[^>]*)?>')
_TABLE_OPEN = '<div class="rp-scroll" tabindex="0" role="group" aria-label="{}"><table class="rp-table">'
_TAG = re.compile("<[^>]*>")

Linker = Callable[[str, Markup | None], Markup]
"""Gives the link to an id, under the editor's own words if there are any."""


@dataclass(frozen=True, slots=True)
class Prose:
    """A text parsed once, whose links and outputs each edition fills in."""

    html: str
    marks: Sequence[markup.Link | markup.Placeholder]

    def filled(self, link: Linker, outputs: Mapping[str, str]) -> Markup:
        return Markup(self._fill(self.html.replace(_SHORT_END, ""), link, outputs))

    def answered(self, link: Linker, outputs: Mapping[str, str]) -> tuple[Markup, Markup]:
        """The first sentence, without a paragraph around it, and the rest."""
        first, found, rest = self._fill(self.html, link, outputs).partition(_SHORT_END)
        if not found:
            return Markup(), Markup(first)
        rest = f"<p>{rest.lstrip()}".removeprefix("<p></p>")
        return Markup(first.removeprefix("<p>")), Markup(rest.strip())

    def _fill(self, html: str, link: Linker, outputs: Mapping[str, str]) -> str:
        def fill(slot: re.Match[str]) -> str:
            mark = self.marks[int(slot[1])]
            if isinstance(mark, markup.Placeholder):
                return escape(outputs.get(mark.name, f"{{{mark.name}}}"))
            return link(mark.id, Markup(_WORDS_PARSER.renderInline(mark.words)) if mark.words else None)

        return _SLOT.sub(fill, html) if self.marks else html


def parse(text: str, place: Place, attachments: Attachments, root: str) -> Prose:
    """`place` is where the text was written, and `root` the way from its page to the site's root."""
    text = _RESERVED.sub("\ufffd", text)
    marks = markup.marks(text)
    starts, ends = [mark.start for mark in marks], [0, *(mark.end for mark in marks)]
    slotted = "".join(f"{text[end:start]}{_OPEN}{n}{_CLOSE}" for n, end, start in zip(count(), ends, starts))
    tokens = _tokens(slotted + text[ends[-1] :])

    def as_written(slotted: str) -> str:
        return _SLOT.sub(lambda slot: text[marks[int(slot[1])].start : marks[int(slot[1])].end], slotted)

    inline = _Inline(place, attachments, root, as_written)
    for token in tokens:
        if token.children:
            token.children = list(inline.made_safe(token.children))
        elif token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + 3, 6)}"  # Below the page's own headings.
        elif token.type == "fence":
            token.info = ""
    if tokens and tokens[0].type == "paragraph_open":
        _mark_first_sentence(tokens[1].children or [])
    html: str = _PARSER.renderer.render(tokens, _PARSER.options, {})
    html = html.replace("<table>", _TABLE_OPEN.format(escape(_("Table")))).replace(
        "</table>", "</table></div>"
    )
    # A page is written on one line, so the line ends that matter are spelled out.
    html = re.sub(r"(?s)<pre>(.*?)</pre>", _code_block, html)
    return Prose(html.strip(), marks)


def plain(html: Markup) -> str:
    """The words of some HTML, on one line, with the numbers that a browser would give its lists."""
    lists: list[Iterator[int] | None] = []

    def numbered(tag: re.Match[str]) -> str:
        closes, name, start = tag.groups()
        if name == "li":
            return f"{next(numbers)}. " if not closes and lists and (numbers := lists[-1]) else ""
        if closes:
            del lists[-1:]
        else:
            lists.append(count(int(start or 1)) if name == "ol" else None)
        return ""

    return " ".join(Markup(_TAG.sub("", _LIST_TAG.sub(numbered, html))).unescape().split())


def _tokens(text: str) -> list[Token]:
    """ "2. You never get more" opens with a number. It is a list only if another item follows."""
    tokens = _PARSER.parse(text)
    if _OPENING_NUMBER.match(text):
        marker = tokens[0].markup
        if sum(token.type == "list_item_open" and token.markup == marker for token in tokens) == 1:
            return _PARSER.parse(_OPENING_NUMBER.sub(r"\1\\", text))
    return tokens


def _code_block(block: re.Match[str]) -> str:
    return '<pre tabindex="0">' + block[1].replace("\n", "&#10;") + "</pre>"


def _mark_first_sentence(tokens: list[Token]) -> None:
    depth = 0
    for index, token in enumerate(tokens):
        depth += token.nesting
        end = sentence_end(token.content) if token.type == "text" else None
        if end and not depth:
            token.content = token.content[:end] + _SHORT_END + token.content[end:]
            return
        if end and depth == 1 and tokens[index + 1].nesting < 0 and end == len(token.content):
            tokens.insert(index + 2, Token("text", "", 0, content=_SHORT_END))
            return
    tokens.append(Token("text", "", 0, content=_SHORT_END))


@dataclass(frozen=True)
class _Inline:
    """Keeps links alive and images local. A link or output inside one of them stays as it was written."""

    place: Place
    attachments: Attachments
    root: str
    as_written: Callable[[str], str]

    def made_safe(self, tokens: Sequence[Token]) -> Iterator[Token]:
        dead = False
        for token in tokens:
            if "title" in token.attrs:
                token.attrs["title"] = self.as_written(str(token.attrs["title"]))
            if token.type == "image":
                yield from self._image(token)
            elif token.type == "link_open":
                target = str(token.attrs["href"])
                address = target if _ELSEWHERE.match(target) else self._local(target, DOCUMENTS)
                dead = address is None or address.startswith("data:")
                token.attrs["href"] = address or ""
                yield from () if dead else (token,)
            elif token.type != "link_close" or not dead:
                yield token

    def _image(self, image: Token) -> Iterator[Token]:
        target = str(image.attrs["src"])
        alt = self.as_written("".join(child.content for child in image.children or ()))
        words = Token("text", "", 0, content=alt)
        if _ELSEWHERE.match(target):
            self.attachments.warn(
                f"The site asks nothing of other hosts, so `{target}` is shown as a link. To show the "
                "picture, save it beside this file and write its name.",
                self.place,
            )
            words.content = alt or target
            yield Token("link_open", "a", 1, attrs={"href": target})
            yield from (words, Token("link_close", "a", -1))
        elif address := target if target.startswith("data:") else self._local(target, IMAGES):
            image.attrs |= {"src": address, "loading": "lazy"}
            image.children = [words]
            yield image
        else:
            yield words

    def _local(self, target: str, endings: tuple[str, ...]) -> str | None:
        address = self.attachments.address(target, self.place, endings)
        return self.root + address if address and not address.startswith("data:") else address
