"""The files of a new rulebook."""

import json
import re
from pathlib import Path

import engine

_FILES = Path(__file__).parent / "files"
_PLACES = {
    "workflow.yml": ".github/workflows/rules.yml",
    "editor.json": ".vscode/settings.json",
    "gitignore": ".gitignore",
}
_OPTIONAL = ("README.md", ".gitignore", ".vscode/settings.json")


def pip_source(address: str) -> str:
    """A git address as pip wants it. Raises ValueError if it is none, or could not stand in a workflow."""
    address = re.sub(r"^([\w.-]+@[\w.-]+):(?!//)", r"ssh://\1/", address.strip()).removeprefix("git+")
    if not re.fullmatch(r"(https?|ssh|git|file)://[\w@:%/.~+=-]+", address):
        raise ValueError(
            "Write a git address, such as https://example.org/ruleproof.git or with @a-tag after it."
        )
    return f"git+{address}"


def workflow(source: str) -> str:
    return (_FILES / "workflow.yml").read_text(encoding="utf-8").replace("%SOURCE%", source)


def start(folder: Path, source: str) -> tuple[list[str], list[str]]:
    """Writes a rulebook, and gives the files written and those left as they were. It overwrites nothing."""
    texts = {}
    for file in sorted(each for each in _FILES.rglob("*") if each.is_file()):
        name = file.relative_to(_FILES).as_posix()
        texts[_PLACES.get(name, name)] = file.read_text(encoding="utf-8")
    texts[_PLACES["workflow.yml"]] = workflow(source)
    texts["ruleproof.schema.json"] = json.dumps(engine.json_schema(), indent=2) + "\n"
    present = [name for name in texts if (folder / name).exists() or (folder / name).is_symlink()]
    if clashes := [name for name in present if name not in _OPTIONAL]:
        message = f"{folder} already has {', '.join(clashes)}. Nothing was written; name a new folder."
        raise engine.refusal("file", message)
    written = [name for name in texts if name not in present]
    for name in written:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(texts[name], encoding="utf-8", newline="\n")
    return written, present
