"""The calculators' own JavaScript and CSS, with the engine's runtime, as they are published."""

import hashlib
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine import RUNTIME

FOLDER = "assets/calculators"

_OWN = Path(__file__).parent / "js"
_RUNTIME_IMPORT = "../../../engine/browser/js/"
_ENTRIES = ("calculator.js", "board/stage.js", "odds/worker.js")
_IMPORT = re.compile(r'\bfrom "(\.[^"]+\.js)";$', re.MULTILINE)


@dataclass(frozen=True)
class Scripts:
    loader: str
    files: Mapping[str, bytes]


def content_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


@cache
def scripts() -> Scripts:
    """One hash names the whole folder, because its modules import each other by name."""
    sources = {
        prefix + path.relative_to(folder).as_posix(): path.read_text("utf-8").replace(
            _RUNTIME_IMPORT, "./runtime/"
        )
        for prefix, folder in (("", _OWN), ("runtime/", RUNTIME))
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".js", ".css") and path.name != "types.js"
    }
    sources |= {entry: sources[entry] + "".join(_imports_at_once(entry, sources)) for entry in _ENTRIES}
    folder = f"{FOLDER}/{content_hash(repr(sources).encode())}"
    return Scripts(
        f"{folder}/loader.js", {f"{folder}/{name}": text.encode() for name, text in sources.items()}
    )


def _imports_at_once(entry: str, sources: Mapping[str, str]) -> Iterator[str]:
    """Names all that a module needs, however indirectly, so that a poor signal is waited on only once."""
    needed = [entry]
    for name in needed:
        for relative in _IMPORT.findall(sources[name]):
            if (other := posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))) not in needed:
                needed.append(other)
                yield f'\nimport "./{posixpath.relpath(other, posixpath.dirname(entry) or ".")}";'
