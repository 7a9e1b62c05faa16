"""Binds a number that has no key, where only one binding is possible, or else proposes some."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from engine.content.models import entries as e
from engine.content.models.markup import place_in
from engine.content.parsing.nodes import Scalar
from engine.content.prose_claims import Number
from engine.problems import Problem, RuleproofError
from engine.verify.words.entry_words import EntryWords
from engine.verify.words.example_runs import ExampleRuns
from engine.verify.words.quantities import Quantity
from engine.verify.words.questions import key_and_subject


def infer(
    words: EntryWords, text: Scalar, number: Number, examples: Sequence[e.Example], is_alone: bool
) -> list[Quantity]:
    """The figures that bind a number by itself. There are none unless all of its sort agree.

    To pick among several by their size would let a wrong number pass for another.
    """
    offered = [each for each in _figures(words, examples, number, False) if each[2].could_be(number)]
    if offered and all(figure.matches(number) for _, _, figure in offered):
        return [figure for _, _, figure in offered]
    if not words.opted_in:
        return []
    code, fault = "unbound-number", f"Nothing checks `{number.text}`."
    if proposals := _proposals(words, text, number, examples):
        advice = f"Add {', or '.join(proposals[:3])}, if that is what it means and not just the same size."
    elif is_alone and len({figure.value for _, _, figure in offered}) == 1:
        code, fault = "wrong-number", offered[0][2].against(number, offered[0][0])
        advice = (
            "Correct the words or the logic. If the number means something else, bind it under `numbers`."
        )
    elif number.form in ("percent", "ratio"):
        advice = f"If it is a chance, add `numbers: {{{as_yaml(number.text)}: odds(CONDITION)}}`."
    else:
        advice = "No figure here fits it, so it may be wrong. If it is right, bind it under `numbers`."
    escape = "Bind it to `label` if it claims nothing, or to `unchecked` if no logic covers it."
    words.problems[Problem(code, f"{fault} {advice} {escape}", place_in(text, number.start))] = ()
    return []


def _figures(
    words: EntryWords, examples: Sequence[e.Example], number: Number, widely: bool
) -> Iterator[tuple[str, e.Example | None, Quantity]]:
    """What the examples assert, or else the logic states. `widely`, all else that is near."""
    for example in examples if number.form != "dice" else ():
        runs = ExampleRuns(words.compiler, example)
        sources: list[str] = [*example.expect, *(f"mean({each})" for each in example.mean)]
        if number.form in ("percent", "ratio"):
            asked = [key_and_subject(example.asks)[1]] if widely and example.asks else []
            sources += (f"odds({each})" for each in (*example.odds, *asked))
        if widely and runs.can_run:
            program = words.compiler.compiled(example.run).program
            sources += [*example.given, *(each.name for each in program.outputs), *program.inputs]
            sources += (f"dice({at})" for at, _ in enumerate(example.dice or (), 1))
        for source in dict.fromkeys(sources) if runs.can_run else ():
            with suppress(RuleproofError):
                if len(found := runs.measure(Scalar(source))) == 1:
                    yield source, example, found[0]
    if widely or not examples or number.form == "dice":
        # Finding a quotation that picks out one number is slow, so it is done for a few that fit.
        literals = words.logic.literals(words.owners, number if widely else None)
        own = [(quote, None, figure) for quote, figure in islice(literals, 9 if widely else None)]
        yield from (each for each in own if widely or each[0] != "count N")  # That is part of `2D6`.
        if number.form == "dice" and not any(figure.could_be(number) for _, _, figure in own):
            yield from (("roll N", None, each) for each in words.logic.dice)


def _proposals(words: EntryWords, text: str, number: Number, examples: Sequence[e.Example]) -> list[str]:
    """Bindings that would hold, led by those whose names share a word with the number's neighbours."""
    fitting: dict[str, str] = {}
    for source, example, figure in _figures(words, examples, number, True) if words.explains else ():
        if figure.could_be(number) and figure.matches(number):
            where = f" in {words.called(example)}" if example and words.examples[1:] else ""
            fitting.setdefault(source, f"`numbers: {{{as_yaml(number.text)}: {as_yaml(source)}}}`{where}")
    near = _stems(text[max(0, number.start - 20) : number.end + 20])
    return [fitting[each] for each in sorted(fitting, key=lambda each: -len(near & _stems(each)))]


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[^\W\d_]{3,}", text.lower())}


def as_yaml(text: str) -> str:
    return text if re.fullmatch(r"[\w+-][\w +./%\"<>=()-]*", text) else json.dumps(text, ensure_ascii=False)
