"""The answers that move when a card or a preset gives other values, though no logic has changed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from engine.content.models.entries import Card, Example, Preset
from engine.content.parsing.nodes import Fields, Scalar
from engine.language.compiler import Compiler
from engine.language.ir import types as t
from engine.language.literals.literal_reader import what_it_gives
from engine.language.literals.presets import plain_preset
from engine.language.wording import format_literal
from engine.problems import RuleproofError
from engine.verify.examples.example_prover import example_refs
from engine.verify.situations.comparison import Comparison, Difference
from engine.verify.situations.migrate_inputs import migrate_inputs
from engine.verify.situations.situation import Situation, of_example
from engine.verify.situations.versions import Version

_WORK = 1_600_000
_SETTINGS = 5
"""Of a procedure's examples, how many a changed card is put into."""


def revalued(old: Compiler, new: Compiler) -> list[str]:
    """The cards and presets whose values differ, if only because one that they are `like` has changed."""
    return [id_ for id_ in new.edition.entries if is_revalued(old, new, id_)]


def is_revalued(old: Compiler, new: Compiler, id_: str) -> bool:
    was, now = old.edition.entries.get(id_), new.edition.entries.get(id_)
    if not (isinstance(was, Card | Preset) and isinstance(now, Card | Preset)):
        return False
    return bool(plain_preset(old, was) != plain_preset(new, now))


class CardSearch:
    """Reads the same words under both versions, where other searches give both the same values."""

    def __init__(self, old: Version, new: Version) -> None:
        self.real = Comparison(old, new, _WORK)
        self._sides = old, new
        self._example_refs = [
            each for each in example_refs(new.compiler.edition) if each.example.run == new.program.id
        ]

    def inputs_for(self, id_: str) -> list[str] | None:
        """Those that take this card or preset. None if none does; empty for the procedure's own preset."""
        edition, program = self.real.new.compiler.edition, self.real.new.program
        entry = edition.entries[id_]
        assert isinstance(entry, Card | Preset)
        for_, _ = what_it_gives(entry, edition.info)
        names = [name for name, each in program.inputs.items() if _takes(each.type, for_)]
        return names or ([] if for_ == program.id else None)

    def of_card(self, id_: str) -> Difference | None:
        """With the other inputs at their defaults, or else as some example has them."""
        names, card = self.inputs_for(id_), Scalar(id_)
        if names is None:
            return None
        for example in [None, *(each.example for each in self._example_refs[:_SETTINGS])]:
            for name in names or [""]:
                with suppress(RuleproofError):  # It may leave out an input that has no default.
                    was, now = map(partial(_written, example, name, card), self._sides)
                    before, after = (
                        side.compiler.given(side.program, each)
                        for side, each in zip(self._sides, (was, now), strict=True)
                    )
                    if found := self.real.difference(Situation(after), before):
                        return replace(found, words=format_literal(now)) if name else found
        return None

    def of_examples(self) -> Iterator[Difference]:
        """These reach a card that no input takes by itself, such as a model on a board."""
        old, new = self._sides
        for ref in self._example_refs:
            cases = of_example(old.compiler, ref), of_example(new.compiler, ref)
            for was, now in zip(*cases, strict=False):
                differs = migrate_inputs(was.given, old.program.inputs, new.program.inputs) != now.given
                if differs and (found := self.real.difference(now, was.given)):
                    yield found


def _takes(type_: t.Type, for_: str) -> bool:
    if isinstance(type_, t.ListOf):
        return _takes(type_.item, for_)
    return isinstance(type_, t.Record | t.Basic) and type_.name == for_


def _written(example: Example | None, name: str, card: Scalar, side: Version) -> Fields:
    literals, written = side.compiler.declarations.literals, Fields()
    for preset in example.presets if example else ():
        written.update(literals.expanded(preset, side.program.id))
    written.update(example.given if example else {})
    written.update({Scalar(name): card} if name else literals.expanded(card, side.program.id))
    return written
