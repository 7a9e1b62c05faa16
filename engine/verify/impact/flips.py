"""Runs the old examples against the new rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from engine.content.entries import Example, Preset, Refused
from engine.content.nodes import Scalar
from engine.language.compiler import Compiler
from engine.problems import RuleproofError
from engine.verify.examples import Exercise, prepare, prove
from engine.verify.impact.amendments import renames, title_of
from engine.verify.proof import Proof
from engine.verify.prover import Prover
from engine.verify.substance import logic_of


@dataclass(frozen=True)
class Flip:
    """`ids` are `game/id`: the FAQ's, if there is one, and the example's, if it has one.

    `fate` is what has become of it in the new content.
    """

    ids: tuple[str, ...]
    title: str
    reasons: tuple[str, ...]
    fate: Literal["updated", "gone", "failing"]


def _renamed(example: Example, names: Mapping[str, str]) -> Example:
    def now(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(now, value))
        return Scalar.at(names[value], value.place) if isinstance(value, Scalar) and value in names else value

    keys = ("run", "applies", "not_applies", "open")
    choices = example.choices and tuple(
        each.model_copy(update={"by": now(each.by)}) if isinstance(each, Refused) else each
        for each in example.choices
    )
    return example.model_copy(
        update={"choices": choices, **{key: now(getattr(example, key)) for key in keys}}
    )


def _reasons(before: Proof, after: Proof) -> Iterator[str]:
    for claim in (each for each in after.claims if not each.held):
        yield f"`{claim.kind}: {claim.subject}` was {claim.expected}, and is now: {claim.actual}"
    if all(each.held for each in after.claims):
        yield from (each.message.partition(" (In `")[0] for each in after.problems)
    for name, words in after.outputs.items():
        if words != before.outputs[name]:
            yield f"`{{{name}}}` in its text was {before.outputs[name]}, and is now: {words}"


def flips(old: Prover, was: str, new: Prover, now: str) -> Iterator[Flip]:
    """Those that held in edition `was`, and that fail or read differently under the rules of `now`."""
    before, after = old.folder.editions[was], new.folder.editions[now]
    if logic_of(before) == logic_of(after):
        return
    names = renames(before, after)
    presets = {id_: each for id_, each in before.entries.items() if type(each) is Preset}
    compiler = Compiler(
        replace(after, entries={**presets, **after.entries}), new.memory, new.rules_ever | old.rules_ever
    )
    for exercise in old.exercises(was):
        if not (held := old.proof(was, exercise)).passed:
            continue
        try:
            proof = prove(prepare(compiler, _carried(exercise, names)), explain=False)
        except RuleproofError as error:
            proof = Proof(exercise.example, error.problems)
        if (reasons := tuple(_reasons(held, proof))) or not proof.passed:
            entry = exercise.faq or exercise.example
            ids = dict.fromkeys(f"{before.game}/{each}" for each in (entry.id, exercise.id))
            heirs = [each for each in new.exercises(now) if each.id == names.get(exercise.id, exercise.id)]
            holds = all(new.proof(now, each).passed for each in heirs)
            fate: Literal["updated", "gone", "failing"] = (
                "gone" if not heirs else "updated" if holds else "failing"
            )
            yield Flip(tuple(ids), title_of(entry), reasons, fate)


def _carried(exercise: Exercise, names: Mapping[str, str]) -> Exercise:
    example, faq = _renamed(exercise.example, names), exercise.faq
    if faq:
        examples = tuple(example if each is exercise.example else each for each in faq.examples)
        faq = faq.model_copy(update={"examples": examples})
    return Exercise(exercise.id, example, faq)
