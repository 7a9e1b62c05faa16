"""Finds what English prose claims that an engine can judge: its opening Yes or No, and its numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Literal
from unicodedata import numeric

from engine.content.models.markup import Link, marks


@dataclass(frozen=True, slots=True)
class Opening:
    """An answer's Yes or No. One that only leans, such as "Probably", is not `required` to be bound."""

    text: str
    start: int
    is_yes: bool
    required: bool


@dataclass(frozen=True, slots=True)
class Number:
    """`text` is as written, and `start` and `end` leave out its sign and unit.

    `value` is rounded to a multiple of `step`, or exact if that is 0. For dice it is their sides, and for
    a table's yes or no it is 1 or 0. One that may well claim nothing is not `required` to be bound.
    """

    text: str
    start: int
    end: int
    value: Fraction
    form: Literal["plain", "signed", "percent", "ratio", "dice", "yes-no"] = "plain"
    step: Fraction = Fraction(0)
    dice_count: int | None = None
    required: bool = True


_LEAD = r"""
    (?: [\s*_>"“‘'(] | (?:a|ans|answer|short\s+answer|ruling)[*_]*[:.]
      | (?:sadly|unfortunately|alas|sorry|actually|well|in\s+short)\b[,:]? )*
"""
_QUALIFIER = r"(?:if|unless|when|while|until|as|so|but|and|or|because|since|though|although|except|provided)"
_PAUSE = r"""[*_]*(?:\s*(?:$|[.,;:!(—–…"”)]|-\s|--) | [ ]*\n\s*\n)"""
_SURELY = r"(?:absolutely|certainly|definitely|of\s+course)"
_SOMEONE = r"(?:you|it|he|she|they|we|that|this|there)"
_OPENING = re.compile(
    rf"""{_LEAD}(?:
      (?P<yes>(?:yes|yep|yup|yeah)(?![^\W_]) (?!\W+(?:and|or)\W+no\b) | (?:{_SURELY}|correct)(?={_PAUSE}))
    | (?P<no>(?:nope|nah)(?![^\W_]) | (?:{_SURELY}\s+not|never|incorrect|no\s+way)(?={_PAUSE})
           | no (?={_PAUSE} | [*_]*\s+(?:{_QUALIFIER}|{_SOMEONE}|to|not|the|a|an|in|for|on|only)\b)
           | not (?=\s+(?:{_QUALIFIER}|in|with|without|on|at|by|for|from|against|after|before|any)\b))
    | (?P<leans_no>(?:probably|usually|normally)\s+not | never | not
                 | {_SOMEONE}\s+(?:can|may)(?:\s*not|['’]t|\s+never))(?![^\W_])
    | (?P<leans_yes>only | probably | usually | normally | always | {_SOMEONE}\s+(?:can|may))(?![^\W_])
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_CLOSED_QUESTION = re.compile(
    r"""(?:^|[.?!,:;]\s) [\s*_"“]*
    (?:(?P<permission>can|could|may)|must|do|does|did|is|are|am|was|were|will|would|should|has|have)
    (?:not|n?['’]t)?\s
    (?:[^.?!]|\.(?=[0-9])){0,400} \?[\s*_"”]*$""",
    re.VERBOSE | re.IGNORECASE,
)
_ALTERNATIVE = re.compile(r"\bor\b(?!\s+(?:more|less|fewer|higher|lower|better|worse|not)\b)")


def opening(answer: str) -> Opening | None:
    """ "No model may" opens with neither, and "Not unless" with No."""
    if not (found := _OPENING.match(answer)) or not (kind := found.lastgroup):
        return None
    return Opening(found[kind], found.start(kind), kind.endswith("yes"), kind in ("yes", "no"))


def wants_yes_or_no(question: str) -> bool:
    """ "Can I shoot?" does. "What do I need?" and "Is it before or after?" do not."""
    found = _CLOSED_QUESTION.search(question)
    return bool(found and (found["permission"] or not _ALTERNATIVE.search(found[0])))


_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "third quarter fifth sixth seventh eighth ninth tenth"
_WORDS = {word: Fraction(value) for value, word in enumerate(_SMALL.split())}
_WORDS |= {word: Fraction(10 * tens) for tens, word in enumerate(_TENS.split(), 2)}
_VAGUE = dict.fromkeys(["one", "once"], Fraction(1)) | dict.fromkeys(["twice", "double"], Fraction(2))
_VAGUE["half"] = Fraction(1, 2)
"""As often a pronoun or a turn of phrase as a figure."""
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000}
_FACES = "twos threes fours fives sixes sevens eights nines tens"
_WORDS |= {word: Fraction(value) for word, value in _SCALES.items()}
_WORDS |= {word: Fraction(value) for value, word in enumerate(_FACES.split(), 2)}
_DENOMINATORS = {word: value for value, word in enumerate(_PARTS.split(), 3)}

_NUMBER = re.compile(
    rf"""
      (?<=\|) [ ]* (?P<cell>yes|no) (?=[ ]*\|)
    | (?<!\w) (?P<dice>(?P<count>[0-9]{{0,9}}) d (?P<sides>[0-9]{{1,9}})) (?![0-9])
    | (?P<sign>(?<![\w″%)+])(?<!\w")[-+−–])?
      (?: (?P<digits>(?: [0-9]{{1,3}}(?:,[0-9]{{3}})+(?![0-9]) | [0-9]+ | (?<![\w.])(?=\.[0-9]) )
                     (?:\.(?P<decimals>[0-9]+))? [¼-¾⅐-⅞]? | [¼-¾⅐-⅞])
        | \b (?P<word>(?:{"|".join(_TENS.split())})-(?:{"|".join(_SMALL.split()[1:10])})
                      | {"|".join([*_WORDS, *_VAGUE])})
          (?: [-\s] (?P<part>{"|".join(_DENOMINATORS)}) s? | [-\s] (?P<scale>{"|".join(_SCALES)}) )?
          \b )
      (?P<unit>\s?(?:%|per\s?cent\b) | \+(?![0-9]) | ["″”] | (?:mm|cm)\b)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:[a-z]*ber|[a-z]*uary|ch|il|e|y|ust|t)?\b\.?"
_LABEL = re.compile(
    rf"""
      \b[0-9]+(?:st|nd|rd|th)\b | \b[0-9]+(?:\.[0-9]+){{2,}}
    | \b[0-9]{{1,4}}[-/][0-9]{{1,2}}[-/][0-9]{{2,4}}\b
    | (?:\b[0-9]{{1,2}}\s+)? \b{_MONTH} (?:\s+[0-9]{{1,2}}\b,?)? (?:\s+[0-9]{{4}}\b)?
    | \b(?:19|20)[0-9]{{2}}\b(?!\s*(?:points|pts))
    | (?: \b(?i:pages?|pp?\.|sections?|chapters?|rules?|steps?|figures?|fig\.|editions?|version|mk\.?)|[§\#])
      \s* [0-9][0-9.]* (?:(?:\s*[-–]\s*|(?:,\s+[0-9]+)*\s+(?:and|or|to)\s+)[0-9][0-9.]*)?
    | \b(?:v|Mk)[0-9][0-9.]* | \b[0-9]+[kK]\b
    """,
    re.VERBOSE,
)
_NUMBERED_ROWS = re.compile(r"^ *\| *(?:step|page|no\.|\#) *\|.*(?:\n *\|.*)+", re.IGNORECASE | re.MULTILINE)
_FIRST_CELL = re.compile(r"^ *\|[^|\n]*", re.MULTILINE)
_NOT_PROSE = re.compile(
    r"(?m)`[^`\n]*`|\]\([^()\n]*\)|\b(?:https?://|www\.)\S+|&#?\w+;|^[ >]*[0-9]+[.)](?=\s)|[*_\\]"
)
_OUT_OF = re.compile(r"/|(?:\s+[^\W\d]+)?[-\s]+(?:in|out\s+of)[-\s]+(?:every\s+)?")
_QUOTATION = re.compile(r'(?<![^\s(\[—])["“](?:(?:[^"“”]|(?<=[0-9])["”])*(?<![0-9\s])|[^"“”]*)["”]')
_SURELY_A_FIGURE = re.compile(
    r"""\b(?:a|by|needs?|adds?|subtracts?|plus|minus) \s{1,3} (?P<after>one)
          (?=(?:\s+(?:more|less|fewer))? \s* (?:$|[.,;:!?)]|(?:to|from|or)\b))
      | \b(?P<before>one) (?=\s+(?:higher|lower|inch|(?:more|less|fewer)\s+than)\b)
      | (?<!under\s)(?<!over\s)(?<!than\s) \b(?P<share>half) (?=\s+(?:of\s+)?the\s+time\b)
      | \bx(?P<times>[0-9])""",
    re.VERBOSE | re.IGNORECASE,
)
_ROUGHLY = re.compile(r"\b(?:about|roughly|around|nearly|almost|approximately)\s+$", re.IGNORECASE)


@lru_cache(maxsize=64)
def readable(text: str) -> str:
    """The text with blanks for all that is not read as words, so that offsets hold."""
    letters = list(_NOT_PROSE.sub(lambda found: " " * len(found[0]), text))
    for mark in marks(text):
        words = mark.words if isinstance(mark, Link) else None
        shown = text.index("|", mark.start) + 1 if words else mark.end - 2
        letters[mark.start : shown] = " " * (shown - mark.start)
        letters[mark.end - 2 : mark.end] = "  "
    return "".join(letters)


@lru_cache(maxsize=4096)
def numbers_in(text: str) -> tuple[Number, ...]:
    """In order. "21 times in 36" is one number."""
    prose = _QUOTATION.sub(lambda found: found[0][:-1] + "'", readable(text))  # Its end is not inches.
    figures = {found.start(found.lastgroup or 0) for found in _SURELY_A_FIGURE.finditer(prose)}
    tables = _NUMBERED_ROWS.finditer(prose)
    cells = [cell for table in tables for cell in _FIRST_CELL.finditer(prose, *table.span())]
    labels = {at for found in (*_LABEL.finditer(prose), *cells) for at in range(*found.span())}
    numbers: list[Number] = []
    for number in _single_numbers(prose):
        if number.start in figures and not number.required:
            number = replace(number, required=True)
            if number.text.casefold() == "half":
                number = replace(number, form="ratio", step=Fraction(_is_rough(prose, number.start), 4))
        if number.text.endswith(('"', "″", "”", "+", "%")):
            labels.discard(number.start)  # As in `March 6"`.
        if number.start in labels:
            number = replace(number, required=False, form="plain")
        elif numbers and numbers[-1].start not in labels and (ratio := _ratio(numbers[-1], number, prose)):
            numbers[-1] = ratio
            continue
        numbers.append(number)
    return tuple(numbers)


def _is_rough(prose: str, start: int) -> bool:
    return bool(_ROUGHLY.search(prose, max(0, start - 20), start))


def _ratio(first: Number, second: Number, prose: str) -> Number | None:
    are_bare = all(each.form == "plain" and each.text[-1].isalnum() for each in (first, second))
    if not (are_bare and second.value and _OUT_OF.fullmatch(prose, first.end, second.start)):
        return None
    if first.value >= second.value and prose[first.end] != "/":
        return None  # As in "3 models in one unit".
    step = Fraction(_is_rough(prose, first.start)) / second.value
    text = " ".join(prose[first.start : second.end].split())
    return Number(text, first.start, second.end, first.value / second.value, "ratio", step)


def _single_numbers(prose: str) -> Iterator[Number]:
    for found in _NUMBER.finditer(prose):
        text = " ".join(found[0].split())
        if found["cell"]:
            yield Number(text, *found.span("cell"), Fraction(text.lower() == "yes"), "yes-no")
        elif found["dice"]:
            count = int(found["count"]) if found["count"] else None
            yield Number(text, *found.span(), Fraction(found["sides"]), "dice", dice_count=count)
        else:
            yield _plain_number(found, text, prose)


def _plain_number(found: re.Match[str], text: str, prose: str) -> Number:
    start, end = found.span("digits" if found["digits"] else "word")
    word, unit = (found["word"] or "").casefold(), (found["unit"] or "").strip().lower()
    if word:
        value = sum((_WORDS.get(each, Fraction()) for each in word.split("-")), Fraction())
        value = _VAGUE.get(word, value) * _SCALES.get((found["scale"] or "").casefold(), 1)
        end = found.end("scale") if found["scale"] else end
    else:
        whole = found["digits"].replace(",", "")
        vulgar = Fraction(numeric(whole[-1])).limit_denominator(10) if not whole[-1].isascii() else 0
        value = Fraction(Decimal(whole[:-1] or "0" if vulgar else whole)) + vulgar
    if found["part"]:
        parts = _DENOMINATORS.get(found["part"].casefold(), 1)
        step = Fraction(_is_rough(prose, start), parts)
        return Number(text, start, found.end(), value / parts, "ratio", step)
    is_percent, decimals = unit.startswith(("%", "per")), len(found["decimals"] or "")
    step = Fraction(bool(decimals or is_percent or _is_rough(prose, start)), 10**decimals)
    is_in_a_name = not found["sign"] and prose[start - 1 : start].isalpha()
    required = not is_in_a_name and (word not in _VAGUE or bool(unit or found["scale"]))
    form: Literal["percent", "signed", "plain"] = (
        "percent" if is_percent else "signed" if found["sign"] else "plain"
    )
    value = value if found["sign"] in (None, "+") else -value
    return Number(text, start, end, value, form, step, required=required)
