"""Checks one entry's words in one edition."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from engine.content.checks.rule_equality import has_logic
from engine.content.models import entries as e
from engine.content.models.markup import Placeholder, marks, place_in
from engine.content.parsing.nodes import Scalar
from engine.content.prose_claims import Number, numbers_in, opening
from engine.language.compiler import Compiler
from engine.language.ir.json_values import format_value
from engine.problems import Place, Problem, RuleproofError, refusal
from engine.runtime.replay.trace import TraceStep
from engine.verify.words.example_runs import ExampleRuns, situation
from engine.verify.words.logic_numbers import HOLE, LogicNumbers
from engine.verify.words.phrases import quoted_by
from engine.verify.words.quantities import Quantity
from engine.verify.words.questions import key_and_subject, replies, run_against

_FIELDS = ("title", "text", "question", "answer")


@dataclass(frozen=True)
class Statement:
    """A Yes, a No or a number, as written. `start` is its offset in `within`."""

    text: str
    within: Scalar
    start: int
    state: Literal["bound", "unbound"]

    @property
    def place(self) -> Place:
        return place_in(self.within, self.start)


@dataclass(frozen=True)
class WordCheck:
    """`answer` is the opening word, if examples hold it, and `numbers` are those that are checked.

    `unbound` is whatever claims something and is not checked. `printed` has the words for each `{name}`
    that no example's output fills in. Only `statements` and `problems` take in the words of a FAQ's examples.
    """

    answer: str | None = None
    both_sides: bool = False
    numbers: tuple[str, ...] = ()
    unbound: tuple[str, ...] = ()
    printed: Mapping[str, str] = field(default_factory=dict)
    problems: Mapping[Problem, tuple[TraceStep, ...]] = field(default_factory=dict, compare=False)
    statements: tuple[Statement, ...] = field(default=(), compare=False)
    used_keys: frozenset[Place] = field(default=frozenset(), compare=False)

    @property
    def bound(self) -> bool:
        return not self.unbound


@dataclass(frozen=True)
class _Key:
    """One key under `numbers`. Its expressions are about `example`, if there is one."""

    phrase: Scalar
    bindings: tuple[Scalar | e.Situation, ...]
    example: e.Example | None
    whole: str | None
    """The text that the key names, if it is `title`, `text`, `question` or `answer`."""


@dataclass(frozen=True)
class Slip:
    """One text, to be read as if it said `typed`. Keys are matched against `quoted`.

    If that is the text as it was, the editor has made the same slip in the keys.
    """

    text: Scalar
    typed: str
    quoted: str


class WordChecker:
    """Without `explain`, it looks for no proposals and no failing runs."""

    def __init__(
        self,
        compiler: Compiler,
        logic: LogicNumbers,
        entry: e.Entry | e.Topic,
        slip: Slip | None = None,
        explain: bool = True,
    ) -> None:
        self._compiler, self._logic, self._entry = compiler, logic, entry
        self._slip, self._explains = slip, explain
        self._examples = (
            (entry,) if isinstance(entry, e.Example) else entry.examples if isinstance(entry, e.Faq) else ()
        )
        self._owners: list[str] = [] if isinstance(entry, e.Topic) else [entry.id]
        self._owners += entry.rules if isinstance(entry, e.Faq) else ()
        self._opted_in = compiler.edition.info.bind_words
        self._problems: dict[Problem, tuple[TraceStep, ...]] = {}
        self._used: set[Place] = set()

    def check(self) -> WordCheck:
        entry = self._entry
        answer = self._answer(entry) if isinstance(entry, e.Faq) else None
        if isinstance(entry, e.Example) and (entry.asks or entry.exception):
            message = "Only a FAQ has a Yes or No to hold. Move this example into one, or use `expect`."
            self._problems[Problem("bad-binding", message, entry.place)] = ()
        printed = dict(self._printed())
        keys = [
            _Key(
                phrase,
                bindings,
                holder if isinstance(holder, e.Example) else self._first_example,
                (getattr(holder, phrase, None) or getattr(entry, phrase, None))
                if phrase in _FIELDS
                else None,
            )
            for holder in {id(each): each for each in (entry, *self._examples)}.values()
            for phrase, bindings in holder.numbers.items()
        ]
        numbers = [each for text in self._texts() for each in self._numbers(*text, keys)]
        for key in (each for each in keys if each.phrase.place not in self._used):
            message = f"The words do not say `{key.phrase}`. Correct them, or quote them as they now stand."
            self._problems[Problem("stale-binding", message, key.phrase.place)] = ()
        statements = (*filter(None, [answer]), *numbers)
        own = [each for each in statements if any(each.within is text for text in self._own_texts)]
        is_held = answer is not None and answer.state == "bound"
        return WordCheck(
            answer.text if answer and is_held else None,
            is_held and any(each.exception for each in self._examples),
            tuple(dict.fromkeys(each.text for each in own if each.state == "bound" and each is not answer)),
            tuple(dict.fromkeys(each.text for each in own if each.state == "unbound")),
            printed,
            self._problems,
            statements,
            frozenset(self._used),
        )

    @property
    def _first_example(self) -> e.Example | None:
        return self._examples[0] if self._examples else None

    @property
    def _own_texts(self) -> list[Scalar]:
        entry = self._entry
        own = (entry.intro,) if isinstance(entry, e.Topic) else (entry.heading, entry.body)
        return [text for text in own if isinstance(text, Scalar)]

    @property
    def _has_logic(self) -> bool:
        entry = self._entry
        if isinstance(entry, e.Rule):
            return has_logic(entry) or self._logic.is_carried_out(entry.id)
        return isinstance(entry, e.Procedure) or bool(self._examples)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except RuleproofError as error:
            self._problems |= dict.fromkeys(error.problems, ())

    def _texts(self) -> Iterator[tuple[Scalar, Sequence[e.Example], bool]]:
        """Each with the examples that it speaks of, and whether its numbers have to be bound."""
        entry = self._entry
        yield from ((text, self._examples, self._has_logic) for text in self._own_texts)
        for example in self._examples if isinstance(entry, e.Faq) else ():
            yield from ((text, [example], True) for text in (example.title, example.text) if text)

    def _answer(self, faq: e.Faq) -> Statement | None:
        word, first = opening(faq.answer), next((each.asks for each in faq.examples if each.asks), None)
        asking = [(each, each.asks or first) for each in faq.examples if each.asks or each.exception]
        is_held = False
        for example, asks in asking:
            with self._reporting():
                if not (word and asks):
                    lacking = "an answer that opens with Yes or No" if asks else "an `asks`"
                    message = f"This example needs {lacking}. Write one, or take out `asks` and `exception`."
                    raise refusal("bad-binding", message, asks.place if asks else example.place)
                self._hold(faq, example, asks, word.is_yes != example.exception)
                is_held |= not example.exception
        if not word or not (word.required or is_held):
            return None
        statement = Statement(word.text, faq.answer, word.start, "bound" if is_held else "unbound")
        if self._opted_in and faq.examples and all(each.exception for each, _ in asking):
            message = f"Nothing checks this `{word.text}`. {_propose_question(faq, word.is_yes)}"
            self._problems[Problem("unbound-answer", message, statement.place)] = ()
        return statement

    def _hold(self, faq: e.Faq, example: e.Example, asks: Scalar | e.Question, is_yes: bool) -> None:
        runs = ExampleRuns(self._compiler, example)
        # An example that cannot run is reported when it is proved.
        wrong = [each for each in replies(runs, asks) if each.is_yes != is_yes] if runs.can_run else []
        if wrong and (word := opening(faq.answer)):
            found = {True: "Yes", False: "No", None: "neither Yes nor No in every run"}[wrong[0].is_yes]
            key, subject = key_and_subject(asks)
            given = wrong[0].case.words(self._compiler.compiled(example.run).program)
            message = (
                f"`{faq.id}` answers `{word.text}`, but {self._called(example)}"
                f"{', its exception,' * example.exception} gives {found} to `{key}: {subject}`."
                f"{f' Situation: given {{{given}}}.' if given else ''} Correct the answer or the logic."
            )
            problem = Problem("wrong-answer", message, place_in(faq.answer, word.start))
            self._problems[problem] = run_against(runs, wrong[0], is_yes) if self._explains else ()

    def _called(self, example: e.Example) -> str:
        position = next(at for at, each in enumerate(self._examples, 1) if each is example)
        return f"example {position}" if len(self._examples) > 1 else "the example"

    def _printed(self) -> Iterator[tuple[str, str]]:
        """A game that has not opted in may hold braces from before rules could print, so it must ask."""
        entry = self._entry
        text = entry.text if isinstance(entry, e.Rule | e.Term | e.Procedure) else None
        for mark in marks(text or ""):
            if not (text and isinstance(mark, Placeholder)):
                continue
            key = next((each for each in entry.numbers if each == f"{{{mark.name}}}"), None)
            source = Scalar.at(mark.name, place_in(text, mark.start))
            self._used.update([key.place] if key else [])
            if key or (self._opted_in and isinstance(entry, e.Rule)):
                with self._reporting():
                    binding = next(iter(entry.numbers[key]), source) if key else source
                    first, *others = self._measure(binding, None)
                    if others:
                        message = f"`{{{mark.name}}}` can be {first} or {others[0]}. Script the dice."
                        raise refusal("unsteady-output", message, source.place)
                    yield mark.name, format_value(first.value)

    def _measure(self, binding: Scalar | e.Situation, example: e.Example | None) -> list[Quantity]:
        if isinstance(binding, e.Situation):
            fields = {name: value for name, value in binding if name != "value"}
            stands_for = self._logic.situations.setdefault(id(binding), situation(**fields))
            return ExampleRuns(self._compiler, stands_for).measure(binding.value)
        if HOLE.search(binding):
            return [self._logic.quoted(binding, self._owners)]
        if example is None:
            return self._logic.value(binding, self._entry)
        runs = ExampleRuns(self._compiler, example)
        return runs.measure(binding) if runs.can_run else []

    def _numbers(
        self, text: Scalar, examples: Sequence[e.Example], required: bool, keys: Sequence[_Key]
    ) -> Iterator[Statement]:
        slip = self._slip if self._slip and self._slip.text is text else Slip(text, text, text)
        numbers = numbers_in(slip.typed)
        ours = [key for key in keys if not key.example or any(key.example is each for each in examples)]
        assigned = self._assigned(slip, ours) if numbers else {}
        left = [each for at, each in enumerate(numbers) if each.required and at not in assigned]
        for at, number in enumerate(numbers):
            place, bindings = place_in(text, number.start), assigned.get(at, [])
            checks = [each for each in bindings if each[0] not in ("label", "unchecked")]
            for binding, example in checks:
                with self._reporting():
                    self._compare(number, place, binding, self._measure(binding, example))
            if checks or any(binding == "unchecked" for binding, _ in bindings):
                yield Statement(number.text, text, number.start, "bound" if checks else "unbound")
            elif required and number.required and not bindings:
                is_bound = self._infer(text, number, examples, is_alone=len(left) == 1 and not assigned)
                yield Statement(number.text, text, number.start, "bound" if is_bound else "unbound")

    def _assigned(
        self, slip: Slip, keys: Sequence[_Key]
    ) -> dict[int, list[tuple[Scalar | e.Situation, e.Example | None]]]:
        """The bindings of each number, by its position. Only the longest phrases that quote it count."""
        found: dict[int, list[tuple[Scalar | e.Situation, e.Example | None]]] = defaultdict(list)
        longest: dict[int, int] = {}
        numbers = numbers_in(slip.quoted)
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
                    message = (
                        f"`{key.phrase}` has {len(quoted)} numbers. List one binding for each, in order."
                    )
                    self._problems[Problem("bad-binding", message, key.phrase.place)] = ()
                for at, binding in zip(quoted, bindings, strict=False):
                    if longest.setdefault(at, length) == length:
                        self._used.add(key.phrase.place)
                        found[at].append((binding, key.example))
        return found

    def _compare(
        self, number: Number, place: Place, binding: str | e.Situation, found: Sequence[Quantity]
    ) -> None:
        if wrong := next((each for each in found if not self._agree(each, number)), None):
            source = binding.value if isinstance(binding, e.Situation) else binding
            message = (
                f"The text says `{number.text}`, but `{source}` {'can be' if found[1:] else 'is'} {wrong}. "
                "Correct the words or the logic."
            )
            self._problems[Problem("wrong-number", message, place)] = wrong.trace

    def _agree(self, quantity: Quantity, number: Number) -> bool:
        """A plain figure counts the dice of `2D6`, and then the game must roll such a die."""
        if number.form != "dice" or not isinstance(quantity.value, int):
            return quantity.bears_out(number)
        die = replace(number, dice_count=None)
        return quantity.value == (number.dice_count or 1) and any(d.bears_out(die) for d in self._logic.dice)

    def _infer(self, text: Scalar, number: Number, examples: Sequence[e.Example], is_alone: bool) -> bool:
        """A number is bound by itself only if the entry offers just one figure of its sort.

        To pick among several by their size would let a wrong number pass for another.
        """
        offered = [each for each in self._figures(examples, number, False) if each[2].could_be(number)]
        if offered and all(figure.bears_out(number) for _, _, figure in offered):
            return True
        if not self._opted_in:
            return False
        code, fault = "unbound-number", f"Nothing checks `{number.text}`."
        if proposals := self._proposals(text, number, examples):
            advice = f"Add {', or '.join(proposals[:3])}."
        elif is_alone and len({figure.value for _, _, figure in offered}) == 1:
            code, fault = (
                "wrong-number",
                f"The text says `{number.text}`, but `{offered[0][0]}` is {offered[0][2]}.",
            )
            advice = (
                "Correct the words or the logic. If the number means something else, bind it under `numbers`."
            )
        else:
            advice = "No figure here fits it, so it may be wrong. If it is right, bind it under `numbers`."
        escape = "Bind it to `label` if it claims nothing, or to `unchecked` if no logic covers it."
        self._problems[Problem(code, f"{fault} {advice} {escape}", place_in(text, number.start))] = ()
        return False

    def _figures(
        self, examples: Sequence[e.Example], number: Number, widely: bool
    ) -> Iterator[tuple[str, e.Example | None, Quantity]]:
        """What the examples assert, or else the logic states. `widely`, all else that is near."""
        for example in examples if number.form != "dice" else ():
            runs = ExampleRuns(self._compiler, example)
            sources: list[str] = [*example.expect, *(f"odds({each})" for each in example.odds)]
            sources += (f"mean({each})" for each in example.mean)
            if widely and runs.can_run:
                program = self._compiler.compiled(example.run).program
                sources += [*example.given, *(each.name for each in program.outputs), *program.inputs]
                sources += (f"dice({at})" for at, _ in enumerate(example.dice or (), 1))
            for source in dict.fromkeys(sources) if runs.can_run else ():
                with suppress(RuleproofError):
                    if len(found := runs.measure(Scalar(source))) == 1:
                        yield source, example, found[0]
        if widely or not examples or number.form == "dice":
            own = [(quote, None, figure) for quote, figure in self._logic.literals(self._owners)]
            yield from (each for each in own if widely or each[0] != "count N")  # That is part of `2D6`.
            if number.form == "dice" and not any(figure.could_be(number) for _, _, figure in own):
                yield from (("roll N", None, each) for each in self._logic.dice)

    def _proposals(self, text: str, number: Number, examples: Sequence[e.Example]) -> list[str]:
        """Bindings that would hold, led by those whose names share a word with the number's neighbours."""
        fitting: dict[str, str] = {}
        for source, example, figure in self._figures(examples, number, True) if self._explains else ():
            if figure.could_be(number) and figure.bears_out(number):
                where = f" in {self._called(example)}" if example and self._examples[1:] else ""
                fitting.setdefault(source, f"`numbers: {{{_yaml(number.text)}: {_yaml(source)}}}`{where}")
        near = _stems(text[max(0, number.start - 20) : number.end + 20])
        return [fitting[each] for each in sorted(fitting, key=lambda each: -len(near & _stems(each)))]


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[^\W\d_]{3,}", text.lower())}


def _yaml(text: str) -> str:
    return text if re.fullmatch(r"[\w+-][\w +./%\"<>=()-]*", text) else json.dumps(text, ensure_ascii=False)


def _propose_question(faq: e.Faq, is_yes: bool) -> str:
    """Only a person can tell which of these is what the question asks."""
    offers = []
    for position, example in enumerate(faq.examples, 1):
        word = str(is_yes).lower()
        asks = [_yaml(source) for source, value in example.expect.items() if str(value).lower() == word]
        refused = (each.refused for each in example.choices or () if isinstance(each, e.Refused))
        asks += (f"{{allowed: {_yaml(each)}}}" for each in refused if not is_yes)
        asks += [f"{{can: {_yaml(example.never)}}}"] if example.never and not is_yes else []
        asks += (f"{{happens: {_yaml(each)}}}" for each in (example.events if is_yes else example.no_events))
        asks += (f"{{applies: {each}}}" for each in (example.applies if is_yes else example.not_applies))
        offers += [f"`asks: {each}`" + f" in example {position}" * (len(faq.examples) > 1) for each in asks]
    such_as = f" These would agree with it: {', or '.join(offers[:3])}." if offers else ""
    return f"Put the question to an example with `asks`.{such_as}"
