"""Holds a translation to its original: the same links, placeholders, numbers, and Yes or No."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from engine import limits
from engine.content.languages import number_marks, primary
from engine.content.models.game_info import GameInfo
from engine.content.models.markup import Link, marks
from engine.content.prose_claims import Opening
from engine.content.translations.claims import number_changes, openings
from engine.content.translations.originals import Original
from engine.content.translations.po_file import PoMessage
from engine.content.vocabulary import each_word, vocabulary
from engine.problems import Problem

_Fault = tuple[str, str, bool]
"""A code, a message, and whether it is surely a fault."""
_UNCHECKED = "unchecked"
_AGREES_WITH_THE_QUESTION = ("ja", "ko", "th", "zh")
"""These answer "Don't I pay?" with "Yes, you don't"."""
_BRACES = re.compile(r"\\[{}]|(\{[^{}]*\}|\{)")
_ADDRESS = re.compile(
    r"""(?<=\]\()\s*(<[^<>\n]*>|[^\s()]+) | ^[ >]*\[[^\[\]\n]+\]:\s*(\S+)
      | ((?:\b[a-z]{2,9}://|\bwww\.|(?<=<)[a-z][\w+.-]{1,31}:|(?<=<)[^\s<>@]+@)[^\s<>()]*[\w/])""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


def message_problems(
    original: Original, message: PoMessage, info: GameInfo, language: str
) -> Iterator[Problem]:
    words = message.string.strip()
    most = limits.PHRASE_LENGTH if original.is_for_search else limits.PROSE_LENGTH
    most = most if original.is_linked else min(most, max(limits.TEXT_LENGTH // 2, len(original.text)))
    if len(words) > most:
        yield Problem("limit", f"This is over the limit of {most:,} characters. Shorten it.", message.place)
        return
    if original.is_for_search or words == original.text.strip():
        return
    ours, theirs = (Counter(_fixed_parts(each, original.is_linked, info)) for each in (original.text, words))
    if changes := _changes(list(ours - theirs), list(theirs - ours)):
        advice = "Copy each link, placeholder and symbol as it is. Translate only what follows a link's `|`."
        yield Problem("translation-markup", f"This translation {changes}. {advice}", message.place)
    texts = [each if original.is_linked else _BRACES.sub(" ", each) for each in (original.text, words)]
    is_answer = original.path[-1:] == ("answer",)
    for code, text, is_sure in chain(
        _number_faults(texts[0], texts[1], info.language, language),
        _answer_faults(*openings(texts[0], texts[1], info.language, language), language, is_answer),
    ):
        if is_sure:
            yield Problem(code, text, message.place)
        elif _UNCHECKED not in (each.lower() for each in message.comments):
            text += f" If it is right as it is, give it the comment `{_UNCHECKED}`."
            yield Problem(code, text, message.place, "warning", advisory=not info.bind_words)


def _number_faults(original: str, words: str, source: str, language: str) -> Iterator[_Fault]:
    """A number in words may only have been rephrased, unless another stands in its place."""
    dropped, added = number_changes(original, words, source, language)
    is_sure = bool(dropped and added) or not all(each.is_word for each in (*dropped, *added))
    if not vocabulary(source).small and not dropped:
        is_sure = False  # The original may have it in words that cannot be read.
    if is_sure or any(each.number.required for each in (*dropped, *added)):
        changes = _changes(*([each.number.text for each in those] for those in (dropped, added)))
        advice = (
            "Give the same numbers as the original, in the same units and cells, and keep digits as digits."
        )
        copied = {each.number.text for each in dropped} & {each.number.text for each in added}
        if re.search("[.,]", "".join(copied)):
            decimal, group = number_marks(language)
            advice += f" In `{language}`, a thousand is `1{group}000`, and a half is `0{decimal}5`."
        yield "translation-number", f"This translation {changes}. {advice}", is_sure


def _answer_faults(
    ours: Opening | None, theirs: Opening | None, language: str, is_answer: bool
) -> Iterator[_Fault]:
    """ "Only if" is a fair translation of "Not unless", so a word that leans to Yes reverses nothing."""
    if (
        ours
        and theirs
        and ours.is_yes != theirs.is_yes
        and (theirs.required or (ours.required and ours.is_yes))
    ):
        text = f"The original says `{ours.text}`, but this says `{theirs.text}`. Correct it."
        if primary(language) in _AGREES_WITH_THE_QUESTION:
            text += f" After a negative question, leave out `{theirs.text}` and give the rest of the answer."
        yield "translation-answer", text, True
    elif is_answer and ours and ours.required and not theirs:
        known = each_word(vocabulary(language).yes if ours.is_yes else vocabulary(language).no)
        advice = (
            f"Open this with `{known[0].capitalize()}` and a comma or full stop."
            if known
            else (f"Ruleproof cannot read Yes and No in `{language}`, so compare the two yourself.")
        )
        yield "translation-answer", f"The original opens with `{ours.text}`. {advice}", False
    elif is_answer and theirs and theirs.required and not ours:
        yield (
            "translation-answer",
            f"This opens with `{theirs.text}`, but the original has no Yes or No.",
            False,
        )


def _changes(dropped: list[str], added: list[str]) -> str:
    parts = (("drops", dropped), ("adds", added))
    return " and ".join(
        f"{verb} {', '.join(f'`{each[:80]}`' for each in those[:5])}" for verb, those in parts if those
    )


def _fixed_parts(text: str, is_linked: bool, info: GameInfo) -> Iterator[str]:
    for spelling in info.spellings:
        yield from [spelling] * text.count(spelling)
    for mark in marks(text):
        if isinstance(mark, Link):
            yield f"[[{mark.id}]]"
        elif is_linked:
            yield f"{{{mark.name}}}"
    if is_linked:
        yield from (found[found.lastindex or 0] for found in _ADDRESS.finditer(text))
    else:
        yield from (
            re.sub(r"(?<=\{) | (?=\})", "", " ".join(each.split())) for each in _BRACES.findall(text) if each
        )
