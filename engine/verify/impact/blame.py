"""Tells which of several changed entries a difference is owed to."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from engine.content.models.entries import Faq
from engine.language.compiler import Compiler
from engine.language.ir.program import Program
from engine.language.ir.walk import find_all
from engine.problems import RuleproofError
from engine.verify.examples.example_prover import ExampleRef, example_refs
from engine.verify.game_prover import Prover
from engine.verify.impact.card_changes import CardSearch, is_revalued
from engine.verify.situations.comparison import Comparison, Difference
from engine.verify.situations.fingerprints import Fingerprints
from engine.verify.situations.search import search
from engine.verify.situations.situation import Situation, of_example
from engine.verify.situations.versions import Version

_WORK = 400_000


def with_entry_reverted(real: Comparison, id_: str) -> Comparison | None:
    """Compares the new rules with themselves, but for one entry as it was. None if that alters nothing.

    If they do not load so, the entry's change cannot be told from the others, and this is `real` itself.
    """
    old, new, procedure = real.old.compiler, real.new.compiler, real.new.program.id
    entries = {key: each for key, each in new.edition.entries.items() if key != id_}
    if id_ in old.edition.entries:
        entries[id_] = old.edition.entries[id_]
    try:
        without = Version(Compiler(replace(new.edition, entries=entries), None, new.rules_ever), procedure)
    except RuleproofError:
        return real
    mark = Fingerprints()
    return (
        None
        if mark(without.program) == mark(real.new.program)
        else Comparison(without, real.new, _WORK, real.meter)
    )


def _caused_by(real: Comparison, alone: Comparison) -> Callable[[Situation], Difference | None]:
    def test(situation: Situation) -> Difference | None:
        return real.difference(situation) if alone is real or alone.difference(situation) else None

    return test


def difference_caused_by(real: Comparison, alone: Comparison, id_: str) -> Difference | None:
    """A smallest real difference that the change to this entry, which `alone` compares, takes part in."""
    found = search(alone.space(real.known(), [id_]), _caused_by(real, alone), real.meter, _WORK).found
    return found and real.brief(found)


class _Erratum:
    """What one edition changed, indexed once, since a site asks about each of its rules."""

    def __init__(self, old: Compiler, new: Compiler) -> None:
        self.procedures: dict[str, list[str]] = defaultdict(list)
        """By the id of each changed entry, the procedures that it is part of and whose logic differs."""
        self.causes: Counter[str] = Counter()
        """By procedure, how many changed entries may be part of it."""
        self.example_refs: dict[str, list[ExampleRef]] = defaultdict(list)
        was, now, mark = old.edition.entries, new.edition.entries, Fingerprints()
        for id_ in sorted(old.edition.procedures.keys() & new.edition.procedures.keys()):
            programs = old.compiled(id_).program, new.compiled(id_).program
            parts = {name for each in find_all(programs, Program) for name in (each.id, *each.rules)}
            for part in parts if mark(programs[0]) != mark(programs[1]) else ():
                if was.get(part) is not now.get(part):
                    self.procedures[part].append(id_)
                    self.causes[id_] += 1
        for each in example_refs(new.edition):
            self.example_refs[each.example.run].append(each)


_erratum = lru_cache(maxsize=16)(_Erratum)


def changed_by(prover: Prover, rule_id: str, edition: str) -> Difference | None:
    """A situation whose answer changed when this edition revised, added or removed the rule."""
    editions = list(prover.folder.editions)
    if edition == editions[0]:
        return None
    old, new = prover.compiler(editions[editions.index(edition) - 1]), prover.compiler(edition)
    if is_revalued(old, new, rule_id) and (moved := _moved_by_values(old, new, rule_id)):
        return moved
    erratum, compared = _erratum(old, new), {}
    for id_ in erratum.procedures.get(rule_id, ()):
        real = Comparison(Version(old, id_), Version(new, id_), _WORK)
        if alone := real if erratum.causes[id_] == 1 else with_entry_reverted(real, rule_id):
            compared[id_] = real, alone
    those = (each for id_ in compared for each in erratum.example_refs[id_])
    for ref in sorted(those, key=lambda each: (_remoteness(each, rule_id, edition), each.id)):
        for found in filter(None, map(_caused_by(*compared[ref.example.run]), of_example(new, ref))):
            return found
    return next(filter(None, (difference_caused_by(*pair, rule_id) for pair in compared.values())), None)


def _moved_by_values(old: Compiler, new: Compiler, card: str) -> Difference | None:
    """Both runs follow the new rules, and only this card is as it was, so nothing else can be the cause."""
    entries = {**new.edition.entries, card: old.edition.entries[card]}
    before = Compiler(replace(new.edition, entries=entries), None, new.rules_ever)
    for id_ in new.edition.procedures:
        with suppress(RuleproofError):
            if found := CardSearch(Version(before, id_), Version(new, id_)).of_card(card):
                return found
    return None


def _remoteness(ref: ExampleRef, rule_id: str, edition: str) -> tuple[bool, bool, bool, bool]:
    """The best example is one whose own answer that edition revised, in a FAQ that rests on the rule."""
    entries = [each for each in (ref.faq, ref.example) if each]
    is_revised = any(revision.edition == edition for each in entries for revision in each.revisions)
    is_new = any(edition == each.since for each in entries)
    cites = rule_id in ref.example.applies or any(rule_id in e.rules for e in entries if isinstance(e, Faq))
    return not (is_revised or is_new), not cites, not is_revised, ref.faq is None
