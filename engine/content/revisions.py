"""Each entry's life: the editions that have it, and what its revisions make of it there."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from engine.content.checks.rule_equality import has_logic, logic_changed, text_changed
from engine.content.models.entries import BaseEntry, Card, Entry, Faq, Preset, Revision, Rule
from engine.content.models.key_rules import KEY_RULES
from engine.content.models.markup import Placeholder, marks, place_in
from engine.content.models.scalars import is_blank
from engine.content.parsing.nodes import Fields, Node, Scalar
from engine.content.problem_log import ProblemLog
from engine.problems import Place, Problem

E = TypeVar("E", bound=BaseEntry)


@dataclass(frozen=True, slots=True)
class Span:
    """An entry as it stands in a run of editions, which are given by their positions."""

    entry: Entry
    editions: range


def _merged(old: Card, new: Card) -> dict[Scalar, Node]:
    """A revision changes the fields that it names, and takes away those that it leaves blank."""
    gone = {name for name, value in new.fields.items() if name in old.fields and is_blank(value)}
    return {name: value for name, value in (old.fields | new.fields).items() if name not in gone}


class Timeline:
    """A game's editions in order. Its methods report what does not fit that order."""

    def __init__(self, editions: list[str], log: ProblemLog, bind_words: bool = False) -> None:
        self.editions, self.log, self._bind_words = editions, log, bind_words
        self.positions = {edition: position for position, edition in enumerate(editions)}

    def position(self, edition: Scalar | None) -> int | None:
        if edition is None:
            return None
        if edition not in self.positions and edition not in self.log.lost:
            advice = self.log.suggestion(edition, self.editions) if self.editions != ["current"] else ""
            message = (
                f"`game.yaml` lists no edition `{edition}` under `editions`.{advice or ' Add it there.'}"
            )
            self.log.error("unknown-edition", message, edition.place)
        return self.positions.get(edition)

    def spans(self, entry: Entry) -> Iterator[Span]:
        """An entry's versions, oldest first. A FAQ is followed by those of its examples that have ids."""
        never_run: dict[Place, bool] = {}
        for span in self._versions(entry):
            if isinstance(span.entry, Faq) and span.entry.examples:
                yield from self._with_examples(span.entry, span.editions)
                for example in span.entry.examples:
                    apart = set(self._life(example)).isdisjoint(span.editions)
                    never_run[example.place] = apart and never_run.get(example.place, True)
            else:
                yield span
        for place in (place for place, never in never_run.items() if never):
            message = "This example shares no edition with its FAQ, so never runs. Mend `since` or `removed`."
            self.log.error("edition-order", message, place)

    def _versions(self, entry: Entry) -> list[Span]:
        if entry.since is None and entry.removed is None and not entry.revisions:
            return [Span(entry, range(len(self.editions)))]
        life = self._life(entry)
        spans, start, previous = [], life.start, -1
        for revision in entry.revisions:
            at = self.position(revision.edition)
            if at is None or not self._fits(revision.edition, life, previous):
                continue
            if at > start:
                spans.append(Span(entry, range(start, at)))
            entry, start, previous = self._revised(entry, revision), at, at
        return [*spans, Span(entry, range(start, life.stop))]

    def _life(self, entry: Entry) -> range:
        first, end = self.position(entry.since) or 0, self.position(entry.removed)
        if entry.removed is not None and end is not None and end <= first:
            message = (
                f"This {entry.kind} is in no edition: `removed` names the first edition without it, so it "
                f"must come after `{self.editions[first]}`."
            )
            self.log.error("edition-order", message, entry.removed.place)
            end = None
        return range(first, len(self.editions) if end is None else end)

    def _fits(self, edition: Scalar, life: range, previous: int) -> bool:
        at = self.positions[edition]
        if at == previous:
            message = f"There are two revisions for `{edition}`. Join them into one."
        elif at < previous:
            message = f"Revisions go oldest first. Move this above the one for `{self.editions[previous]}`."
        elif at >= life.stop:
            message = f"This revision never applies: its entry is `removed` in `{self.editions[life.stop]}`."
        elif at <= life.start:
            message = (
                f"This entry first appears in `{self.editions[life.start]}`, and a revision must name a "
                "later edition. To correct its first version, edit the entry itself."
            )
        else:
            return True
        self.log.error("edition-order", message, edition.place)
        return False

    def _revised(self, entry: E, revision: Revision) -> E:
        revised = entry.model_copy(update=revision.replaces)
        if isinstance(entry, Card) and isinstance(revised, Card) and revised.fields is not entry.fields:
            revised = revised.model_copy(update={"fields": _merged(entry, revised)})
        if (shape := KEY_RULES.get(type(entry))) and not any(shape(entry, {})):
            for problem in shape(revised, {}):
                self.log.error(problem.code, problem.message, revision.place)
        if isinstance(entry, Rule) and isinstance(revised, Rule) and not revision.confirmed:
            self._check_in_step(entry, revised, revision)
        if isinstance(entry, Preset) and isinstance(revised, Preset) and not revision.confirmed:
            self._check_nothing_reset(entry, revised, revision)
        return revised

    def _check_nothing_reset(self, old: Preset, new: Preset, revision: Revision) -> None:
        if not (isinstance(old.given, Fields) and isinstance(new.given, Fields)):
            return
        if lost := ", ".join(f"`{name}`" for name in old.given if name not in new.given):
            message = (
                f"This revision replaces all that `{old.id}` gives, so it resets {lost}. Repeat what should "
                "stay, or make it a card, whose revisions change one field. If you mean this, add "
                "`confirmed: true` to the revision."
            )
            self.log.problems.append(
                Problem("preset-reset", message, revision.place, "warning", advisory=not self._bind_words)
            )

    def _check_in_step(self, old: Rule, new: Rule, revision: Revision) -> None:
        """Words and logic say the same thing, so a change to only one of them is probably a slip."""
        if (text := text_changed(old, new)) != logic_changed(old, new) and (has_logic(old) or has_logic(new)):
            changed, same = ("text", "logic") if text else ("logic", "text")
            message = (
                f"This revision changes the {changed} of `{old.id}` but not its {same}. Change the {same} "
                "too or, if the two still agree, add `confirmed: true` to the revision."
            )
            self.log.warning("unconfirmed-revision", message, revision.place)

    def _with_examples(self, faq: Faq, editions: range) -> Iterator[Span]:
        """Splits a FAQ's span wherever one of its examples comes, goes or is revised."""
        lives = [span for example in faq.examples for span in self._versions(example)]
        edges = {
            edge for span in lives for edge in (span.editions.start, span.editions.stop) if edge in editions
        }
        starts = sorted({editions.start, *edges})
        for start, stop in zip(starts, [*starts[1:], editions.stop], strict=True):
            present = tuple(span.entry for span in lives if start in span.editions)
            for mark in () if present else marks(faq.answer):
                if isinstance(mark, Placeholder):
                    message = (
                        f"No example fills in `{{{mark.name}}}` in `{self.editions[start]}`. Give it one."
                    )
                    self.log.error("edition-order", message, place_in(faq.answer, mark.start))
            same = len(present) == len(faq.examples) and all(map(operator.is_, present, faq.examples))
            yield Span(faq if same else faq.model_copy(update={"examples": present}), range(start, stop))
            yield from (Span(example, range(start, stop)) for example in present if example.id)
