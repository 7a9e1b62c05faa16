"""What a draft says that its entry does not. Wrapping, emphasis and an editor's links are no change."""

import re
from collections.abc import Callable
from typing import TypeAlias

from engine import entries, markup
from site_builder.importing.reading.markdown_words import links_in, with_links_as
from site_builder.importing.reading.numbering import NUMBER
from site_builder.importing.writing.yaml_text import Fields, Value

Printed: TypeAlias = Callable[[markup.Link], str]
"""Gives the words that a link prints."""

_TYPOGRAPHY = str.maketrans("‘’“”″–—−", '\'\'"""---')
_MARKS = re.compile(r"\\(?=\W)|(?<![\w\\])[*_]+(?=\S)|(?<=[^\s\\])[*_]+(?!\w)|`|:?-{3,}:?")
_WORDING = ("title", "question", "text", "answer")


def differences(fields: Fields, entry: entries.Entry, printed: Printed) -> dict[str, Value]:
    """The fields to replace. One that the source leaves out is the editor's, and stays."""
    changed: dict[str, Value] = {}
    for key, value in fields.items():
        old = getattr(entry, key)
        if key in _WORDING:
            assert isinstance(value, str)
            if old is None or not _reads_the_same(old, value, printed):
                changed[key] = value
        elif isinstance(value, list):
            if more := [str(each) for each in value if each not in old]:
                changed[key] = [*old, *more]
        elif value != old:
            changed[key] = value
    return changed


def _reads_the_same(old: str, new: str, printed: Printed) -> bool:
    if old == new:
        return True

    def is_number(link: markup.Link) -> bool:
        return re.fullmatch(NUMBER, printed(link)) is not None

    def by_target(link: markup.Link) -> str:
        """A cited number or title is only printed, so what counts is the entry that it leads to."""
        return f"@{link.id}" if link.words is None or is_number(link) else link.words

    def plain(text: str, words_of: Printed) -> str:
        bare = _MARKS.sub("", with_links_as(text, words_of)).translate(_TYPOGRAPHY)
        # `[[volley]]` prints a title, whose capital the source need not have.
        return "".join((bare.casefold() if "[[" in old else bare).split())

    if plain(old, by_target) == plain(new, by_target):
        return True
    still_cited = {link.id for link in links_in(new)}
    same_targets = all(link.id in still_cited for link in links_in(old) if is_number(link))
    return same_targets and plain(old, printed) == plain(new, printed)
