"""Compares two content folders, or two editions."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import TypeVar

from engine.content.models.base import Role
from engine.content.models.entries import Card, Procedure
from engine.content.models.field_roles import fields_with
from engine.language.ir.json_values import Json
from engine.problems import Problem
from engine.progress import Progress
from engine.verify.game_prover import Prover
from engine.verify.impact.behaviour import Behaviour, behaviour, with_new_values
from engine.verify.impact.card_changes import revalued
from engine.verify.impact.entry_changes import (
    EntryChange,
    FieldChange,
    addresses,
    amendments,
    game_changes,
    renames,
    vanished,
)
from engine.verify.impact.flips import Flip, flips
from engine.verify.impact.rewordings import Rewording, rewordings
from engine.verify.impact.translation_changes import TranslationChange, translation_changes
from engine.verify.situations.fingerprints import Fingerprints
from engine.verify.situations.versions import Version

Item = TypeVar("Item")

_LOGIC = {name.rstrip("_") for model in (Card, Procedure) for name in fields_with(model, Role.LOGIC)}
_LOGIC -= {"title", "labels", "fields"}
"""A run only prints the first two, and a card's values get a search of their own."""


@dataclass
class Impact:
    """Each finding comes with the editions that it is limited to: none if it holds of the current ones."""

    amendments: list[tuple[EntryChange, list[str]]] = field(default_factory=list)
    flips: list[tuple[Flip, list[str]]] = field(default_factory=list)
    behaviours: list[tuple[Behaviour, list[str]]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    rewordings: list[tuple[Rewording, list[str]]] = field(default_factory=list)
    translations: list[TranslationChange] = field(default_factory=list)

    def ids(self, verb: str) -> list[str]:
        """An entry is in one list only, by what happened to it in the latest edition that it differs in."""
        verbs = {each.id: each.verb for each, _ in reversed(self.amendments) if each.kind != "game"}
        return sorted(id_ for id_ in verbs if verbs[id_] == verb)

    @property
    def flipped(self) -> list[str]:
        return sorted({id_ for each, _ in self.flips for id_ in each.ids})

    def as_json(self) -> dict[str, Json]:
        return {
            **{verb: self.ids(verb) for verb in ("added", "removed", "changed")},
            "flipped": self.flipped,
            "reworded": sorted({each.id for each, _ in self.rewordings}),
            "behaviour": [
                {**difference.as_json(), "procedure": each.procedure, "editions": editions}
                for each, editions in self.behaviours
                for difference in each.differences
            ],
            "searches": [
                {
                    "procedure": each.procedure,
                    "editions": editions,
                    "search": "whole" if each.whole else "sampled",
                    "exact": each.exact,
                    "tried": each.tried,
                    "notes": each.notes,
                }
                for each, editions in self.behaviours
            ],
            "entries": [{**asdict(each), "editions": editions} for each, editions in self.amendments],
            "flips": [{**asdict(each), "editions": editions} for each, editions in self.flips],
            "translations": [asdict(each) for each in self.translations],
            "problems": [each.as_json() for each in self.problems],
        }


def _identity(item: object) -> object:
    if isinstance(item, Behaviour):
        return item.procedure, item.notes, [each.words for each in item.differences]
    return item


def _note(found: list[tuple[Item, list[str]]], items: Iterable[Item], edition: str | None) -> None:
    """What is found again in an earlier edition is told once."""
    known = {repr(_identity(each)): editions for each, editions in found} if edition else {}
    for item in items:
        editions = known.get(repr(_identity(item)))
        if editions is None:
            found.append((item, [edition] if edition else []))
        elif editions and edition and edition not in editions:
            editions.append(edition)


class _Game:
    """One game that both sides have."""

    def __init__(self, old: Prover, new: Prover, progress: Callable[[str], None]) -> None:
        self._old, self._new, self._progress = old, new, progress
        self._mark = Fingerprints()
        self._searched: dict[Hashable, Behaviour | None] = {}

    def compare(self, impact: Impact, was: str, now: str, label: str | None = None) -> None:
        old, new = self._old, self._new
        found = list(amendments(old.folder.editions[was], new.folder.editions[now]))
        _note(impact.amendments, map(self._in_passing, found) if label else found, label)
        self._progress("examples")
        _note(impact.flips, flips(old, was, new, now), label)
        _note(impact.rewordings, rewordings(old.folder.editions[was], new, now), label)
        logic = [each for each in found if each.kind in ("rule", "card", "procedure")]
        changed = [each.id.partition("/")[2] for each in logic if not _is_rewording(each)]
        behaviours = sorted(self._behaviours(was, now, changed), key=lambda each: not each.differences)
        _note(impact.behaviours, behaviours, label)

    def _in_passing(self, amendment: EntryChange) -> EntryChange:
        """An entry that both sides have has only changed, if it joins or leaves an earlier edition."""
        id_ = amendment.id.partition("/")[2]
        if amendment.verb == "changed" or not all(
            id_ in addresses(each.folder) for each in (self._old, self._new)
        ):
            return amendment
        words = ("no", "yes") if amendment.verb == "added" else ("yes", "no")
        return replace(amendment, verb="changed", parts=(FieldChange("in this edition", *words),))

    def _behaviours(self, was: str, now: str, changed: list[str]) -> Iterator[Behaviour]:
        before, after = self._old.compiler(was), self._new.compiler(now)
        names, procedures = renames(before.edition, after.edition), after.edition.procedures
        cards = revalued(before, after)
        for id_ in sorted(before.edition.procedures):
            heir = names.get(id_, id_)
            if heir in procedures:
                self._progress(heir)
                old, new = Version(before, id_, names), Version(after, heir)
                key = (*map(self._mark, (old.program, new.program, old.program.inputs, new.program.inputs)),)
                if key not in self._searched:
                    touching = {id_, heir, *old.program.rules, *new.program.rules, *procedures}
                    self._searched[key] = behaviour(old, new, [each for each in changed if each in touching])
                if found := with_new_values(self._searched[key], old, new, cards):
                    yield found


def _is_rewording(amendment: EntryChange) -> bool:
    fields = (each.name.partition(":")[0] for each in amendment.parts)
    return amendment.verb == "changed" and _LOGIC.isdisjoint(fields)


def compare(
    old: Mapping[str, Prover],
    new: Mapping[str, Prover],
    editions: tuple[str | None, str | None],
    progress: Progress,
) -> Impact:
    """Both sides must load. Unless `editions` names one, current is compared with current, and then each
    edition that both sides have with itself."""
    impact, games = Impact(), sorted(old.keys() | new.keys())
    for done, game in enumerate(games):
        before, after = old.get(game), new.get(game)
        if before:
            impact.problems += vanished(before.folder, after.folder if after else None)
        if before and after:
            impact.amendments += ((each, []) for each in game_changes(before.folder, after.folder))
            pair = _Game(before, after, lambda what: progress(f"{game}/{what}", done, len(games)))  # noqa: B023 - used at once
            ours, theirs = list(before.folder.editions), list(after.folder.editions)
            latest = editions[0] or ours[-1], editions[1] or theirs[-1]
            pair.compare(impact, *latest)
            impact.translations += translation_changes(before, latest[0], after, latest[1])
            for edition in () if any(editions) else reversed(ours):
                if edition in theirs and (edition, edition) != latest:
                    pair.compare(impact, edition, edition, str(edition))
        elif lone := before or after:
            whole = list(lone.folder.editions.values())[-1]
            empty = replace(whole, entries={})
            _note(impact.amendments, amendments(whole, empty) if before else amendments(empty, whole), None)
    return impact
