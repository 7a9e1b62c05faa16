"""Turns an ES module into an expression, so that several can share one script."""

import re
from collections.abc import Callable

_IMPORT = re.compile(r'^(import|export) ?(\{[^}]*\}|\*(?: ?as \w+)?) ?from ?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:(?:async )?function[* ]+|const |class )(\w+))", re.MULTILINE)


def imported_paths(source: str) -> list[str]:
    return [path for _, _, path in _IMPORT.findall(source)]


def exported_names(source: str) -> list[str]:
    """Those that the module declares, or passes on by name."""
    listed = (names for verb, names, _ in _IMPORT.findall(source) if verb == "export")
    return [*re.findall(r"\w+", " ".join(listed)), *_declared(source)]


def _declared(source: str) -> list[str]:
    return [name for _, name in _EXPORT.findall(source)]


def as_expression(source: str, name_of: Callable[[str], str]) -> str:
    """Runs the module, and gives its exports. `name_of` gives the variable that holds an imported path's."""
    passed_on: list[str] = []

    def link(found: re.Match[str]) -> str:
        verb, names, other = found[1], found[2], name_of(found[3])
        if verb == "import":
            bound = re.sub(r"^\* ?as", "", names).replace(" as ", ":")
            return f"const {bound}={other};"
        passed_on.extend([f"{each}:{other}.{each}" for each in re.findall(r"\w+", names)] or [f"...{other}"])
        return ""

    body = _EXPORT.sub(r"\1", _IMPORT.sub(link, source))
    exports = ",".join([*passed_on, *_declared(source)])
    return f'(()=>{{"use strict";{body}\nreturn {{{exports}}};}})()'
