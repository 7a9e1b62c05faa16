"""Answers one problem in a process of its own, so that no cache is warm.

`python -m benchmarks.cold SOLVER NUMBER` prints the CPU seconds and the odds as JSON. The time starts
once the library is imported and any content is loaded, and ends with every chance as a fraction.
"""

import gc
import json
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from benchmarks.problems import CONTENT, PROBLEMS, Problem

Solve = Callable[[], Mapping[Any, Fraction]]


@dataclass(frozen=True)
class Timed:
    """`odds` pairs each value, as JSON, with its chance, as text."""

    seconds: float
    odds: list[list[Any]]


def cold(solver: str, problem: Problem) -> Timed:
    command = [sys.executable, "-m", "benchmarks.cold", solver, str(PROBLEMS.index(problem))]
    printed = subprocess.run(command, stdout=subprocess.PIPE, check=True, cwd=CONTENT.parents[1]).stdout
    return Timed(**json.loads(printed))


def _ruleproof(problem: Problem) -> Solve:
    import engine

    game = engine.load(CONTENT).game(problem.game)
    return lambda: game.odds(problem.procedure, problem.given, problem.of)


def _icepool(problem: Problem) -> Solve:
    from benchmarks import peers

    def solve() -> Mapping[Any, Fraction]:
        die = getattr(peers, problem.procedure.replace("-", "_"))(**problem.given)
        total = die.denominator()
        return {value: Fraction(weight, total) for value, weight in die.items() if weight}

    sys.setrecursionlimit(20_000)
    return solve


def main(solver: str, number: str) -> None:
    solve = {"ruleproof": _ruleproof, "icepool": _icepool}[solver](PROBLEMS[int(number)])
    gc.collect()  # What importing and loading left to collect is no part of either answer.
    start = time.process_time()
    odds = solve()
    seconds = time.process_time() - start
    print(json.dumps({"seconds": seconds, "odds": [[value, str(odds[value])] for value in sorted(odds)]}))


if __name__ == "__main__":
    main(*sys.argv[1:])
