"""The site's JavaScript as it is published: one folder, laid out as the source is, so that imports hold."""

import hashlib
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, Whitespace, is_token_subtype

from engine import RUNTIME
from engine.messages import current

_SOURCE = Path(__file__).parents[1]
_PAGE_MODULES = (
    "site_builder/assets/site.js",
    "site_builder/calculators/js/loader.js",
    "site_builder/search/js/dialog.js",
    "site_builder/offline/js/saving.js",
)
_LAZY_MODULES = (
    "site_builder/calculators/js/calculator.js",
    "site_builder/calculators/js/board/stage.js",
    "site_builder/calculators/js/cards/index.js",
    "site_builder/calculators/js/odds/worker.js",
)
_LAZY_STYLES = "site_builder/calculators/js/calculator.css"
_SERVICE_WORKER = "site_builder/offline/js/service-worker.js"
_MESSAGES = "engine/browser/js/messages.js"
_IMPORT = re.compile(r'\bfrom "(\.[^"]+\.js)";$', re.MULTILINE)


@dataclass(frozen=True)
class Scripts:
    """Paths are from the site's root."""

    page_modules: list[str]
    """What every page names, in the order in which they run."""
    service_worker: str
    """The text of sw.js."""
    files: Mapping[str, bytes]


def scripts() -> Scripts:
    """In the current language."""
    return _published(current().javascript())


@cache
def _published(translations: str) -> Scripts:
    """One hash names the whole folder, so that no browser mixes two versions."""
    paths = [*RUNTIME.rglob("*.js"), *Path(__file__).parent.rglob("*.js"), _SOURCE / _LAZY_STYLES]
    sources = {
        path.relative_to(_SOURCE).as_posix(): _read(path) for path in sorted(paths) if path.name != "types.js"
    }
    sources[_MESSAGES] += translations
    sources |= {
        name: sources[name] + "".join(_preloads(name, sources)) for name in _PAGE_MODULES + _LAZY_MODULES
    }
    folder = f"assets/scripts/{hashlib.sha256(repr(sources).encode()).hexdigest()[:12]}"
    return Scripts(
        [f"{folder}/{name}" for name in _PAGE_MODULES],
        '"use strict";' + "".join(_joined(_SERVICE_WORKER, sources, set())),
        {f"{folder}/{name}": text.encode() for name, text in sources.items()},
    )


@cache
def _read(path: Path) -> str:
    """Without comments and indentation, which a phone on a poor signal need not fetch."""
    source = path.read_text("utf-8")
    if path.suffix != ".js":
        return source
    tokens = JavascriptLexer().get_tokens(source)
    return "".join(
        "\n" if kind is Whitespace and "\n" in text else text
        for kind, text in tokens
        if not is_token_subtype(kind, Comment)
    )


def _joined(name: str, sources: Mapping[str, str], done: set[str]) -> Iterator[str]:
    """A module after all that it imports, as one script. Firefox 140 runs no module as a service worker."""
    if name not in done:
        done.add(name)
        for other in _imports(name, sources):
            yield from _joined(other, sources, done)
        yield re.sub(r"(?m)^(import .*;$|export )", "", sources[name])


def _imports(name: str, sources: Mapping[str, str]) -> list[str]:
    folder = posixpath.dirname(name)
    return [posixpath.normpath(posixpath.join(folder, each)) for each in _IMPORT.findall(sources[name])]


def _preloads(entry: str, sources: Mapping[str, str]) -> Iterator[str]:
    """Imports all that a module needs, however indirectly, so that a poor signal is waited on only once."""
    needed = [entry]
    for name in needed:
        for other in _imports(name, sources):
            if other not in needed:
                needed.append(other)
                yield f'\nimport "./{posixpath.relpath(other, posixpath.dirname(entry))}";'
