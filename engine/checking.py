"""Checks a content folder: reads it, types it, and runs every example in every edition."""

import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from engine.content.folder import read_folder
from engine.language.ir.json_values import Json
from engine.problems import Problem
from engine.progress import Progress
from engine.rulebook import Rulebook
from engine.runtime.replay.trace import TraceStep
from engine.verify.conflict_search import find_conflicts, find_sampled
from engine.verify.examples.proof import Proof
from engine.verify.game_prover import Prover, in_editions
from engine.verify.impact import SampledSearch
from engine.verify.parallel_proofs import proofs
from engine.verify.translations import translation_problems
from engine.verify.words.report import game_words

Trace = tuple[TraceStep, ...]


@dataclass(frozen=True)
class Check:
    """One example in one edition. `id` is `game/id`, of the example or else of its FAQ."""

    id: str
    edition: str
    passed: bool


@dataclass(frozen=True)
class Report:
    """`traces` has the run that shows a problem, where there is one."""

    problems: tuple[Problem, ...]
    checks: tuple[Check, ...]
    rulebook: Rulebook = field(repr=False)
    traces: dict[Problem, Trace] = field(default_factory=dict, repr=False)
    stamps: dict[str, object] = field(default_factory=dict, repr=False)
    sampled: tuple[SampledSearch, ...] = ()
    """The searches for conflicts that found none, but could not try everything."""

    @property
    def ok(self) -> bool:
        return all(each.severity != "error" for each in self.problems) and all(c.passed for c in self.checks)

    def as_json(self) -> dict[str, Json]:
        problems = [each.as_json() for each in self.problems]
        for written, problem in zip(problems, self.problems, strict=True):
            if problem in self.traces:
                written["trace"] = [asdict(step) for step in self.traces[problem]]
        checks, sampled = [asdict(each) for each in self.checks], [asdict(each) for each in self.sampled]
        return {"ok": self.ok, "problems": problems, "checks": checks, "sampled": sampled}


def check(
    path: str | os.PathLike[str] = "content",
    progress: Progress | None = None,
    earlier: Report | None = None,
    share: bool = False,
) -> Report:
    """Reports every problem and raises none. Games whose files are as in `earlier` are not proved again.

    With `share`, a long check starts other processes. The report is the same, but keeps fewer proofs.
    """
    return finish_check(start_check(path, earlier), progress, share)


def start_check(path: str | os.PathLike[str], earlier: Report | None = None) -> Report:
    """The first part of a check: all that is wrong before anything is run."""
    before = earlier.rulebook.provers if earlier else {}
    stamps = _stamps(Path(path))
    unchanged = {id_ for id_ in before if earlier and earlier.stamps.get(id_, ()) == stamps.get(id_)}
    folders, problems = read_folder(Path(path))
    rulebook = Rulebook(
        Path(path),
        (before[each.id] if each.id in unchanged else Prover(each, before.get(each.id)) for each in folders),
    )
    problems += [problem for prover in rulebook.provers.values() for problem in prover.static_problems]
    return Report(_in_order(problems), (), rulebook, stamps=stamps)


def finish_check(report: Report, progress: Progress | None = None, share: bool = False) -> Report:
    """The rest of a check, from what `start_check` gave."""
    provers, problems = report.rulebook.provers, list(report.problems)
    total = sum(
        len(each.example_refs(edition)) for each in provers.values() for edition in each.folder.editions
    )
    checks: list[Check] = []
    proved: dict[str, list[tuple[str, Proof]]] = {game: [] for game in provers}
    for (game, edition, _), ref, proof in proofs(provers, share):
        proved[game].append((edition, proof))
        checks.append(Check(f"{game}/{ref.id}", str(edition), proof.passed))
        if progress:
            progress(checks[-1].id, len(checks), total)
    traces: dict[Problem, Trace] = {}
    for game, prover in provers.items():
        failed = _failures(proved[game], name_editions=len(prover.folder.editions) > 1)
        failed |= game_words(prover).problems()
        traces |= {problem: trace for problem, trace in failed.items() if trace}
        shown = {(each.code, each.place) for each in failed}
        problems += failed
        problems += translation_problems(prover)
        problems += prover.advised(each for _, proof in proved[game] for each in proof.warnings)
        problems += [each for each in find_conflicts(prover) if (each.code, each.place) not in shown]
    sampled = tuple(each for prover in provers.values() for each in find_sampled(prover))
    return Report(_in_order(problems), tuple(checks), report.rulebook, traces, report.stamps, sampled)


def _in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda each: each.place))


def _failures(proved: Iterable[tuple[str, Proof]], name_editions: bool) -> dict[Problem, Trace]:
    """Each problem once, however many editions have it. A proof's trace goes with its last problem."""
    editions: defaultdict[Problem, list[str]] = defaultdict(list)
    traces: dict[Problem, Trace] = {}
    for edition, proof in proved:
        for problem in proof.problems:
            editions[problem].append(edition)
            traces.setdefault(problem, proof.trace if problem is proof.problems[-1] else ())
    return {
        in_editions(problem, those) if name_editions else problem: traces[problem]
        for problem, those in editions.items()
    }


def _stamps(path: Path) -> dict[str, object]:
    """For each game, something that differs once any of its files has been saved."""
    stamps: dict[str, object] = {}
    with suppress(OSError):  # Reading the folder says what is wrong with it.
        for game in path.iterdir():
            files = [Path(root, name) for root, _, names in os.walk(game) for name in names]
            stamps[game.name] = {
                file: (stat.st_mtime_ns, stat.st_size) for file in files if (stat := file.stat())
            }
    return stamps
