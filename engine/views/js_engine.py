"""Runs the views' JavaScript in QuickJS, which starts on first use."""

import json
import threading
from collections.abc import Callable
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

from engine import messages
from engine.browser import RUNTIME
from engine.browser.linking import as_expression

_CALL = """(name, json, program) => {
  const found = new Map();
  const rule = (id) => found.get(id) ?? found.set(id, JSON.parse(lookUp(id))).get(id);
  return JSON.stringify(%s[name](JSON.parse(json), rule, programs[program]));
}"""
_MOST_PROGRAMS = 16


class _Engine:
    def __init__(self) -> None:
        import quickjs  # type: ignore[import-untyped]

        self._context = quickjs.Context()
        self._modules: dict[Path, str] = {}
        self._look_up: Callable[[str], object] = str
        self._catalogue = messages.ENGLISH
        self._context.add_callable("lookUp", lambda id_: to_json(self._look_up(id_)))
        self._views = self._load(RUNTIME / "views/embedded.js")
        self._context.eval("const programs = [];")
        self._programs: dict[str, int] = {}
        self._call = self._context.eval(_CALL % self._views)

    def _load(self, path: Path) -> str:
        """Gives the global that holds its exports. The binding loads no modules, so each is a script."""
        path = path.resolve()
        if path not in self._modules:
            linked = as_expression(path.read_text("utf-8"), lambda other: self._load(path.parent / other))
            name = self._modules[path] = f"module{len(self._modules)}"
            self._context.eval(f"const {name} = {linked};")
        return self._modules[path]

    def _program(self, module: str) -> int:
        """Its slot among those that were loaded most lately."""
        slot = self._programs.pop(module, None)
        if slot is None:
            full = len(self._programs) == _MOST_PROGRAMS
            slot = self._programs.pop(next(iter(self._programs))) if full else len(self._programs)
            emitted = module.removeprefix("export default ")
            self._context.eval(f"void (programs[{slot}] = {self._views}.instantiate({emitted}));")
        self._programs[module] = slot
        return slot

    def call(self, name: str, argument: object, look_up: Callable[[str], object], module: str) -> Any:
        if messages.current() is not self._catalogue:
            self._catalogue = messages.current()
            self._context.eval(
                f"{self._load(RUNTIME / 'messages.js')}.setCatalogue({to_json(self._catalogue)})"
            )
        self._look_up = look_up
        try:
            return json.loads(self._call(name, to_json(argument), self._program(module) if module else -1))
        finally:
            self._look_up = str


_THREAD = threading.local()
"""A QuickJS context may only be used by the thread that made it."""


def call(name: str, argument: object, look_up: Callable[[str], object] = str, module: str = "") -> Any:
    """Calls an export of `views/embedded.js`, in the current language.

    `look_up` tells it of a rule, and `module` is an emitted program for it to run.
    """
    if not hasattr(_THREAD, "engine"):
        _THREAD.engine = _Engine()
    return _THREAD.engine.call(name, argument, look_up, module)


@cache
def _field_names(class_: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(class_))


def _as_dict(instance: Any) -> dict[str, object]:
    return {name: getattr(instance, name) for name in _field_names(instance.__class__)}


to_json = json.JSONEncoder(default=_as_dict, separators=(",", ":"), check_circular=False).encode
