"""The files that the paths on the command line stand for, in order."""

import re
from collections.abc import Sequence
from pathlib import Path

from engine import Place, limits, refusal
from site_builder.importing.reading.drafts import Note
from site_builder.importing.reading.images import PICTURE_ENDINGS

_LEFT_BY_TOOLS = re.compile(r"(?i)^[.~#]|~$|^(?:__MACOSX|thumbs\.db|desktop\.ini)$")


def files_in(paths: Sequence[Path], endings: Sequence[str], notes: list[Note]) -> list[Path]:
    """Paths keep the order given. A folder's files go by name, with `2` before `10`."""
    files: dict[Path, Path] = {}
    for path in paths:
        found = _folder(path, endings, notes) if path.is_dir() else [path]
        for file in found:
            files.setdefault(file.absolute(), file)
    if len(files) > limits.IMPORT_FILES:
        message = f"This is over the limit of {limits.IMPORT_FILES:,} files. Import them in parts."
        raise refusal("limit", message, Place(str(paths[0])))
    return list(files.values())


def _folder(folder: Path, endings: Sequence[str], notes: list[Note]) -> list[Path]:
    files = []
    for path in sorted(folder.rglob("*"), key=lambda each: [_order(part) for part in each.parts]):
        ending = path.suffix.lower()
        litter = any(map(_LEFT_BY_TOOLS.search, path.relative_to(folder).parts))
        if litter or ending in PICTURE_ENDINGS or (path.is_dir() and not path.is_symlink()):
            continue
        if ending in endings and not path.is_symlink():
            files.append(path)
        else:
            notes.append(Note(0, "left out: a link, or a kind of file that is not read", file=str(path)))
    if not files:
        message = f"This folder has no file to import. Those end in {', '.join(endings)}."
        raise refusal("import-empty", message, Place(str(folder)))
    return files


def _order(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), Path(name).stem.casefold()) + f"\0{name}"
