"""The numbers that are written in an edition's logic, and its values as their rules define them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from engine.content.models.base import Model, Role
from engine.content.models.entries import BaseEntry, Example, Procedure, Rule
from engine.content.models.field_roles import fields_with
from engine.content.models.logic import Change, Option, Step
from engine.content.parsing.nodes import Scalar
from engine.content.prose_claims import Number
from engine.language.compiler import Compiler
from engine.language.index import defined_name
from engine.language.literals.scalars import number_in
from engine.problems import RuleproofError, refusal
from engine.verify.words.example_runs import ExampleRuns, situation
from engine.verify.words.quantities import Quantity

_LITERAL = r"(?<![\w.\[])(-?[0-9]+(?:\.[0-9]+|/[0-9]+)?|[0-9]*[dD][0-9]+)(?![\w.])"
_NOT_NUMBERS = ("id", "rule", "label", "labels", "title", "say", "withdrawn", "superseded_by")


class LogicNumbers:
    """Logic is read as lines, each of some keys and what stands under them, such as `needed add 1`."""

    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self.situations: dict[int, Example] = {}
        """The example that each situation under `numbers` stands for, by the situation's identity."""

    @cached_property
    def _lines(self) -> dict[str, list[str]]:
        """By entry. A step that carries out a rule is that rule's too."""
        found: dict[str, list[str]] = defaultdict(list)
        procedures = self._compiler.edition.procedures.values()
        entries: list[BaseEntry] = [*self._compiler.index.logic, *procedures]
        for entry in entries:
            for rule, line in _lines_in(entry, "", entry.id):
                for owner in {rule, entry.id}:
                    found[owner].append(" ".join(line.replace(":", " ").split()))
        return dict(found)

    def is_carried_out(self, rule: str) -> bool:
        return rule in self._lines

    def lines(self, owners: Iterable[str]) -> list[str]:
        return [line for owner in owners for line in self._lines.get(owner, ())]

    def literals(self, owners: Iterable[str], fitting: Number | None) -> Iterator[tuple[str, Quantity]]:
        """Each number in these entries' logic, with the words before it.

        With `fitting`, only those that bear it out, each with a quotation that picks out no other.
        """
        lines = self.lines(owners)
        for line in lines:
            for found in re.finditer(_LITERAL, line):
                before, after = line[: found.start()].split(), line[found.end() :].split()
                quotes = [" ".join([*before[-size:], "N"]) for size in range(2, len(before) + 2)]
                quotes.append(" ".join([*before, "N", *after]))
                if not fitting:
                    yield quotes[0], _literal(found[1])
                elif (figure := _literal(found[1])).matches(fitting):
                    yield (
                        next((each for each in quotes if len(_matches(each, lines)) == 1), quotes[-1]),
                        figure,
                    )

    @cached_property
    def dice(self) -> list[Quantity]:
        """Every roll in the edition."""
        return _matches("roll N", self.lines(self._lines))

    def quoted(self, source: Scalar, owners: Sequence[str]) -> Quantity:
        """The nearest logic that has the quotation is meant: that of the owners, or else any."""
        found = _matches(source, self.lines(owners)) or _matches(source, self.lines(self._lines))
        if len(found) == 1:
            return found[0]
        fault = (
            f"could be {' or '.join(map(str, found[:4]))}. Quote more" if found else "is not there. Copy it"
        )
        message = f"In the logic, `{source}` {fault}, with `N` in place of the number."
        raise refusal("bad-binding", message, source.place)

    def value(self, source: Scalar, entry: Model) -> list[Quantity]:
        """An expression over values as they are defined, or else the one number in the entry's own part."""
        own = self.lines([entry.id] if isinstance(entry, BaseEntry) else [])
        named = _matches("N", [line for line in own if line.partition(" ")[0] == source])
        defines = isinstance(entry, Rule) and source in map(defined_name, (*entry.defines, *entry.tables))
        if len(named) == 1 and not defines:
            return named
        try:
            return self._unchanged.measure(source)
        except RuleproofError as error:
            if len(named) == 1:
                return named
            if error.problems and error.problems[0].code == "bad-binding":
                raise
            cause = error.problems[0].message.partition(". ")[0].rstrip(".") if error.problems else ""
            message = (
                f"`{source}` has no one value outside a run. {cause}. Quote the logic with `N` for the "
                "number, as in `wounds <= N`, or give a situation with `run`, `given` and `value`."
            )
            raise refusal("bad-binding", message, source.place) from None

    @cached_property
    def _unchanged(self) -> ExampleRuns:
        """A run of no steps, under rules that change nothing."""
        edition, id_ = self._compiler.edition, Scalar("")
        rules = {str(each.id): each.model_copy(update={"changes": ()}) for each in self._compiler.index.logic}
        empty = Procedure.model_construct(id=id_, title=id_, steps=(), outputs=())
        return ExampleRuns(Compiler(replace(edition, entries={**rules, id_: empty})), situation(run=id_))


def _lines_in(part: object, keys: str, rule: str) -> Iterator[tuple[str, str]]:
    if isinstance(part, str):
        yield rule, f"{keys} {part}"
    elif isinstance(part, dict):
        for key, each in part.items():
            yield from _lines_in(each, f"{keys} {defined_name(key)}", rule)
    elif isinstance(part, list | tuple):
        for each in part:
            yield from _lines_in(each, keys, rule)
    elif isinstance(part, Model):
        rule = (isinstance(part, Step | Option) and part.rule) or rule
        skipped: tuple[str, ...] = _NOT_NUMBERS
        if isinstance(part, Step) and part.roll:
            count = part.count if part.count and part.count.isdecimal() else ""
            yield rule, f"roll {count}{part.roll} into {part.into or part.list or ' '.join(part.tally)}"
            skipped += ("roll",)
        for name in fields_with(type(part), Role.LOGIC):
            key = f"{part.value} {name}" if isinstance(part, Change) else name.rstrip("_")
            if name not in skipped:
                yield from _lines_in(getattr(part, name), "" if isinstance(part, BaseEntry) else key, rule)


def _literal(written: str) -> Quantity:
    number = number_in(written)
    return Quantity(written.lower() if number is None else number, "literal")


def _matches(quotation: str, lines: Iterable[str]) -> list[Quantity]:
    """Each different number that stands where the quotation's first `N` does."""
    tokens = re.findall(r"\w+|[^\s:]", quotation)
    parts = (_LITERAL if each == "N" else re.sub(r"\w+", r"\\b\g<0>\\b", re.escape(each)) for each in tokens)
    pattern = re.compile(r"\s*".join(parts))
    return list(dict.fromkeys(_literal(found[1]) for line in lines for found in pattern.finditer(line)))
