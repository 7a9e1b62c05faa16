"""The words that the terminal's report and the Markdown one share."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from site_builder.word_diff import Span, word_diff

if TYPE_CHECKING:
    from engine import Difference, Impact, TranslationChange

FATES = {
    "updated": "It has been updated, and holds.",
    "follows": "Its examples hold, and its text prints the new value. See that the other words still fit.",
    "gone": "It is no longer in force.",
    "failing": "It has not been updated, so `check` fails.",
    "unchecked": "No example holds the new Yes or No, so make sure of it yourself.",
}
REWORDED = "Its words changed, but not its logic or proof. Read them to see that they still agree."
_CONTEXT, _WIDTH, _MOST_LISTED = 12, 100, 20


def summary(impact: "Impact") -> str:
    verbs = Counter(each.verb for each in impact.translations)
    translated = f"Translated texts: {', '.join(f'{n:,} {verb}' for verb, n in sorted(verbs.items()))}."
    if not (impact.amendments or impact.flips or impact.behaviours):
        return translated if verbs else "Nothing has changed."
    counts = ", ".join(f"{len(impact.ids(verb)):,} {verb}" for verb in ("added", "removed", "changed"))
    flipped = len({each.ids[0] for each, _ in impact.flips})
    altered = len({each.procedure for each, _ in impact.behaviours if each.differences})
    return (
        f"Entries: {counts}. Rulings flipped: {flipped:,}. Procedures that answer differently: {altered:,}."
    ) + f" {translated}" * bool(verbs)


def translations(impact: "Impact") -> list["TranslationChange"]:
    """Those worth listing, with the stale ones first. A whole new language is only counted."""
    many = Counter[tuple[str, str]](
        (each.language, each.verb) for each in impact.translations if each.verb in ("added", "removed")
    )
    listed = (each for each in impact.translations if many[each.language, each.verb] <= _MOST_LISTED)
    return sorted(listed, key=lambda each: each.verb != "stale")


def only_in(editions: Sequence[str]) -> str:
    return f" (in edition{'s' * (len(editions) > 1)} {', '.join(editions)})" if editions else ""


def spans(before: str, after: str) -> list[Span]:
    """A word diff, with the middle of any long unchanged stretch left out."""
    found = list(word_diff(before, after))
    for at, span in enumerate(found):
        words = span.text.split(" ")
        if span.kind == "same" and len(words) > 3 * _CONTEXT:
            start, end = words[:_CONTEXT] if at else [], words[-_CONTEXT:] if at < len(found) - 1 else []
            found[at] = Span("same", " ".join([*start, "…", *end]))
    return found


def _folded(line: str) -> list[str]:
    """Gives each unit of a long board a line, breaking only where a line end reads as a space."""
    first, *rest = re.split(r"(?<=\]\},) (?! )", line) if len(line) > _WIDTH else [line]
    return [first, *(f"  {each}" for each in rest)]


def example_lines(difference: "Difference") -> list[str]:
    """The situation as YAML, to paste into an example."""
    lines = [f"run: {difference.procedure}", *_folded(f"given: {difference.words}")]
    for key, script in (("dice", difference.dice), ("choices", difference.choices)):
        if script:
            items = (each if re.fullmatch(r"[\w ./-]+", each) else json.dumps(each) for each in script)
            lines.append(f"{key}: [{', '.join(items)}]")
    return lines
