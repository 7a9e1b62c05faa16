"""The calculators' own JavaScript and CSS, with the engine's runtime, as they are published."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from engine import RUNTIME

FOLDER = "assets/calculators"

_OWN = Path(__file__).parent / "js"
_RUNTIME_IMPORT = "../../../engine/browser/js/"
_WHOLE_LINE_COMMENT = re.compile(r"^[ \t]*(/\*(?:(?!\*/).)*\*/|//[^\n]*)[ \t]*$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Scripts:
    loader: str
    files: Mapping[str, bytes]


def content_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def scripts() -> Scripts:
    """One hash names the whole folder, because its modules import each other by name."""
    files = {
        prefix + path.relative_to(folder).as_posix(): _slimmed(path.read_text("utf-8"))
        for prefix, folder in (("", _OWN), ("runtime/", RUNTIME))
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".js", ".css")
    }
    folder = f"{FOLDER}/{content_hash(repr(files).encode())}"
    return Scripts(f"{folder}/loader.js", {f"{folder}/{name}": data for name, data in files.items() if data})


def _slimmed(source: str) -> bytes:
    """Without comments and indentation, which are a third of what a phone would fetch."""
    lines = _WHOLE_LINE_COMMENT.sub("", source).replace(_RUNTIME_IMPORT, "./runtime/").split("\n")
    return "\n".join(filter(None, (line.strip(" \t") for line in lines))).encode()
