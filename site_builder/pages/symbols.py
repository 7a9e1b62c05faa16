"""A game's icons, put in place of the ways in which its text writes them.

`calculators/js/symbols.js` does the same to what a calculator draws.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup, escape

from engine import game_info
from engine.language.wording import humanize
from site_builder.pages.attachments import IMAGES, Attachments

_TAG_OR_TEXT = re.compile(r"<(/?)([a-zA-Z0-9]+)[^>]*>|[^<]+")
_WORDS_ONLY = ("svg", "option", "textarea")
_AS_WRITTEN = ("code", "script")
_DIE = re.compile(r'(<span class="rp-die[ "][^>]*>)([^<]+)')


@dataclass(frozen=True)
class Icon:
    """With neither a `glyph` nor an `image`, which has then been warned of, its name is shown."""

    key: str
    name: str
    write: list[str]
    glyph: str | None
    image: str | None
    tint: bool


class Symbols:
    def __init__(self, info: game_info.GameInfo, attachments: Attachments) -> None:
        spellings = info.spellings
        self.icons = {
            str(key): Icon(
                key,
                each.name or humanize(key),
                [spelling for spelling, owner in spellings.items() if owner == key],
                each.glyph,
                each.image and attachments.address(each.image, each.image.place, IMAGES),
                each.tint,
            )
            for key, each in info.symbols.items()
        }
        self._written = {spelling: self.icons[key] for spelling, key in spellings.items()}
        longest_first = sorted(spellings, key=len, reverse=True)
        self._any = re.compile(f"({'|'.join(map(re.escape, longest_first))})")

    def spelling(self, word: str) -> str | None:
        """For a face or an option that is a symbol's key."""
        return next(iter(self.icons[word].write), None) if word in self.icons else None

    def in_words(self, words: str) -> str:
        """Plain text, with each symbol's name in its place."""
        if not self._written:
            return words
        parts = self._any.split(words)
        said = ""
        for before, spelling in zip(parts[::2], parts[1::2], strict=False):
            said += before
            said += " " * said[-1:].isalnum() + self._written[spelling].name + "\0"
        return re.sub(r"\0(?=\w)", " ", said + parts[-1]).replace("\0", "")

    def drawn(self, icon: Callable[[Icon, str], Markup], html: str, root: str) -> str:
        """`icon` draws one symbol, and `root` leads from the page to the site's root."""
        if not self._written:
            return html
        inside = dict.fromkeys((*_WORDS_ONLY, *_AS_WRITTEN), 0)

        def changed(found: re.Match[str]) -> str:
            if found[2] in inside:
                inside[found[2]] += -1 if found[1] else 1
            if found[2] or any(inside[tag] for tag in _AS_WRITTEN):
                return found[0]
            words = Markup(found[0]).unescape()
            if len(parts := self._any.split(words)) == 1:
                return found[0]
            if any(inside.values()):
                return escape(self.in_words(words))
            return "".join(
                icon(self._written[each], root) if at % 2 else escape(each) for at, each in enumerate(parts)
            )

        return _TAG_OR_TEXT.sub(changed, _DIE.sub(self._faces, html))

    def _faces(self, die: re.Match[str]) -> str:
        by_words = {humanize(key): self.spelling(key) for key in self.icons}
        faces = [by_words.get(humanize(each)) for each in Markup(die[2]).unescape().split(", ")]
        return die[1] + str(escape("".join(filter(None, faces)))) if all(faces) else die[0]
