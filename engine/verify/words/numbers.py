"""Holds the numbers in an entry's texts to what they are bound to, and fills in those that it prints."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine import limits
from engine.content.models import entries as e
from engine.content.models.markup import Placeholder, marks, place_in
from engine.content.parsing.nodes import Scalar
from engine.content.prose_claims import Number, numbers_in
from engine.language.ir.json_values import format_value
from engine.problems import Place, Problem, refusal
from engine.verify.words.entry_words import EntryWords, Slip, Statement
from engine.verify.words.inference import infer
from engine.verify.words.phrases import quoted_by
from engine.verify.words.quantities import Quantity

_FIELDS = ("title", "text", "question", "answer")


@dataclass(frozen=True)
class _Key:
    """One key under `numbers`. Its expressions are about `example`, if there is one."""

    phrase: Scalar
    bindings: tuple[Scalar | e.Situation, ...]
    example: e.Example | None
    whole: str | None
    """The text that the key names, if it is `title`, `text`, `question` or `answer`."""


def check_numbers(words: EntryWords) -> list[Statement]:
    keys = list(_keys(words))
    if len(keys) > limits.BINDINGS:
        message = f"This is past the limit of {limits.BINDINGS} keys under `numbers`. Split the entry."
        words.problems[Problem("limit", message, keys[limits.BINDINGS].phrase.place)] = ()
        return []
    statements = [each for text in words.texts() for each in _numbers(words, *text, keys)]
    for key in (each for each in keys if each.phrase.place not in words.used_keys):
        message = (
            f"`{key.phrase}` binds no number in the words. Correct them, or quote them as they now stand."
        )
        words.problems[Problem("stale-binding", message, key.phrase.place)] = ()
    return statements


def _keys(words: EntryWords) -> Iterator[_Key]:
    entry = words.entry
    for holder in (entry, *(each for each in words.examples if each is not entry)):
        example = holder if isinstance(holder, e.Example) else next(iter(words.examples), None)
        for phrase, bindings in holder.numbers.items():
            named = (getattr(each, phrase, None) for each in (holder, entry) if phrase in _FIELDS)
            yield _Key(phrase, bindings, example, next(filter(None, named), None))


def _numbers(
    words: EntryWords, text: Scalar, examples: Sequence[e.Example], required: bool, keys: Sequence[_Key]
) -> Iterator[Statement]:
    slip = words.slip if words.slip and words.slip.text is text else Slip(text, text, text)
    numbers = numbers_in(slip.typed, words.language)
    ours = [key for key in keys if not key.example or any(key.example is each for each in examples)]
    assigned = _assigned(words, slip, ours) if numbers else {}
    left = [each for at, each in enumerate(numbers) if each.required and at not in assigned]
    for at, number in enumerate(numbers):
        place, bindings = place_in(text, number.start), assigned.get(at, [])
        checks = [each for each in bindings if each[0] not in ("label", "unchecked")]
        figures: list[Quantity] = []
        for binding, example in checks:
            with words.reporting():
                figures += (found := words.measure(binding, example))
                _compare(words, number, place, binding, found)
        if checks or any(binding == "unchecked" for binding, _ in bindings):
            is_bound = bool(checks)
        elif required and number.required and not bindings:
            is_alone = sum((each.form == "dice") == (number.form == "dice") for each in left) == 1
            figures = infer(words, text, number, examples, is_alone and not assigned)
            is_bound = bool(figures)
        else:
            continue
        is_given = bool(figures) and all(each.is_given for each in figures)
        yield Statement(number.text, text, number.start, "bound" if is_bound else "unbound", is_given)


def _assigned(
    words: EntryWords, slip: Slip, keys: Sequence[_Key]
) -> dict[int, list[tuple[Scalar | e.Situation, e.Example | None]]]:
    """The bindings of each number, by its position. Only the longest phrases that quote it count."""
    found: dict[int, list[tuple[Scalar | e.Situation, e.Example | None]]] = defaultdict(list)
    longest: dict[int, int] = {}
    numbers = numbers_in(slip.quoted, words.language)
    for key in sorted(keys, key=lambda each: -len(each.whole or each.phrase)):
        length = len(key.whole or key.phrase)
        every = [at for at, each in enumerate(numbers) if each.required]
        for quoted in (
            [every] if key.whole is slip.text and every else quoted_by(key.phrase, slip.quoted, numbers)
        ):
            if len(quoted) > len(key.bindings):
                quoted = [at for at in quoted if numbers[at].required] or quoted
            bindings = key.bindings * len(quoted) if len(key.bindings) == 1 else key.bindings
            if len(bindings) != len(quoted):
                message = f"`{key.phrase}` has {len(quoted)} numbers. List one binding for each, in order."
                words.problems[Problem("bad-binding", message, key.phrase.place)] = ()
            for at, binding in zip(quoted, bindings, strict=False):
                if longest.setdefault(at, length) == length:
                    words.used_keys.add(key.phrase.place)
                    found[at].append((binding, key.example))
    return found


def _compare(
    words: EntryWords, number: Number, place: Place, binding: str | e.Situation, found: Sequence[Quantity]
) -> None:
    if wrong := next((each for each in found if not _agree(words, each, number)), None):
        source = binding.value if isinstance(binding, e.Situation) else binding
        message = f"{wrong.against(number, source, bool(found[1:]))} Correct the words or the logic."
        words.problems[Problem("wrong-number", message, place)] = wrong.trace


def _agree(words: EntryWords, quantity: Quantity, number: Number) -> bool:
    """A plain figure counts the dice of `2D6`, and then the game must roll such a die."""
    if number.form != "dice" or not isinstance(quantity.value, int):
        return quantity.matches(number)
    die = replace(number, dice_count=None)
    return quantity.value == (number.dice_count or 1) and any(d.matches(die) for d in words.logic.dice)


def printed_values(words: EntryWords) -> Iterator[tuple[str, str]]:
    """A game that has not opted in may hold braces from before rules could print, so it must ask."""
    entry = words.entry
    text = entry.text if isinstance(entry, e.Rule | e.Term | e.Procedure) else None
    for mark in marks(text or ""):
        if not (text and isinstance(mark, Placeholder)):
            continue
        key = next((each for each in entry.numbers if each == f"{{{mark.name}}}"), None)
        source = Scalar.at(mark.name, place_in(text, mark.start))
        words.used_keys.update([key.place] if key else [])
        if key or (words.opted_in and isinstance(entry, e.Rule)):
            with words.reporting():
                binding = next(iter(entry.numbers[key]), source) if key else source
                first, *others = words.measure(binding, None)
                if others:
                    message = f"`{{{mark.name}}}` can be {first} or {others[0]}. Script the dice."
                    raise refusal("unsteady-output", message, source.place)
                yield mark.name, format_value(first.value)
