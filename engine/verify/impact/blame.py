"""Tells which of several changed entries a difference is owed to."""

from collections.abc import Callable
from dataclasses import replace

from engine.content.entries import Faq, Procedure
from engine.language.compiler import Compiler
from engine.problems import RuleproofError
from engine.verify.examples import Exercise, exercises
from engine.verify.prover import Prover
from engine.verify.situations.comparison import Comparison, Difference
from engine.verify.situations.outline import Fingerprints
from engine.verify.situations.search import search
from engine.verify.situations.situation import Situation, of_example
from engine.verify.situations.versions import Version

_WORK = 400_000


def undone(real: Comparison, id_: str) -> Comparison | None:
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


def _owed(real: Comparison, alone: Comparison) -> Callable[[Situation], Difference | None]:
    def test(situation: Situation) -> Difference | None:
        return real.difference(situation) if alone is real or alone.difference(situation) else None

    return test


def owed_to(real: Comparison, alone: Comparison, id_: str) -> Difference | None:
    """A smallest real difference that the change to this entry, which `alone` compares, takes part in."""
    return search(alone.space(real.known(), [id_]), _owed(real, alone), real.meter, _WORK).found


def changed_by(prover: Prover, rule_id: str, edition: str) -> Difference | None:
    """A situation whose answer changed when this edition revised, added or removed the rule."""
    editions = list(prover.folder.editions)
    if edition == editions[0]:
        return None
    old, new = prover.compiler(editions[editions.index(edition) - 1]), prover.compiler(edition)
    compared = {}
    for id_, entry in sorted(new.edition.entries.items()):
        if type(entry) is Procedure and type(old.edition.entries.get(id_)) is Procedure:
            before, after = old.compiled(id_).program, new.compiled(id_).program
            if rule_id in {id_, *before.rules, *after.rules} and (mark := Fingerprints())(before) != mark(
                after
            ):
                real = Comparison(Version(old, id_), Version(new, id_), _WORK)
                if alone := undone(real, rule_id):
                    compared[id_] = real, alone
    for exercise in sorted(exercises(new.edition), key=lambda each: _remoteness(each, rule_id, edition)):
        if pair := compared.get(exercise.example.run):
            for found in filter(None, map(_owed(*pair), of_example(new, exercise))):
                return found
    return next(filter(None, (owed_to(*pair, rule_id) for pair in compared.values())), None)


def _remoteness(exercise: Exercise, rule_id: str, edition: str) -> tuple[bool, bool, bool, bool]:
    """The best example is one whose own answer that edition revised, in a FAQ that rests on the rule."""
    entries = [each for each in (exercise.faq, exercise.example) if each]
    is_revised = any(revision.edition == edition for each in entries for revision in each.revisions)
    is_new = any(edition == each.since for each in entries)
    cites = rule_id in exercise.example.applies or any(
        rule_id in e.rules for e in entries if isinstance(e, Faq)
    )
    return not (is_revised or is_new), not cites, not is_revised, exercise.faq is None
