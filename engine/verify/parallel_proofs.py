"""Proves every example of some games, on every core once that looks worth starting them."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from engine.verify.examples.example_prover import ExampleRef, Prepared
from engine.verify.examples.proof import Proof
from engine.verify.game_prover import Prover
from engine.verify.process_pool import cores, workers

SECONDS_TO_JUDGE_BY, SECONDS_WORTH_SHARING = 2.0, 6.0
_CHUNKS_TO_A_CORE = 16


class ProofTask(NamedTuple):
    """One example in one edition. `position` is its place among that edition's examples."""

    game: str
    edition: str
    position: int


def proofs(provers: Mapping[str, Prover], share: bool) -> Iterator[tuple[ProofTask, ExampleRef, Proof]]:
    """In order. One that passed in another process says only that; any other is run again here.

    So the clock decides where the work is done, but never what comes of it.
    """
    tasks = {
        ProofTask(game, edition, position): (ref, prover.prepared(edition, ref))
        for game, prover in provers.items()
        for edition in prover.folder.editions
        for position, ref in enumerate(prover.example_refs(edition))
    }
    waiting: dict[Prepared, ProofTask] = {}
    for task, (_, prepared) in tasks.items():
        if prepared:
            waiting.setdefault(prepared, task)
    total, start = len(waiting), time.monotonic()
    verdicts: Iterator[bool] | None = None
    passed: set[Prepared | None] = set()
    with ExitStack() as stack:
        for task, (ref, prepared) in tasks.items():
            if (
                share
                and not verdicts
                and _worth_parallelising(time.monotonic() - start, total - len(waiting), len(waiting))
            ):
                verdicts = _shared(stack, provers, list(waiting.values()))
            prover, is_new = provers[task.game], prepared and waiting.pop(prepared, None)
            # Once an example has run out of work, those after it get less, which only this process knows.
            if is_new and verdicts and next(verdicts) and not prover.ran_out:
                passed.add(prepared)
            if prepared in passed:
                yield task, ref, Proof(ref.example, passed=True)
            else:
                yield task, ref, prover.proof(task.edition, ref)


def _worth_parallelising(seconds: float, done: int, left: int) -> bool:
    return seconds >= SECONDS_TO_JUDGE_BY and seconds * left > SECONDS_WORTH_SHARING * done and cores() > 1


def _shared(stack: ExitStack, provers: Mapping[str, Prover], tasks: Sequence[ProofTask]) -> Iterator[bool]:
    run = stack.enter_context(workers(cores(), [each.folder for each in provers.values()]))
    return run(_passes, tasks, 1 + len(tasks) // (cores() * _CHUNKS_TO_A_CORE))


def _passes(provers: Mapping[str, Prover], task: ProofTask) -> bool:
    prover = provers[task.game]
    proof = prover.proof(task.edition, prover.example_refs(task.edition)[task.position])
    return proof.passed and not proof.warnings
