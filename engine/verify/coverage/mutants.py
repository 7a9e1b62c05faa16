"""Tries a game's examples against each alteration of its logic."""

import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from engine.content.models.entries import Entry
from engine.language.compiler import Compiler
from engine.problems import Place, RuleproofError
from engine.runtime.run_state import Run
from engine.verify.coverage.alterations import alterations
from engine.verify.coverage.reach import Location, reach
from engine.verify.examples.example_prover import ExampleRef, Prepared, prepare, prove
from engine.verify.game_prover import Prover

_FIRST_TRY = 50_000
"""An example that needs more work than this waits until the others have had their turn."""


@dataclass(frozen=True)
class Mutant:
    """One alteration of the files, with the entries that it makes in each edition that has that logic."""

    entry: str
    place: Place
    words: str
    location: Location | None
    editions: dict[str, tuple[Entry, ...]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class CoveringExample:
    """An example in one edition. Its last three fields only settle the order in which they are tried."""

    edition: str
    ref: ExampleRef
    locations: set[Location]
    named: frozenset[str]
    about: frozenset[str]
    seconds: float


class MutationTester:
    """One game, all of whose examples pass."""

    def __init__(self, prover: Prover) -> None:
        self.prover = prover
        self._kills: dict[object, Counter[CoveringExample]] = defaultdict(Counter)

    @cached_property
    def mutants(self) -> list[Mutant]:
        found: dict[tuple[str, Place, str], Mutant] = {}
        for edition in self.prover.folder.editions.values():
            for id_, entry in edition.entries.items():
                for each in alterations(entry, edition.entries):
                    key = str(id_), each.place, each.words
                    found.setdefault(key, Mutant(*key, each.location)).editions[edition.id] = each.result
        return [found[key] for key in sorted(found, key=lambda key: (key[1], key))]

    @cached_property
    def _covering_examples(self) -> list[CoveringExample]:
        found = []
        for edition in self.prover.folder.editions:
            for ref in self.prover.example_refs(edition):
                prepared, start = prepare(self.prover.compiler(edition), ref), time.process_time()
                replay = prove(prepared).replay
                seconds, example = time.process_time() - start, ref.example
                named = frozenset[str]((*example.applies, *example.not_applies))
                cited = ref.faq.rules if ref.faq else ()
                about = named.union([example.run], cited, replay.applied if replay else ())
                found.append(CoveringExample(edition, ref, reach(prepared), named, about, seconds))
        return found

    @cached_property
    def _neighbours(self) -> dict[str, set[str]]:
        """The entries on either side of each. An altered limit often shows in a neighbour's example."""
        ids = list(dict.fromkeys(each.entry for each in self.mutants))
        return {id_: {*ids[max(at - 1, 0) : at], *ids[at + 1 : at + 2]} for at, id_ in enumerate(ids)}

    def covering_examples(self, mutant: Mutant) -> list[CoveringExample]:
        """The examples that get to the altered logic, the likeliest to object for its cost first."""
        neighbours = self._neighbours[mutant.entry]
        here, anywhere = self._kills[mutant.entry, mutant.location], self._kills[mutant.entry]

        def promise(each: CoveringExample) -> float:
            about = 8 * (mutant.entry in each.about) + 4 * (not neighbours.isdisjoint(each.about))
            kills = 8 * here.get(each, 0) + 2 * anywhere.get(each, 0)
            return (1 + about + 8 * (mutant.entry in each.named) + kills) / (each.seconds + 0.01)

        those = [
            each
            for each in self._covering_examples
            if each.edition in mutant.editions and mutant.location in each.locations
        ]
        return sorted(those, key=promise, reverse=True)

    def compilers(self, mutant: Mutant) -> dict[str, Compiler] | None:
        """For each edition that it alters, or None if it does not load in one of them."""
        found = {}
        for id_, altered in mutant.editions.items():
            index = self.prover.compiler(id_).index.altered(altered)
            found[id_] = compiler = Compiler(index, rules_ever=self.prover.rules_ever)
            if any(compiler.called(each.id).notes.broken for each in index.edition.procedures.values()):
                return None
        return found

    def is_caught(self, mutant: Mutant, compilers: dict[str, Compiler]) -> bool | None:
        """None if no example fails, but one no longer loads."""
        tried: dict[Prepared, bool] = {}
        loads = True
        for each in self.covering_examples(mutant):
            try:
                prepared = prepare(compilers[each.edition], each.ref)
            except RuleproofError:
                loads = False
                continue
            if prepared in tried:
                continue
            run = Run(_FIRST_TRY)
            tried[prepared] = prove(prepared, explain=False, run=run).passed
            if not tried[prepared] and run.left >= 0:
                self._kills[mutant.entry, mutant.location][each] += 1
                self._kills[mutant.entry][each] += 1
                return True
        if not all(passed or prove(each, explain=False).passed for each, passed in tried.items()):
            return True
        return False if loads else None
