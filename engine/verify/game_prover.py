"""Checks one game in all of its editions, doing only once what they share."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from engine import limits
from engine.content.editions import GameFolder
from engine.content.models.entries import Rule
from engine.language.compiler import Compiler
from engine.language.consistency import Consistency
from engine.language.context import Notes
from engine.language.index import Memory
from engine.problems import Place, Problem, RuleproofError
from engine.runtime.run_state import Run
from engine.verify.examples.assertions import empty_assertion
from engine.verify.examples.example_prover import ExampleRef, Prepared, example_refs, prepare, prove
from engine.verify.examples.proof import Proof
from engine.verify.examples.run_cache import RunCache, run_cache
from engine.verify.logic_digest import logic_digest, logic_key


class Prover:
    """Takes over what an `earlier` reading of the same game proved, wherever only words have changed."""

    def __init__(self, folder: GameFolder, earlier: "Prover | None" = None) -> None:
        self._earlier = earlier.passed() if earlier else {}
        self._logic: dict[str, bytes] = {}
        self.ran_out: str | None = None
        """The first example that ran out of work."""
        self.folder = folder
        self.memory: Memory = {}
        self._compilers: dict[str, Compiler] = {}
        self._example_refs: dict[str, list[ExampleRef]] = {}
        self._proofs: dict[Prepared, tuple[str, Proof]] = {}
        self._runs: RunCache = run_cache(
            self.compiler(next(iter(folder.editions))), earlier._runs if earlier else None
        )

    @cached_property
    def rules_ever(self) -> frozenset[str]:
        editions = self.folder.editions.values()
        return frozenset(
            id_ for each in editions for id_, entry in each.entries.items() if isinstance(entry, Rule)
        )

    def compiler(self, edition: str) -> Compiler:
        if edition not in self._compilers:
            self._compilers[edition] = Compiler(self.folder.editions[edition], self.memory, self.rules_ever)
        return self._compilers[edition]

    def example_refs(self, edition: str) -> list[ExampleRef]:
        if edition not in self._example_refs:
            self._example_refs[edition] = example_refs(self.folder.editions[edition])
        return self._example_refs[edition]

    @cached_property
    def static_problems(self) -> list[Problem]:
        """All that is wrong with the logic and examples before anything is run."""
        found: dict[str, list[Problem]] = {}
        unused = []
        for edition in self.folder.editions:
            compiler, notes = self.compiler(edition), Notes()
            consistency = Consistency(compiler)
            notes.problems += consistency.problems()
            for ref in self.example_refs(edition):
                with notes.collecting():
                    prepare(compiler, ref)
            unused.append(
                []
                if notes.broken
                else list(consistency.unused_logic(each.example for each in self.example_refs(edition)))
            )
            found[edition] = notes.problems + [each for each in unused[-1] if each.severity == "error"]
        # A value is often defined for one edition and first read in a later one.
        warnings = [each for each in unused[-1] if each.severity == "warning"]
        warned = {each.place for each in warnings}
        empty = (each for each in self._empty_assertions() if each.place not in warned)
        doubts = {each for one in self._compilers.values() for each in one.declarations.literals.warnings}
        advice = self.advised([*empty, *sorted(doubts, key=lambda each: each.place)])
        return [*self.by_edition(found), *warnings, *advice]

    def _empty_assertions(self) -> Iterator[Problem]:
        """Only those that are empty in every edition, since one may be there for a rule that comes later."""
        seen: dict[tuple[Place, str], list[Problem | None]] = {}
        for edition in self.folder.editions:
            for prepared in filter(
                None, (self.prepared(edition, each) for each in self.example_refs(edition))
            ):
                for each in prepared.assertions:
                    warning = empty_assertion(each) if each in prepared.vacuous else None
                    seen.setdefault((each.place, each.subject), []).append(warning)
        return (found[0] for found in seen.values() if found[0] and all(found))

    def advised(self, warnings: Iterable[Problem]) -> list[Problem]:
        """These warnings fail `--strict` only in a game that has asked to be held to them."""
        return [replace(each, advisory=not self.folder.info.bind_words) for each in warnings]

    def prepared(self, edition: str, ref: ExampleRef) -> Prepared | None:
        """None if it cannot be run, for a fault that is in `static_problems` or that reading has reported."""
        with suppress(RuleproofError):
            return None if self.folder.editions[edition].lost else prepare(self.compiler(edition), ref)
        return None

    def proof(self, edition: str, ref: ExampleRef) -> Proof:
        """One that could not be run has not passed, yet has no problems."""
        if not (prepared := self.prepared(edition, ref)):
            return Proof(ref.example)
        if prepared not in self._proofs:
            known = self._known(edition, prepared)
            self._proofs[prepared] = (
                edition,
                replace(known, example=ref.example) if known else self._prove(prepared),
            )
        return self._proofs[prepared][1]

    def _known(self, edition: str, prepared: Prepared) -> Proof | None:
        return self._earlier.get(self._proof_key(edition, prepared)) if self._earlier else None

    def has_examples_to_run(self) -> bool:
        """False once all are proved, and after an edit to words alone."""
        return any(
            prepared and prepared not in self._proofs and not self._known(edition, prepared)
            for edition in self.folder.editions
            for prepared in (self.prepared(edition, each) for each in self.example_refs(edition))
        )

    def _prove(self, prepared: Prepared) -> Proof:
        """Once one example has run out of work the others get less, so that the refusal comes soon."""
        spent = self.ran_out
        run = Run(limits.WORK // 50 if spent else limits.WORK)
        proof = prove(prepared, run=run, runs=self._runs)
        if run.left >= 0:
            return proof
        self.ran_out = spent or prepared.ref.id
        message = f"`{prepared.ref.id}` is left unfinished until `{spent}` is within the limit of work."
        return replace(proof, problems=(Problem("limit", message, proof.example.place),)) if spent else proof

    def _proof_key(self, edition: str, prepared: Prepared) -> Hashable:
        if edition not in self._logic:
            self._logic[edition] = logic_digest(self.folder.editions[edition])
        return self._logic[edition], logic_key(prepared.ref.example), tuple(prepared.printed)

    def passed(self) -> dict[Hashable, Proof]:
        """By all that each depends on. Failures and warnings hold places, so those proofs are left out."""
        proofs = [(each, found) for each, found in self._proofs.items() if not found[1].warnings]
        return {self._proof_key(edition, each): proof for each, (edition, proof) in proofs if proof.passed}

    def by_edition(self, found: dict[str, list[Problem]]) -> Iterator[Problem]:
        """Each problem once, naming its editions unless it is in all of them."""
        editions: dict[Problem, dict[str, None]] = {}
        for edition, problems in found.items():
            for problem in problems:
                editions.setdefault(problem, {})[edition] = None
        for problem, those in editions.items():
            yield problem if len(those) == len(self.folder.editions) else in_editions(problem, list(those))


def in_editions(problem: Problem, editions: list[str]) -> Problem:
    if any(f"edition `{each}`" in problem.message for each in editions):
        return problem
    named = ", ".join(f"`{each}`" for each in editions)
    return replace(problem, message=f"{problem.message} (Edition{'s' * (len(editions) > 1)} {named}.)")
