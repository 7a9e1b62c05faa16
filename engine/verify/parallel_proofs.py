"""Proves every example of some games, on every core once that looks worth starting them."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from engine.verify.examples.example_prover import Exercise, Prepared
from engine.verify.examples.proof import Proof
from engine.verify.game_prover import Prover
from engine.verify.process_pool import cores, workers

SECONDS_TO_JUDGE_BY, SECONDS_WORTH_SHARING = 2.0, 6.0
_CHUNKS_TO_A_CORE = 16


class Sitting(NamedTuple):
    """One example in one edition. `position` is its place among that edition's exercises."""

    game: str
    edition: str
    position: int


def proofs(provers: Mapping[str, Prover], share: bool) -> Iterator[tuple[Sitting, Exercise, Proof]]:
    """In order. One that passed in another process says only that; one that failed there is run again here.

    So the clock decides where the work is done, but never what comes of it.
    """
    sittings = {
        Sitting(game, edition, position): (exercise, prover.prepared(edition, exercise))
        for game, prover in provers.items()
        for edition in prover.folder.editions
        for position, exercise in enumerate(prover.exercises(edition))
    }
    waiting: dict[Prepared, Sitting] = {}
    for sitting, (_, prepared) in sittings.items():
        if prepared:
            waiting.setdefault(prepared, sitting)
    total, start = len(waiting), time.monotonic()
    verdicts: Iterator[bool] | None = None
    passed: set[Prepared | None] = set()
    with ExitStack() as stack:
        for sitting, (exercise, prepared) in sittings.items():
            if share and not verdicts and _pays(time.monotonic() - start, total - len(waiting), len(waiting)):
                verdicts = _shared(stack, provers, list(waiting.values()))
            prover, is_new = provers[sitting.game], prepared and waiting.pop(prepared, None)
            # Once an example has run out of work, those after it get less, which only this process knows.
            if is_new and verdicts and next(verdicts) and not prover.ran_out:
                passed.add(prepared)
            if prepared in passed:
                yield sitting, exercise, Proof(exercise.example, passed=True)
            else:
                yield sitting, exercise, prover.proof(sitting.edition, exercise)


def _pays(seconds: float, done: int, left: int) -> bool:
    return seconds >= SECONDS_TO_JUDGE_BY and seconds * left > SECONDS_WORTH_SHARING * done and cores() > 1


def _shared(stack: ExitStack, provers: Mapping[str, Prover], sittings: Sequence[Sitting]) -> Iterator[bool]:
    run = stack.enter_context(workers(cores(), [each.folder for each in provers.values()]))
    return run(_passes, sittings, 1 + len(sittings) // (cores() * _CHUNKS_TO_A_CORE))


def _passes(provers: Mapping[str, Prover], sitting: Sitting) -> bool:
    prover = provers[sitting.game]
    return prover.proof(sitting.edition, prover.exercises(sitting.edition)[sitting.position]).passed
