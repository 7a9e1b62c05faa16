"""Gathers the site's own words from the source, so that no .pot file has to be kept up to date."""

import ast
import re
from pathlib import Path

from babel.messages import Catalog

ROOT = Path(__file__).parents[1]
FUNCTIONS = ("_", "later", "ngettext", "nlater", "pgettext", "plater")

# Babel's own readers pass over some calls, such as one among the arguments of another in JavaScript. A
# call starts with its literals, which read alike in all three languages, so one pattern finds them all.
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(rf"(?<![\w$])({'|'.join(FUNCTIONS)})\(((?:\s*{_STRING},?)+)")


def source_files() -> list[Path]:
    files = (file for package in ("engine", "site_builder") for file in (ROOT / package).rglob("*"))
    return sorted(file for file in files if file.suffix in (".py", ".js", ".html", ".xml"))


def extract(files: list[Path], locale: str | None = None) -> Catalog:
    """Every message, untranslated."""
    catalog = Catalog(locale, fuzzy=False)
    for file in files:
        source = file.read_text("utf-8")
        for call in _CALL.finditer(source):
            texts = ast.literal_eval(f"[{call[2]}]")
            catalog.add(
                tuple(texts) if call[1].startswith("n") else texts[-1],
                context=texts[0] if call[1].startswith("p") else None,
                locations=[(file.relative_to(ROOT).as_posix(), source.count("\n", 0, call.start()) + 1)],
            )
    return catalog
