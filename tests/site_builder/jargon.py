"""Finds what only an editor should meet in text that a reader sees."""

import re

_JARGON = re.compile(
    r"`|\w_\w|[=!<>]=|[{}\[\]]|\w\.ya?ml|\b[a-z]+\.[a-z]{2,}|[a-z]\(|units of work|undefined|NaN"
)


def jargon(text, game):
    """Pieces of expressions, file names, and entries' ids. An id of one word is a word."""
    ids = {word for word in re.findall(r"\w+(?:-\w+)+", text) if word in game.entries}
    titles = " ".join(str(getattr(each, "title", "")) for each in game.entries.values()).lower()
    return [*_JARGON.findall(text), *sorted(id_ for id_ in ids if id_ not in titles)]
