"""Keeps each replay and each chance, for the proof, for the bound words, and for the next save."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar

from engine.language.boards.board import Board
from engine.language.compiler import Compiler
from engine.language.ir.program import Program
from engine.language.ir.terms import Formula
from engine.problems import Place
from engine.runtime.run_state import Run

Result = TypeVar("Result")
_Results = dict[Hashable, tuple[Formula | None, Any, int]]
"""Each with its question and the work that it took."""


class RunCache:
    """Takes over from an `earlier` reading wherever a program is the same but for its places in the files.

    A refusal holds a place, so none is kept.
    """

    def __init__(self, earlier: "RunCache | None" = None) -> None:
        self._results: dict[Program, _Results] = {}
        self._earlier: dict[str, list[tuple[Program, _Results]]] = {}
        for program, results in earlier._results.items() if earlier else ():
            self._earlier.setdefault(program.id, []).append((program, results))
        self._alike = _Alike()

    def get(
        self, program: Program, key: Hashable, run: Run, make: Callable[[], Result], of: Formula | None = None
    ) -> Result:
        """What `make` gives. The run is charged for it each time, so a limit is met just as without this."""
        if program not in self._results:
            same = (each for old, each in self._earlier.get(program.id, ()) if self._alike(old, program))
            self._results[program] = next(same, {})
        results, key, left = self._results[program], (key, of and of.text), run.left
        if (known := results.get(key)) and known[2] <= left and self._alike(known[0], of):
            result: Result = known[1]
            run.left -= known[2]
        else:
            result = make()
        results[key] = of, result, left - run.left
        return result


def run_cache(compiler: Compiler, earlier: RunCache | None = None) -> RunCache:
    """The one that all of a game's editions share."""
    return compiler.index.remember("runs", lambda: RunCache(earlier))


class _Alike:
    """Whether two parts of programs differ in nothing but their places."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int], object] = {}
        """The pairs that have proved alike, which are held so that their ids stay theirs."""

    def __call__(self, *parts: object) -> bool:
        waiting: list[tuple[Any, ...]] = [parts]
        seen = {}
        while waiting:
            old, new = pair = waiting.pop()
            if type(old) is not type(new):
                return False
            if old is new or type(new) is Place:
                continue
            if names := _field_names(new.__class__):
                if (ids := (id(old), id(new))) not in seen and ids not in self._known:
                    seen[ids] = pair
                    waiting += [(getattr(old, each), getattr(new, each)) for each in names]
            elif isinstance(new, tuple) and len(old) == len(new):
                waiting += zip(old, new, strict=True)
            elif not isinstance(new, str) and isinstance(new, Mapping):
                waiting.append((tuple(old.items()), tuple(new.items())))
            elif old != new:
                return False
        self._known |= seen
        return True


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    if kind is Board:
        return "pieces", "types"
    return tuple(each.name for each in fields(kind)) if is_dataclass(kind) else ()
