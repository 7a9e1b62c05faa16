"""Trying new files on a copy of the game, before any is written."""

import re
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from engine import Place, Problem, check, refusal

_LINK_TO_A_GAME = re.compile(rb"\[\[[^\]|/\n]{1,120}/")


def refuse_links(folder: Path, files: Mapping[str, bytes]) -> None:
    for name in files:
        for part in (Path(name), *Path(name).parents):
            if (folder / part).is_symlink():
                message = (
                    f"`{folder / part}` is a link, and nothing is written through one. Put a copy there."
                )
                raise refusal("outside-content", message, Place(str(folder)))


def problems_with(folder: Path, files: Mapping[str, bytes]) -> list[Problem]:
    """What `check` would say of the game in `folder` if it had these files."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / folder.name
        if folder.exists():
            _copy(folder, copy)
        if any(_LINK_TO_A_GAME.search(path.read_bytes()) for path in copy.rglob("*.y*ml") if path.is_file()):
            for other in folder.parent.iterdir():
                if other != folder and other.is_dir() and not other.is_symlink():
                    _copy(other, copy.parent / other.name)
        for name, data in files.items():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            (copy / name).write_bytes(data)

        def home(text: str) -> str:
            return text.replace(str(copy), str(folder))

        return [
            replace(each, message=home(each.message), place=each.place._replace(file=home(each.place.file)))
            for each in check(copy.parent).problems
            if not each.place.file or Path(each.place.file).is_relative_to(copy)
        ]


def _copy(folder: Path, to: Path) -> None:
    """A link is copied as what it leads to, if that is a file of the content folder, and else left out."""
    content = folder.parent.resolve()

    def left_out(parent: str, names: list[str]) -> list[str]:
        return [
            path.name
            for path in (Path(parent, name) for name in names)
            if path.name.startswith(".")
            or not (path.is_file() or (path.is_dir() and not path.is_symlink()))
            or not path.resolve().is_relative_to(content)
        ]

    shutil.copytree(folder, to, ignore=left_out, copy_function=shutil.copyfile)
