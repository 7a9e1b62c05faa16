"""Telling a heading from a sentence, and the headings that every rulebook has."""

import re

CONTENTS = re.compile(r"(?i)(table of )?contents|toc|inhalt(sverzeichnis)?|sommaire|[íi]ndice|содержание")
GLOSSARY = re.compile(
    r"(?i)(appendix( \w+)?\W+)?((\w+ )?gloss(ary|ar|aire|ario)( (of|and) [\w ]+)?"
    r"|definitions|(key |game )?terms|terminology|глоссарий)"
)
QUESTIONS = re.compile(r"(?i).*\b(faqs?|frequently asked|q ?& ?a|questions)\b.*")
MATTER = re.compile(
    r"(?i)introduction|foreword|preface|credits|acknowledge?ments|index|errata|copyright|legal( notices?)?"
    r"|change ?log|appendix\b.{0,60}|faqs?|frequently asked questions"
)
EXAMPLE = re.compile(r"(?i)(examples?|notes?|exceptions?|tip|reminder|important)( \d+)?")
LABEL = re.compile(EXAMPLE.pattern + r"|(design(er['’]s)?|play|historical) note|general rule|procedure|cases")
"""Words that lead a paragraph of a rule."""

_SENTENCE_END = re.compile(r"[.!?:;。！？][\"'”’)\]*]{0,4}$")
_LOOSE_END = re.compile(r"(?:[,(–-]|\b(?:a|an|the|and|or|of|to|in|with|is|are|see|rules?|sections?|§))$")


def is_named(pattern: re.Pattern[str], title: str | None) -> bool:
    return title is not None and len(title) < 100 and pattern.fullmatch(title.strip(" :")) is not None


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text.rstrip()[-6:]) is not None


def runs_on(text: str) -> bool:
    """Whether a line breaks off where no sentence or heading could end."""
    return _LOOSE_END.search(text.rstrip()[-20:]) is not None


def is_title(text: str) -> bool:
    """Whether words that stand on a line could be a heading."""
    text = text.strip()
    short = 0 < len(text) <= 70 and len(text.split()) <= 9
    unfinished = runs_on(text) or (ends_sentence(text) and text[-1] not in "!?")
    return short and not text[0].islower() and any(map(str.isalpha, text)) and not unfinished


def is_capitalised(text: str) -> bool:
    """Whether every word but the little ones starts with a capital, as in "Line of Sight"."""
    return is_title(text) and not any(word[0].islower() and len(word) > 4 for word in text.split())
