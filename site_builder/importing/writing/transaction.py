"""Changing several files of a game as one step, whatever else is running and wherever the process dies.

A journal beside the game holds each file as it was and as it will be. It appears by one rename before any
file is touched, and goes by one rename after the last. Whoever finds a journal puts the old files back.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from site_builder.file_contents import digest

_JOURNAL, _SCRATCH = ".import", ".import-scratch"


@contextmanager
def exclusive(content: Path, *, read_only: bool = False) -> Iterator[None]:
    """Hold this from reading a game until it is written. The lock is elsewhere, so it is never committed."""
    lock = Path(tempfile.gettempdir(), f"ruleproof-{_key(content)}.lock")
    with FileLock(lock):
        try:
            if not read_only:
                _recover(content)
            yield
        finally:
            # Whoever waits then locks a new file. Windows refuses this, and there filelock removes it.
            with suppress(OSError):
                lock.unlink()


def settle(content: Path) -> list[str]:
    """Waits for an import that is writing, and undoes any that was killed. Gives the games put back.

    A journal that came from another folder, as in a checkout, is left for `check` to refuse.
    """
    with exclusive(content, read_only=True):
        journals = [each for each in _own_folders(content, _JOURNAL) if (each / _key(content)).exists()]
        if journals:
            _recover(content)
    return [journal.stem[1:] for journal in journals]


def _key(content: Path) -> str:
    return digest(os.fsencode(os.path.normcase(content.resolve())), 16)


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    if not files:
        return
    journal, scratch = (folder.with_name(f".{folder.name}{ending}") for ending in (_JOURNAL, _SCRATCH))
    made = [parent for parent in folder.parents if not parent.exists()]
    try:
        for name, data in files.items():
            _save(scratch / "new" / name, data, folder / name)
        if not folder.exists():
            (scratch / "new").replace(folder)
            return
        for name, data in files.items():
            _save(scratch / "written" / name, data, folder / name)
            if (folder / name).exists():
                _save(scratch / "old" / name, (folder / name).read_bytes(), folder / name)
        (scratch / _key(folder.parent)).touch()
        scratch.rename(journal)
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (journal / "new" / name).replace(folder / name)
        journal.rename(scratch)
    finally:
        _recover(folder.parent)
        with suppress(OSError):
            for parent in made:
                parent.rmdir()


def _save(path: Path, data: bytes, like: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    if like.exists():
        shutil.copymode(like, path)


def _recover(content: Path) -> None:
    for journal in _own_folders(content, _JOURNAL):
        _undo(journal, content / journal.name[1:].removesuffix(_JOURNAL))
        journal.rename(journal.with_suffix(_SCRATCH))
    for scratch in _own_folders(content, _SCRATCH):
        shutil.rmtree(scratch)


def _own_folders(content: Path, ending: str) -> list[Path]:
    return [path for path in content.glob(f".?*{ending}") if path.is_dir() and not path.is_symlink()]


def _undo(journal: Path, folder: Path) -> None:
    """A file that an editor has changed since is theirs, and stays."""
    for written in (journal / "written").rglob("*"):
        name = written.relative_to(journal / "written")
        path, old = folder / name, journal / "old" / name
        inside = path.resolve().is_relative_to(journal.parent.resolve())
        if inside and path.is_file() and written.is_file() and path.read_bytes() == written.read_bytes():
            if old.exists():
                shutil.move(old, path)
            else:
                path.unlink()
