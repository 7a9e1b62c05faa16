"""The site's JavaScript as it is published: one folder, where each entry stands as its source does."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, Whitespace, is_token_subtype
from rcssmin import cssmin  # type: ignore[import-untyped]

from engine import RUNTIME
from engine.messages import current
from site_builder.bundling import Bundler
from site_builder.file_contents import digest

_SOURCE = Path(__file__).parents[1]
_PAGE_MODULE = "site_builder/assets/page.js"
_LAZY_STYLES = "site_builder/calculators/js/calculator.css"
_SERVICE_WORKER = "site_builder/offline/js/service-worker.js"
_WOULD_FUSE = re.compile(r"[\w$#]{2}|[-+]{2}|/.|\d\.")
_NEEDS_NO_BREAK = re.compile(r"[,;([{:?=&|>].|.[,.:?)\]}]")
_ENDS_A_LIST = (",)", ",]", ",}", ";}")


@dataclass(frozen=True)
class Scripts:
    """Paths are from the site's root."""

    page_module: str
    """What every page names."""
    service_worker: str
    """The text of sw.js."""
    files: Mapping[str, bytes]


def words_script() -> dict[str, bytes]:
    """By path, what tells the scripts the current language. English needs none."""
    data = current().javascript().encode()
    return {f"assets/words/{digest(data)}.js": data} if data else {}


@cache
def scripts() -> Scripts:
    """One hash names the whole folder, so that no browser mixes two versions."""
    paths = [*RUNTIME.rglob("*.js"), *Path(__file__).parent.rglob("*.js")]
    sources = {
        path.relative_to(_SOURCE).as_posix(): _read(path) for path in sorted(paths) if path.name != "types.js"
    }
    bundler = Bundler(sources)
    files = bundler.files(_PAGE_MODULE) | {_LAZY_STYLES: cssmin((_SOURCE / _LAZY_STYLES).read_text("utf-8"))}
    folder = f"assets/scripts/{digest(repr(files).encode())}"
    return Scripts(
        f"{folder}/{_PAGE_MODULE}",
        bundler.script(_SERVICE_WORKER),  # Firefox 140 runs no module as a service worker.
        {f"{folder}/{name}": text.encode() for name, text in files.items()},
    )


@cache
def _read(path: Path) -> str:
    """Without comments and spacing, which a phone on a poor signal need not fetch."""
    kept, gap = [""], ""
    for kind, text in JavascriptLexer().get_tokens(path.read_text("utf-8")):
        if kind is Whitespace:
            gap += text
        elif text and not is_token_subtype(kind, Comment):
            meeting = kept[-1][-1:] + text[0]
            if "\n" in gap and (text in ("import", "export") or not _NEEDS_NO_BREAK.fullmatch(meeting)):
                kept.append("\n")
            elif gap and _WOULD_FUSE.fullmatch(meeting):
                kept.append(" ")
            if gap and meeting in _ENDS_A_LIST and kept[-1] in (",", ";"):
                kept.pop()
            kept.append(text)
            gap = ""
    return "".join(kept)
