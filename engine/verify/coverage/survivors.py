"""Looks for a situation that would catch an alteration which no example does."""

from dataclasses import dataclass

from engine.language.ir.json_values import Json
from engine.problems import Place
from engine.verify.coverage.mutants import Mutant, MutationTester
from engine.verify.coverage.reach import everywhere
from engine.verify.situations.comparison import Comparison, Difference
from engine.verify.situations.situation import known
from engine.verify.situations.versions import Version


@dataclass(frozen=True)
class Survivor:
    """`rule` is `game/id`, of a rule or a procedure. `catch` would show the alteration, in `edition`.

    It is `harmless` if a search of every situation shows that it changes no result.
    """

    rule: str
    place: Place
    change: str
    catch: Difference | None
    edition: str | None
    harmless: bool
    tried: int

    def as_json(self) -> dict[str, Json]:
        situation = self.catch and {**self.catch.as_json(), "edition": self.edition}
        more = {"change": self.change, "situation": situation, "harmless": self.harmless}
        return {"rule": self.rule, **self.place._asdict(), **more}


def survivor(tester: MutationTester, mutant: Mutant, work: int) -> Survivor:
    prover = tester.prover
    pairs: dict[object, tuple[str, Version, Version]] = {}
    for edition, altered in reversed((tester.compilers(mutant) or {}).items()):
        compiler = prover.compiler(edition)
        for id_ in sorted(compiler.edition.procedures):
            if mutant.location in everywhere(compiler.compiled(id_).program):
                pairs.setdefault(
                    compiler.compiled(id_), (edition, Version(compiler, id_), Version(altered, id_))
                )
    # Those that readers use, and that examples show how to use, come first and get most of the work.
    reaching = {each.ref.id for each in tester.covering_examples(mutant)}
    searches = []
    for edition, old, new in pairs.values():
        seeds = list(known(old.compiler, old.program))
        searches.append((edition, old, new, [each for each in seeds if each.example in reaching] or seeds))
    searches = [each for each in searches if each[3]] or searches
    name, tried, harmless = f"{prover.folder.id}/{mutant.entry}", 0, 0 < len(searches) == len(pairs)
    for edition, old, new, seeds in searches:
        comparison = Comparison(old, new, work // len(searches), by_dice=True)
        search = comparison.search(seeds, [mutant.entry], hurry=True)
        tried += search.tried
        if search.found:
            return Survivor(name, mutant.place, mutant.words, search.found, str(edition), False, tried)
        harmless &= search.whole and comparison.exact
    return Survivor(name, mutant.place, mutant.words, None, None, harmless, tried)
