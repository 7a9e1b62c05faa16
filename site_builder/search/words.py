"""What counts as a word, in rules and in queries alike.

The patterns are published with the index, so that the browser reads a query by the very same ones.
They therefore use only what Python's and JavaScript's regular expressions have in common,
and no lookbehind, which iOS lacks before 16.4.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from engine.messages import current, pgettext

# Thai, Lao, Burmese, Khmer, Japanese and Chinese put no spaces between words, so each sign is one.
_UNSPACED = "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc\u3400-\u9fff\U00020000-\U0003ffff]"
_LETTER = (
    "[a-z\u00df-\u00f6\u00f8-\u02af\u0370-\u05bd\u05d0-\u05f2\u0620-\u0669\u066e-\u06d3\u0700-\u0963"
    "\u0966-\u0dff\u0f00-\u0fff\u10a0-\u177f\u1800-\u1fff\u2c00-\u2dff\ua000-\ud7ff]"
)
_NUMBER = r'[-+]?[0-9]+(?:\.[0-9]+)*(?:"|\+(?![0-9]|d[0-9]))?'
_WORD = rf"[0-9]*d[0-9]+(?!{_LETTER})|{_NUMBER}|{_UNSPACED}|{_LETTER}(?:{_LETTER}|[0-9])*"
_MARKS = ("[\u0300-\u036f\u00ad\u200c\u200d\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f]", "")
_DECIMAL_COMMA = (r"([0-9]),(?=[0-9]{1,2}\b)", r"\1.")
_ELISION = (r"\b(?:[cdjlmnst]|[a-z]*qu|[a-z]*ll|un)['’ʼ](?=[aeiouyhœ])", "")
_OWN_REWRITES = {
    "de": [(r"([0-9])[ -]?zoll\b", r'\1"'), (r"\b([0-9]*)w(?=[0-9])", r"\1d"), ("([aou])e+", r"\1")],
    "fr": [(r"([0-9]) ?(?:pouces?|ps)\b", r'\1"'), (r"\bmoins (?=[0-9])", "-"), _ELISION],
    "es": [(r"([0-9]) ?pulgadas?\b", r'\1"'), (r"\bmenos (?=[0-9])", "-")],
    "it": [(r"([0-9]) ?pollic[ei]\b", r'\1"'), _ELISION],
    "ca": [("l·l", "ll"), _ELISION],
}
"""They come once accents are gone. German drops the e of ae, oe and ue, so `Wuerfel` is `Würfel`."""
_REWRITES = (
    ("[‐‑‒–−]", "-"),
    (r"([0-9])(?:”|“|′′|''|’’|[ -]?inch(?:es)?\b|in\b)", r'\1"'),
    ("['’ʼ]", ""),
    (r"([0-9]),(?=[0-9]{3}\b)", r"\1"),
    (r"([0-9])s\b", r"\1"),
    (r"\bplus (?=[0-9])", "+"),
    (r"\bminus (?=[0-9])", "-"),
    (r"\badd(?:s|ing)? (?=[0-9])", "add +"),
    (r"\bsubtract(?:s|ing)? (?=[0-9])", "subtract -"),
    *zip("ßæœþøłđðħŧŋıəς", ("ss", "ae", "oe", "th", *"olddhtnieσ"), strict=True),
    # A hyphen is a sign only where it joins nothing: `-1`, but not `1-3` or `step-14`.
    (rf'([0-9"]|{_LETTER})-(?=[0-9])', r"\1 "),
)
_word = re.compile(_WORD)
_unspaced = re.compile(_UNSPACED)
_hyphenated = re.compile(rf"(?<!{_LETTER}){_LETTER}+(?:-{_LETTER}+)+")
_several_dice = re.compile(r"[0-9]+(d[0-9]+)")


def primary_language() -> str:
    """The current one, without its region."""
    return current().language.partition("-")[0]


def notation() -> dict[str, object]:
    rewrites = _rewrites(current().language, current().decimal)
    return {
        "rewrites": [(each.pattern, plain.replace(r"\1", "$1")) for each, plain in rewrites],
        "word": _WORD,
    }


@cache
def _rewrites(language: str, decimal: str) -> list[tuple[re.Pattern[str], str]]:
    own = [*[_DECIMAL_COMMA] * (decimal == ","), *_OWN_REWRITES.get(language.partition("-")[0], ())]
    return [(re.compile(pattern, re.ASCII), plain) for pattern, plain in (_MARKS, *own, *_REWRITES)]


def small_words() -> frozenset[str]:
    """Words that shape a question, and say little of its subject."""
    listed = pgettext(
        "words that search passes over: list those of your language, in place of translating these",
        "a about am an and any are as at be been but by can could did do does doing for from get gets got "
        "had has have he her hes him his how i if im in into is it its ive just me much my of ok on or our "
        "she should so than that the their them then there theres these they this to u us was we were what "
        "whats when where which while who why will with would you your vs versus happen happens mean means "
        "work works rule rules actually also anyway dude dudes ever gonna gotta guy guys please really "
        "still thats",
    )
    return frozenset(words(listed))


def words(text: str) -> list[str]:
    return _word.findall(folded(text))


def keys(text: str) -> list[str]:
    """The words of a text, and the runs of them that a reader may mean as one thing."""
    plain = folded(text)
    found = _word.findall(plain)
    compounds = _hyphenated.findall(plain) if "-" in plain else []
    return [*found, *(each.replace("-", "") for each in compounds), *_runs(found)]


def _runs(found: list[str]) -> Iterator[str]:
    """`step 14`, `+1 to hit`, the `d6` of `2d6`, and pairs of signs in a script without spaces."""
    for at, word in enumerate(found):
        if word[0] in "+-":
            yield "".join(found[at : at + 3])
        elif word[0].isdigit():
            if at and found[at - 1].isalpha():
                yield found[at - 1] + word
            if dice := _several_dice.fullmatch(word):
                yield dice[1]
        elif len(word) == 1 and at and _unspaced.match(word):
            yield found[at - 1] + word


def folded(text: str) -> str:
    text = unicodedata.normalize("NFKD", text).lower()
    for pattern, plain in _rewrites(current().language, current().decimal):
        text = pattern.sub(plain, text)
    return unicodedata.normalize("NFC", text)
