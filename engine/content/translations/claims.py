"""Pairs the Yes or No and the numbers of a text with those of its translation."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.content.prose_claims import Number, Opening, opening, readable, single_numbers
from engine.content.vocabulary import counted, each_word, vocabulary

_INCH_MARKS = '″”"'
_HAN_NUMERALS = "一二三四五六七八九十百千万萬两兩"
_WORD = re.compile(rf"[{_HAN_NUMERALS}]+|[^\W{_HAN_NUMERALS}]+")
_DATE = re.compile(r"\b[0-9]{1,4}[-/.][0-9]{1,4}[-/.][0-9]{1,4}\b")


@dataclass(frozen=True)
class Figure:
    """A number, with its unit and its cell if it stands in a table."""

    number: Number
    unit: str
    cell: int

    @property
    def is_word(self) -> bool:
        return self.number.form != "yes-no" and not any(map(str.isnumeric, self.number.text))


def figures(text: str, language: str) -> list[Figure]:
    text = _DATE.sub(lambda date: re.sub(r"\D", ";", date[0]), text)
    inches = each_word(vocabulary(language).inches)
    unit = re.compile(rf"(?i)[-\s]?(?:(mm|cm)\b|{'|'.join([*_INCH_MARKS, *inches])})")
    prose, found = readable(text), list[Figure]()
    for number in single_numbers(text, language):
        after = unit.match(prose, number.end)
        is_quote = after and after[0][-1] in _INCH_MARKS and not number.text.endswith(after[0])
        measure = "" if not after or is_quote else (after[1] or "in").lower()
        in_table = "|" in prose[prose.rfind("\n", 0, number.start) + 1 : number.start]
        found.append(Figure(number, measure, prose.count("|", 0, number.start) * in_table))
    return found


def _is_same(ours: Figure, theirs: Figure) -> bool:
    """ "Takes 1 off" may become `-1`, and "six-sided" may become `D6`, but not the other way round."""
    a, b = ours.number, theirs.number
    forms = {a.form, b.form}
    if "dice" in forms:
        is_name = not (a.required and b.required)  # `T6` may be a toughness, and is a die in Swedish.
        is_like = (a.dice_count or 1) == (b.dice_count or 1) and (
            forms == {"dice"} or ours.is_word or theirs.is_word or is_name
        )
    else:
        is_like = len(forms) == 1 or not forms & {"percent", "yes-no"}
    value = b.value if a.form == "signed" else abs(b.value)
    return (
        is_like and a.value == value and ours.cell == theirs.cell and len({ours.unit, theirs.unit} - {""}) < 2
    )


def paired(ours: Sequence[Figure], theirs: Sequence[Figure]) -> dict[Figure, Figure]:
    """Each of ours that the translation has. Those that are written alike are paired first."""
    pairs: dict[Figure, Figure] = {}
    left: dict[Fraction, list[Figure]] = {}
    for each in theirs:
        left.setdefault(abs(each.number.value), []).append(each)
    for exactly in (True, False):
        for figure in sorted(ours, key=lambda each: (each.is_word, not each.number.required)):
            others = left.get(abs(figure.number.value), [])
            fits = (each for each in others if not exactly or each.number.text == figure.number.text)
            if figure not in pairs and (
                other := next((each for each in fits if _is_same(figure, each)), None)
            ):
                others.remove(other)
                pairs[figure] = other
    return pairs


def _unanswered(those: Sequence[Figure], other: str, languages: Sequence[str]) -> list[Figure]:
    """Without those for which the other text has a word such as "both", "third" or "sechsseitig"."""
    if not those:
        return []
    known = [vocabulary(each) for each in languages]
    stems = [
        pair for each in known for pair in (*counted(each.stems, 1).items(), *counted(each.small).items())
    ]
    stems += [pair for each in known for pair in counted(each.tens, 20, 10).items()]
    words = [f"{word} " for word in _WORD.findall(readable(other).lower())]
    in_words = [
        {value for stem, value in stems if (stem[1:] in word if stem[0] == "*" else word.startswith(stem))}
        for word in words
    ]
    left = []
    for each in sorted(those, key=lambda each: not each.number.required):
        is_bare = each.number.form in ("plain", "ratio") and not each.cell
        value = each.number.value.denominator if each.number.value.numerator == 1 else each.number.value
        if is_bare and (word := next((values for values in in_words if value in values), None)):
            in_words.remove(word)
        elif each.number.required or each.number.value != 1 or not each.is_word:  # Not a mere "one".
            left.append(each)
    return left


def number_changes(
    original: str, words: str, source: str, language: str
) -> tuple[list[Figure], list[Figure]]:
    """The numbers that a translation drops, and those that it adds. A word may be left as it was."""
    ours, theirs = figures(original, source), figures(words, language)
    pairs = paired(ours, theirs)
    kept = [each for each in figures(words, source) if not any(map(str.isnumeric, each.number.text))]
    as_they_were = paired([each for each in ours if each not in pairs], kept)
    dropped = [each for each in ours if each not in pairs and each not in as_they_were]
    added = sorted({*theirs} - {*pairs.values()}, key=lambda each: each.number.start)
    dropped = _unanswered(dropped, _without(words, pairs.values()), (language, source))
    dropped = [each for each in dropped if _would_be_seen(each, language)]
    added = _unanswered(added, _without(original, pairs), (source,))
    return dropped, added


def _would_be_seen(figure: Figure, language: str) -> bool:
    """A word may be there in the translation, in a word of its language that is not known here."""
    known, number = vocabulary(language), figure.number
    has_stem = number.required and number.value in counted(known.stems, 1).values()
    return not figure.is_word or bool(known.small) or has_stem


def _without(text: str, those: Iterable[Figure]) -> str:
    letters = list(text)
    for each in those:
        letters[each.number.start : each.number.end] = " " * (each.number.end - each.number.start)
    return "".join(letters)


def openings(original: str, words: str, source: str, language: str) -> tuple[Opening | None, Opening | None]:
    """A translation may have left its Yes or No in the original's language."""
    left = opening(words, source)
    return opening(original, source), opening(words, language) or (left if left and left.required else None)
