"""Gathers the site's own words from the source, so that no .pot file has to be kept up to date."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from engine import PoMessage
from engine.messages import catalogue_key

ROOT = Path(__file__).parents[2]
FUNCTIONS = ("_", "later", "ngettext", "nlater", "pgettext", "plater")

# Babel's own readers pass over some calls, such as one among the arguments of another in JavaScript. A
# call starts with its literals, which read alike in all three languages, so one pattern finds them all.
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(rf"(?<![\w$])({'|'.join(FUNCTIONS)})\(((?:\s*{_STRING},?)+)")


def source_files() -> list[Path]:
    files = (file for package in ("engine", "site_builder") for file in (ROOT / package).rglob("*"))
    return sorted(file for file in files if file.suffix in (".py", ".js", ".html", ".xml"))


def site_messages(overrides: Path | None = None) -> dict[str, PoMessage]:
    """Every message, untranslated, with those of the owner's theme files. The most seen come first."""
    own = _calls(sorted(overrides.rglob("*.html")), overrides.parent) if overrides else []
    found: dict[str, PoMessage] = {}
    for each in (*own, *_ours()):
        found.setdefault(catalogue_key(each.id, each.context), each)
    return found


@cache
def _ours() -> list[PoMessage]:
    files = sorted(source_files(), key=lambda file: (file.is_relative_to(ROOT / "engine"), file.suffix))
    return list(_calls(files, ROOT))


def _calls(files: Iterable[Path], root: Path) -> Iterator[PoMessage]:
    for file in files:
        for function, literals in _CALL.findall(file.read_text("utf-8", "replace")):
            with suppress(SyntaxError):  # It is in an owner's file, and writing the theme reports it.
                texts = [*ast.literal_eval(f"[{literals}]"), ""]
                context = texts.pop(0) if function.startswith("p") else ""
                plural = texts[1] if function.startswith("n") else ""
                if texts[0]:
                    yield PoMessage(texts[0], "", context, plural, file=file.relative_to(root).as_posix())
