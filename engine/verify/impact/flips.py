"""Runs the old examples against the new rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, TypeAlias

from engine.content.models.entries import Card, Preset, Refused
from engine.content.parsing.nodes import Scalar
from engine.language.compiler import Compiler
from engine.problems import RuleproofError
from engine.verify.examples.example_prover import ExampleRef, prepare, prove
from engine.verify.examples.proof import Proof
from engine.verify.game_prover import Prover
from engine.verify.impact.entry_changes import renames, title_of
from engine.verify.impact.rewordings import reversals
from engine.verify.logic_digest import logic_digest
from engine.verify.words.checker import WordCheck, check_words
from engine.verify.words.entry_words import EntryWords
from engine.verify.words.logic_numbers import LogicNumbers
from engine.verify.words.report import game_words, has_bindings

Fate: TypeAlias = Literal["updated", "follows", "gone", "failing", "unchecked"]

_UNQUOTED = re.compile(r"(?:[^a-zA-Z]|\bor\b)*|\S+")


@dataclass(frozen=True)
class Flip:
    """`ids` are `game/id`: the FAQ's or lone example's, then those of the FAQ's examples that have one.

    `fate` is what has become of it in the new content. One that `follows` only prints another value.
    """

    ids: tuple[str, ...]
    title: str
    reasons: tuple[str, ...]
    fate: Fate


def _with_renamed_ids(ref: ExampleRef, names: Mapping[str, str]) -> ExampleRef:
    def now(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(now, value))
        return Scalar.at(names[value], value.place) if isinstance(value, Scalar) and value in names else value

    example, faq = ref.example, ref.faq
    keys = ("run", "applies", "not_applies", "open")
    choices = example.choices and tuple(
        each.model_copy(update={"by": now(each.by)}) if isinstance(each, Refused) else each
        for each in example.choices
    )
    update = {"choices": choices, **{key: now(getattr(example, key)) for key in keys}}
    renamed = example.model_copy(update=update)
    if faq:
        examples = tuple(renamed if each is example else each for each in faq.examples)
        faq = faq.model_copy(update={"examples": examples})
    return ExampleRef(ref.id, renamed, faq)


def _change(subject: str, *values: str) -> str:
    was, now = (each if _UNQUOTED.fullmatch(each) else f'"{each}"' for each in values)
    return f"{subject} was {was}, and is now {now}."


def _reasons(before: Proof, after: Proof) -> Iterator[str]:
    for claim in (each for each in after.claims if not each.held):
        subject = claim.kind if claim.kind == "verdict" else f"{claim.kind}: {claim.subject}"
        yield _change(f"`{subject}`", claim.expected, claim.actual)
    if all(each.held for each in after.claims):
        # What follows a message's first sentence is advice, about a file that may have been mended.
        yield from (
            f"It no longer runs. {each.message.split('. ')[0].rstrip('.')}." for each in after.problems
        )
    for name, words in after.outputs.items():
        if words != before.outputs[name]:
            yield _change(f"`{{{name}}}` in its text", before.outputs[name], words)


def _labelled(ref: ExampleRef, reasons: Sequence[str]) -> Sequence[str]:
    """Where a FAQ has several examples, each gets one line, which says which it is."""
    examples = ref.faq.examples if ref.faq else ()
    if len(examples) < 2:
        return reasons
    number = next(at for at, each in enumerate(examples, 1) if each is ref.example)
    title = title_of(ref.example)
    return [f"Example {number}{f' ({title})' if title else ''}: {' '.join(reasons)}"]


def flips(old: Prover, was: str, new: Prover, now: str) -> Iterator[Flip]:
    """The rulings that the new rules overturn, and those whose own Yes or No has been reversed."""
    before, after = old.folder.editions[was], new.folder.editions[now]
    found = {each.ids[0]: each for each in _overturned(old, was, new, now)}
    names = renames(before, after)
    for faq, reason in reversals(before, after):
        id_, heir = f"{before.game}/{faq.id}", names.get(faq.id, faq.id)
        fate = _outcome({heir}, False, new, now)
        if fate != "failing" and not game_words(new).of(now, after.entries[heir]).answer:
            fate = "unchecked"
        flip = found.get(id_) or Flip((id_,), title_of(faq), (), fate)
        found[id_] = replace(flip, reasons=(reason, *flip.reasons))
    yield from found.values()


def _contradicted(words: WordCheck) -> list[str]:
    wrong = (each for each in words.problems if each.code in ("wrong-answer", "wrong-number"))
    return list(
        dict.fromkeys(re.split(r"\. (?=Situation:|Correct )", each.message)[0] + "." for each in wrong)
    )


def _overturned(old: Prover, was: str, new: Prover, now: str) -> Iterator[Flip]:
    """Those that held in edition `was`, and that fail or read differently under the rules of `now`."""
    before, after = old.folder.editions[was], new.folder.editions[now]
    if logic_digest(before) == logic_digest(after):
        return
    names = renames(before, after)
    presets = {id_: each for id_, each in before.entries.items() if isinstance(each, Preset | Card)}
    compiler = Compiler(
        replace(after, entries={**presets, **after.entries}), new.memory, new.rules_ever | old.rules_ever
    )
    logic = LogicNumbers(compiler)
    for id_, group in groupby(old.example_refs(was), key=lambda each: (each.faq or each.example).id):
        entry, those = before.entries[id_], list(group)
        flipped, reasons, holds = [], list[str](), True
        for ref in (each for each in those if old.proof(was, each).passed):
            try:
                proof = prove(prepare(compiler, _with_renamed_ids(ref, names)), explain=False)
            except RuleproofError as error:
                proof = Proof(ref.example, error.problems)
            if (why := tuple(_reasons(old.proof(was, ref), proof))) or not proof.passed:
                flipped.append(ref)
                reasons += _labelled(ref, why)
                holds &= proof.passed
        if not flipped and has_bindings(entry) and not _contradicted(game_words(old).of(was, entry)):
            reasons, holds = (
                _contradicted(check_words(EntryWords(compiler, logic, entry, explain=False))),
                False,
            )
        if flipped or reasons:
            ids = dict.fromkeys(str(each) for each in (entry.id, *(each.id for each in flipped)))
            fate = _outcome({names.get(each, each) for each in ids}, holds, new, now)
            yield Flip(tuple(f"{before.game}/{each}" for each in ids), title_of(entry), tuple(reasons), fate)


def _outcome(ids: set[str], holds_as_it_was: bool, new: Prover, now: str) -> Fate:
    heirs = [each for each in new.example_refs(now) if each.id in ids or (each.faq and each.faq.id in ids)]
    if not heirs:
        return "gone"
    if not all(new.proof(now, each).passed for each in heirs):
        return "failing"
    entries = {(each.faq or each.example).id: each.faq or each.example for each in heirs}.values()
    if any(_contradicted(game_words(new).of(now, each)) for each in entries):
        return "failing"
    return "follows" if holds_as_it_was else "updated"
