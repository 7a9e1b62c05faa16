"""Shares independent work on some games among processes."""

import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context, parent_process
from typing import Any, TypeAlias

from engine.content.editions import GameFolder
from engine.verify.game_prover import Prover

Job: TypeAlias = Callable[[Mapping[str, Any], Any], Any]
"""Given what a process has made of each game, by id, and one task."""

_games: dict[str, Any] = {}
"""In a worker process."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(
    count: int, folders: Sequence[GameFolder], make: Callable[[GameFolder], object] = Prover
) -> Iterator[Callable[[Job, Iterable[Any], int], Iterator[Any]]]:
    """Gives a `map` that takes a job, its tasks and how many to hand out at once."""
    pool = ProcessPoolExecutor(count, get_context("spawn"), _start, (folders, make))
    try:
        yield lambda job, tasks, chunk: pool.map(partial(_do, job), tasks, chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def _start(folders: Sequence[GameFolder], make: Callable[[GameFolder], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the main process to report.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _games.update({each.id: make(each) for each in folders})


def _end_with_parent() -> None:
    """A worker whose parent was killed would wait for tasks for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _do(job: Job, task: object) -> Any:
    return job(_games, task)
