"""Finds what prose claims that an engine can judge: its opening Yes or No, and its numbers."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal
from unicodedata import numeric

from engine.content.languages import groups_in_pairs, leads_with_percent, number_marks, primary
from engine.content.models.markup import Link, marks
from engine.content.vocabulary import counted, each_word, valued, vocabulary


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
_PAUSE = r"""[*_]*(?:\s*(?:$|[.,;:!(—–…"”)»«“，。、！：；،؛।]|-\s|--) | [ ]*\n\s*\n)"""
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


def _any(words: Iterable[str]) -> str:
    """A pattern for any of these, the longest first. For none, it never matches."""
    return "|".join(re.escape(each).replace(" ", "s+") for each in sorted(words, key=len)[::-1]) or "(?!)"


def _pointed(pattern: str) -> str:
    """Hebrew and Arabic may be written with their vowels."""
    return re.sub("[\u05d0-\u064a]", "\\g<0>[\u05b0-\u05bc\u064b-\u0652]*", pattern)


@cache
def _opening(language: str) -> re.Pattern[str]:
    if primary(language) == "en":
        return _OPENING
    words = vocabulary(language)
    yes, no, lead = (_pointed(_any(each_word(each))) for each in (words.yes, words.no, words.lead))
    # With no pause after it, the French `si` or the Polish `tak` is no Yes at all.
    leans_yes, leans_no = _any(each_word(words.leans_yes)), _any(each_word(f"{words.no} {words.leans_no}"))
    return re.compile(
        rf"""(?:[\s*_>"“‘'(„«»‚¡「\u200e\u200f]|(?:{lead})\b[,:]?)*
        (?: (?P<yes>{yes})(?={_PAUSE}) | (?P<no>{no})(?={_PAUSE})
          | (?P<leans_no>{leans_no})(?![^\W_]) | (?P<leans_yes>{leans_yes})(?![^\W_]) )""",
        re.VERBOSE | re.IGNORECASE,
    )


def opening(answer: str, language: str = "en") -> Opening | None:
    """ "No model may" opens with neither, and "Not unless" with No."""
    if not (found := _opening(language).match(answer)) or not (kind := found.lastgroup):
        return None
    return Opening(found[kind], found.start(kind), kind.endswith("yes"), kind in ("yes", "no"))


def first_words(text: str) -> str:
    return " ".join(readable(text).split()[:3]).rstrip(".,;:") + "…"


def wants_yes_or_no(question: str, language: str = "en") -> bool:
    """ "Can I shoot?" does. "What do I need?" and "Is it before or after?" do not."""
    if asking := each_word(vocabulary(language).asking):
        last = re.split(r"[.?!:]\s+(?=\S)", question.strip())[-1]
        return last.endswith("?") and not re.search(rf"(?i)(?<!ce )\b(?:{_any(asking)})\b", last)
    found = _CLOSED_QUESTION.search(question)
    return bool(found and (found["permission"] or not _ALTERNATIVE.search(found[0])))


_IN_A_WORD = r"[^\W\u0600-\u06ff\u0e00-\u0eff\u3005-\u9fff\uac00-\ud7af]"
"""Arabic, Thai, Chinese, Japanese and Korean need no space between a word and a number."""
_PLAIN_SIGNS = str.maketrans("％٪＋－．Ｄｄ", "%%+-.Dd")


class _Numerals:
    """How one language writes numbers."""

    def __init__(self, language: str) -> None:
        self.is_english = primary(language) == "en"
        self.vocabulary = words = vocabulary(language)
        small, tens = counted(words.small), counted(words.tens, 20, 10)
        self.scales = valued(words.scales, 12, 100, 1000)
        self.denominators = counted(words.parts, 3)
        vague = valued(words.vague, 1, 2, Fraction(1, 2))
        self.vague = {*vague, *each_word(words.homonyms)}
        units = {word: value for word, value in (vague | small).items() if value in range(1, 10)}
        compounds = {words.compound.format(tens=a, unit=b): tens[a] + units[b] for a in tens for b in units}
        times = {word + end: value for word, value in small.items() for end in each_word(words.times)}
        self.values = {
            **compounds,
            **times,
            **small,
            **tens,
            **self.scales,
            **counted(words.faces, 2),
            **vague,
        }
        decimal, group = number_marks(language)
        group = " \u00a0\u202f" if group.isspace() else group
        group, point = re.escape(f"{group}\u066c"), re.escape(f".{decimal}\u066b")
        pairs = rf"(?:[{group}][0-9]{{2}})*" * groups_in_pairs(language)
        yes, no = (_any(each_word(each)[:1]) for each in (words.yes, words.no))
        die, percent = _any(each_word(f"d {words.die}")), _any(each_word(words.percent))
        # "A third of" is a share, where "a third army" is not. Other languages' articles are their "one".
        article = rf"an?(?=\s(?:{_any(self.denominators)})\s+of\b)" if self.is_english else "(?!)"
        self.number = re.compile(
            rf"""
              (?<=\|) [ ]* (?P<cell>(?P<yes>{yes})|{no}) (?=[ ]*\|)
            | (?<!{_IN_A_WORD}) (?P<dice>(?P<count>[0-9]{{0,9}}) (?:{die}) (?P<sides>[0-9]{{1,9}})) (?![0-9])
            | (?P<myriads>[0-9]{{1,4}}) [万萬] (?: (?P<thousands>[0-9])千 | (?P<units>[0-9]{{1,4}}) )?
            | (?P<sign>(?<!{_IN_A_WORD})(?<![″%)+])(?<!\w")[-+−–])?
              (?P<percent_first>{"%[ ]?" if leads_with_percent(language) else "(?!)"})?
              (?: (?P<digits>(?P<whole> {"[0-9]" if self.is_english else "[1-9]"}[0-9]{{0,2}}
                                        {pairs} (?:[{group}][0-9]{{3}})+(?![0-9])
                                      | [0-9]+ | (?<![\w.])(?=\.[0-9]) )
                             (?:[{point}](?P<decimals>[0-9]+))? (?P<vulgar>[¼-¾⅐-⅞])? | (?P<alone>[¼-¾⅐-⅞]))
                | \b (?P<word>{_any(self.values)} | {article})
                  (?: [-\s] (?P<part>{_any(self.denominators)}) s? | [-\s] (?P<scale>{_any(self.scales)}) )?
                  \b )
              (?P<unit>\s?(?P<percent>%|(?:{percent})\b) | \+(?![0-9]) | ["″”] | (?:mm|cm)\b)?
            """,
            re.VERBOSE | re.IGNORECASE,
        )
        self.out_of = re.compile(
            rf"/|(?:\s+[^\W\d]+)?[-\s]+(?:{_any(each_word(words.out_of))})[-\s]+(?:every\s+)?"
        )
        self._roughly = re.compile(rf"\b(?:{_any(each_word(words.roughly))})\s+$", re.IGNORECASE)

    def is_rough(self, prose: str, start: int) -> bool:
        return bool(self._roughly.search(prose, max(0, start - 20), start))

    def labels(self, prose: str) -> Iterator[re.Match[str]]:
        """Pages, dates and the like, which claim nothing."""
        yield from _LABEL.finditer(prose)
        if not self.is_english:
            places = _any(each_word(self.vocabulary.labels))
            # The second is an ordinal, as in "im 2. Zug".
            yield from re.finditer(rf"(?i)\b(?:{places})\s*[0-9][-–0-9.]*|{_ORDINAL}", prose)


_numerals = cache(_Numerals)
_ORDINAL = r"\b(?:am|beim|de[mnrs]|[ivz][ou]?m|zur)\s[0-9]+\.(?=\s\w)|\b[0-9]+(?:e|er|re|ème|\.?[ºª])(?!\w)"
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
_QUOTATION = re.compile(r'(?<![^\s(\[—])["“](?:(?:[^"“”]|(?<=[0-9])["”])*(?<![0-9\s])|[^"“”]*)["”]')
_SURELY_A_FIGURE = re.compile(
    r"""\b(?:a|by|needs?|adds?|subtracts?|plus|minus) \s{1,3} (?P<after>one)
          (?=(?:\s+(?:more|less|fewer))? \s* (?:$|[.,;:!?)]|(?:to|from|or)\b))
      | \b(?P<before>one) (?=\s+(?:higher|lower|inch|(?:more|less|fewer)\s+than)\b)
      | (?<!under\s)(?<!over\s)(?<!than\s) \b(?P<share>half|an?\s(?!half)\w+) (?=\s+(?:of\s+)?the\s+time\b)
      | \bx(?P<times>[0-9])""",
    re.VERBOSE | re.IGNORECASE,
)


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
def numbers_in(text: str, language: str = "en") -> tuple[Number, ...]:
    """In order. "21 times in 36" is one number."""
    prose, numerals = _prose(text), _numerals(language)
    sure = _SURELY_A_FIGURE.finditer(prose) if numerals.is_english else ()
    figures = {found.start(found.lastgroup or 0) for found in sure}
    tables = _NUMBERED_ROWS.finditer(prose)
    cells = [cell for table in tables for cell in _FIRST_CELL.finditer(prose, *table.span())]
    labels = {at for found in (*numerals.labels(prose), *cells) for at in range(*found.span())}
    numbers: list[Number] = []
    for number in single_numbers(text, language):
        if number.start in figures and not number.required:
            number = replace(number, required=True)
            if number.text.casefold() == "half":
                step = Fraction(numerals.is_rough(prose, number.start), 4)
                number = replace(number, form="ratio", step=step)
        if number.text.endswith(('"', "″", "”", "+", "%")):
            labels.discard(number.start)  # As in `March 6"`.
        if number.start in labels:
            number = replace(number, required=False, form="plain")
        elif (
            numbers
            and numbers[-1].start not in labels
            and (ratio := _ratio(numbers[-1], number, prose, numerals))
        ):
            numbers[-1] = ratio
            continue
        numbers.append(number)
    return tuple(numbers)


def _prose(text: str) -> str:
    """The end of a quotation is not inches, and every script's digits and signs are read alike."""
    prose = _QUOTATION.sub(lambda found: found[0][:-1] + "'", readable(text).translate(_PLAIN_SIGNS))
    return re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), prose)


def _ratio(first: Number, second: Number, prose: str, numerals: _Numerals) -> Number | None:
    are_bare = all(each.form == "plain" and each.text[-1].isalnum() for each in (first, second))
    if not (are_bare and second.value and numerals.out_of.fullmatch(prose, first.end, second.start)):
        return None
    if first.value >= second.value and prose[first.end] != "/":
        return None  # As in "3 models in one unit".
    step = Fraction(numerals.is_rough(prose, first.start)) / second.value
    text = " ".join(prose[first.start : second.end].split())
    return Number(text, first.start, second.end, first.value / second.value, "ratio", step)


def single_numbers(written: str, language: str) -> Iterator[Number]:
    """Each on its own, whatever stands around it."""
    prose, numerals = _prose(written), _numerals(language)
    for found in numerals.number.finditer(prose):
        text = " ".join(found[0].split())
        if found["cell"]:
            yield Number(text, *found.span("cell"), Fraction(bool(found["yes"])), "yes-no")
        elif found["dice"]:
            count = int(found["count"]) if found["count"] else None
            yield Number(text, *found.span(), Fraction(found["sides"]), "dice", dice_count=count)
        elif found["myriads"]:
            myriads, thousands, units = (int(found[each] or 0) for each in ("myriads", "thousands", "units"))
            yield Number(text, *found.span(), Fraction(myriads * 10_000 + thousands * 1000 + units))
        else:
            yield _plain_number(found, text, prose, numerals)


def _plain_number(found: re.Match[str], text: str, prose: str, numerals: _Numerals) -> Number:
    start, end = found.span("digits" if found["digits"] else "word")
    word, is_rough = " ".join((found["word"] or "").lower().split()), numerals.is_rough(prose, start)
    if word:
        scale = numerals.scales.get((found["scale"] or "").lower(), 1)
        value = Fraction(numerals.values.get(word, 0)) * scale
        end = found.end("scale") if found["scale"] else end
    else:
        whole = re.sub(r"\D", "", found["whole"] or "")
        vulgar = Fraction(numeric(found["vulgar"] or found["alone"] or "0")).limit_denominator(10)
        value = Fraction(Decimal(f"0{whole}.{found['decimals'] or 0}")) + vulgar
    if found["part"]:
        parts = numerals.denominators.get(found["part"].lower(), 1)
        is_counted = word in numerals.values  # "A third" is as vague as "half", and "one third" is not.
        share, step = Fraction(value if is_counted else 1, parts), Fraction(is_rough, parts)
        return Number(text, start, found.end(), share, "ratio", step, required=is_counted)
    is_percent, decimals = bool(found["percent"] or found["percent_first"]), len(found["decimals"] or "")
    step = Fraction(bool(decimals or is_percent or is_rough), 10**decimals)
    # A script that has no spaces puts every number beside a letter.
    is_in_a_name = not found["sign"] and (before := prose[start - 1 : start]).lower() != before.upper()
    required = not is_in_a_name and (word not in numerals.vague or bool(found["unit"] or found["scale"]))
    form: Literal["percent", "signed", "plain"] = (
        "percent" if is_percent else "signed" if found["sign"] else "plain"
    )
    value = value if found["sign"] in (None, "+") else -value
    return Number(text, start, end, value, form, step, required=required)
