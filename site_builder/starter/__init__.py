"""The files of a new rulebook."""

import json
from pathlib import Path

import engine

_FILES = Path(__file__).parent / "files"
_PLACES = {
    "github": ".github",
    "editor.json": ".vscode/settings.json",
    "gitignore": ".gitignore",
}
_OPTIONAL = ("README.md", ".gitignore", ".vscode/", ".github/ISSUE_TEMPLATE/", ".github/workflows/ruling.yml")


def files(source: str) -> dict[str, str]:
    """Each file's text, by its path in the rulebook."""
    texts = {"ruleproof.schema.json": json.dumps(engine.json_schema(), indent=2) + "\n"}
    for file in sorted(each for each in _FILES.rglob("*") if each.is_file()):
        top, slash, rest = file.relative_to(_FILES).as_posix().partition("/")
        texts[_PLACES.get(top, top) + slash + rest] = file.read_text("utf-8").replace("%SOURCE%", source)
    return texts


def start(folder: Path, source: str) -> tuple[list[str], list[str]]:
    """Writes a rulebook, and gives the files written and those left as they were. It overwrites nothing."""
    texts = files(source)
    present = [name for name in texts if (folder / name).exists() or (folder / name).is_symlink()]
    if clashes := [name for name in present if not name.startswith(_OPTIONAL)]:
        message = f"{folder} already has {', '.join(clashes)}. Nothing was written; name a new folder."
        raise engine.refusal("file", message)
    written = [name for name in texts if name not in present]
    for name in written:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(texts[name], encoding="utf-8", newline="\n")
    return written, present
