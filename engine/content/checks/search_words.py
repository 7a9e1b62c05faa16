"""Phrasings and synonyms. No page shows them, so a slip in one would otherwise go unseen."""

import re
from collections.abc import Iterator

from engine import limits
from engine.content.models.field_roles import texts
from engine.content.models.ids import folded
from engine.content.unchecked_game import UncheckedGame
from engine.problems import Problem


def search_word_problems(unchecked: UncheckedGame) -> Iterator[Problem]:
    meanings = unchecked.game.info.synonyms
    synonyms = [synonym for each in meanings.values() for synonym in each]
    lists = [(span.entry.phrasings, limits.PHRASINGS, "phrasings for an entry") for span in unchecked.spans]
    for phrases, most, what in (*lists, (synonyms, limits.SYNONYMS, "synonyms for a game")):
        if len(phrases) > most:
            message = f"This is past the limit of {most:,} {what}. Keep those that players use most."
            yield Problem("limit", message, phrases[most].place)
        for phrase in phrases:
            if len(phrase) > limits.PHRASE_LENGTH:
                message = f"This is over the limit of {limits.PHRASE_LENGTH} characters. Shorten it."
                yield Problem("limit", message, phrase.place)
    if meanings and not unchecked.log.lost:
        written = folded(" ".join(texts(tuple(unchecked.game.topics.values()))))
        vocabulary = " ".join(set(re.findall(r"\w+", written)))
        for meant in list(meanings)[: limits.SYNONYMS]:
            if not all(word in vocabulary for word in re.findall(r"\w+", folded(meant))):
                message = (
                    f"No entry says `{meant[:100]}`, so its synonyms find nothing. Write the game's own "
                    "word before the colon, and the players' words after it."
                )
                yield Problem("unused-synonym", message, meant.place, "warning")
