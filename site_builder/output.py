"""Putting a finished site in place, without ever losing the last one or anybody's files."""

import glob
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from engine import refusal

MANIFEST = ".ruleproof-site"
"""Lists the files that a build wrote. No others are ever deleted."""


@contextmanager
def scratch_folder(prefix: str, within: Path | None = None) -> Iterator[Path]:
    """A temporary folder for a site. Some disks take milliseconds to free a file, but free many at once."""
    with tempfile.TemporaryDirectory(prefix=prefix, dir=within) as folder:
        try:
            yield Path(folder)
        finally:
            leaves = [path for path, folders, _ in os.walk(folder) if not folders and path != folder]
            with ThreadPoolExecutor(16) as pool:
                pool.map(shutil.rmtree, leaves)  # Whatever this leaves, the last sweep removes or reports.


def check_output(out: Path, content: Path) -> None:
    """Refuses a folder that a build may not replace, once it has tidied up after any that was killed."""
    real, source = out.resolve(), content.resolve()
    _clear_killed_builds(real)
    if real.is_relative_to(source) or source.is_relative_to(real):
        reason = "overlaps the content folder"
    elif real.exists() and not real.is_dir():
        reason = "is a file"
    elif Path.cwd().is_relative_to(real):
        reason = "is the folder that you are working in"
    elif real.exists() and any(real.iterdir()) and _manifest(real) is None:
        reason = "holds files that Ruleproof did not write"
    else:
        return
    raise refusal(
        "output-folder", f"{out} {reason}, so it is left alone. Give `--out` a new or empty folder."
    )


def publish(site: Path, out: Path) -> None:
    """Moves `site` to `out`. Files that others put there, such as CNAME or .git, stay."""
    out = out.resolve()
    (site / MANIFEST).write_text(json.dumps(files_in(site), indent=0), encoding="utf-8")
    out.parent.mkdir(parents=True, exist_ok=True)
    # Beside `out` the swap is two renames. Where `out` cannot be renamed, what it holds is swapped instead.
    movable = not out.exists() or (os.access(out.parent, os.W_OK) and not os.path.ismount(out))
    within = out.parent if movable else out
    with scratch_folder(f".{out.name}-", within) as staging, FileLock(staging / "lock"):
        new, old = Path(shutil.move(site, staging / "new")), staging / "old"
        if out.exists():
            written = [Path(path) for path in (MANIFEST, *(_manifest(out) or ()))]
            ours = {each for path in written for each in (path, *path.parents)}
            _keep_others(out, new, ours, Path(), staging)
        if not movable:
            old.mkdir()
            try:
                for stale in set(os.listdir(out)) - {staging.name, *os.listdir(new)}:  # noqa: PTH208 - names
                    (out / stale).rename(old / stale)
            finally:
                _move_in(staging, out)
            return
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)


def _move_in(staging: Path, out: Path) -> None:
    """Does what remains of a swap. The new site is whole by then, with everybody's files in it."""
    out.mkdir(exist_ok=True)
    for path in list(staging.glob("new/*")):
        if os.path.lexists(out / path.name):
            (out / path.name).rename(staging / "old" / path.name)
        path.rename(out / path.name)


def _clear_killed_builds(out: Path) -> None:
    """A build that is still running holds the lock in its folder."""
    pattern = f".{glob.escape(out.name)}-{'?' * 8}"
    for staging in (*out.parent.glob(pattern), *out.glob(pattern)):
        names = {path.name for path in staging.glob("*")}
        if names and names <= {"lock", "new", "old"}:
            with suppress(Timeout):
                with FileLock(staging / "lock", blocking=False):
                    if "old" in names:
                        _move_in(staging, out)
                shutil.rmtree(staging)


def files_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _manifest(out: Path) -> list[str] | None:
    try:
        listed = json.loads((out / MANIFEST).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return None
    return [str(path) for path in listed] if isinstance(listed, list) else None


def _keep_others(out: Path, new: Path, written: set[Path], within: Path, staging: Path) -> None:
    for path in set((out / within).iterdir()) - {staging}:
        name = within / path.name
        folder = path.is_dir() and not path.is_symlink()
        if folder and (name in written or (new / name).is_dir()):
            _keep_others(out, new, written, name, staging)
        elif name not in written:
            if (new / name).exists():
                message = f"The site needs the name {path}, which Ruleproof did not write. Move that away."
                raise refusal("output-folder", message)
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            if folder:
                shutil.copytree(path, new / name, symlinks=True)
            else:
                shutil.copy2(path, new / name, follow_symlinks=False)
