"""A content folder as it was in a git revision."""

import datetime
import io
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from engine import refusal

_LINK = b"120000"


def _git(folder: Path, *args: str, given: bytes = b"") -> bytes | None:
    """What it prints, or None if it fails or there is no git."""
    command = ["git", "--literal-pathspecs", "-C", str(folder), *args]
    try:
        done = subprocess.run(command, input=given, capture_output=True, check=False)
    except (OSError, ValueError):
        return None
    return None if done.returncode else done.stdout


@dataclass(frozen=True)
class Revision:
    """`inside` is the content folder's path from the `root` of its repository."""

    root: Path
    commit: str
    inside: PurePosixPath

    def copy_to(self, target: Path) -> bool:
        """Writes the content folder there, and says whether it had any YAML. Nothing in git is touched."""
        listing = self._read("ls-tree", "-r", "-z", self.commit, "--", *self.inside.parts[:1])
        files, in_submodules = [], False
        for line in filter(None, listing.split(b"\0")):
            about, _, name = line.partition(b"\t")
            mode, kind, blob = about.split()
            path = PurePosixPath(os.fsdecode(name))
            if ".." in path.parts:
                continue
            if kind == b"commit" and self.inside.is_relative_to(path):
                return Revision(self.root / path, blob.decode(), self.inside.relative_to(path)).copy_to(
                    target
                )
            if self.inside not in path.parents:
                continue
            if kind == b"commit":
                submodule = Revision(self.root / path, blob.decode(), PurePosixPath())
                in_submodules |= submodule.copy_to(
                    _within(target, path.relative_to(self.inside), self.commit)
                )
            else:
                files.append((mode == _LINK, path.relative_to(self.inside), blob))
        blobs = io.BytesIO(self._read("cat-file", "--batch", given=b"".join(b + b"\n" for _, _, b in files)))
        for is_link, path, _ in files:
            data = blobs.read(int(blobs.readline().split()[2]) + 1)[:-1]
            file = _within(target, path, self.commit)
            file.parent.mkdir(parents=True, exist_ok=True)
            if is_link:
                file.symlink_to(os.fsdecode(data))
            else:
                file.write_bytes(data)
        return in_submodules or any(path.suffix.lower() in (".yaml", ".yml") for _, path, _ in files)

    def _read(self, *args: str, given: bytes = b"") -> bytes:
        if (printed := _git(self.root, *args, given=given)) is None:
            message = (
                f"Git cannot read the revision {self.commit} in {self.root}. Fetch it, and try again. "
                "If that is a submodule, run `git submodule update --init --recursive` first."
            )
            raise refusal("file", message)
        return printed


def _within(target: Path, path: PurePosixPath, commit: str) -> Path:
    if not (target / path).resolve().is_relative_to(target.resolve()):
        raise refusal("outside-content", f"In {commit}, a file lies behind a link. Remove the link.")
    return target / path


def _root(folder: Path) -> Path | None:
    """A name means a revision of the repository that it is typed in, if this one is a submodule of that."""

    def asked(where: Path, question: str) -> Path | None:
        answer = (_git(where, "rev-parse", question) or b"").rstrip(b"\r\n")
        return Path(os.fsdecode(answer)).resolve() if answer else None

    own = root = asked(next(each for each in (folder, *folder.parents) if each.is_dir()), "--show-toplevel")
    while root and not Path.cwd().resolve().is_relative_to(root):
        root = asked(root, "--show-superproject-working-tree")
    return root or own


def revision(name: str, content: Path) -> Revision | None:
    """In the repository that holds `content`, which need not exist now. None if git knows no such name."""
    folder = content.resolve()
    root = _root(folder)
    commit = root and _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")
    if not root or not commit:
        return None
    return Revision(root, commit.decode().strip(), PurePosixPath(folder.relative_to(root).as_posix()))


def last_changed(file: Path) -> datetime.date:
    """The day of the file's last commit, which every checkout agrees on; if it has none, of its last save."""
    day = (_git(file.parent, "log", "-1", "--format=%cs", "--", file.name) or b"").decode().strip()
    return datetime.date.fromisoformat(day) if day else datetime.date.fromtimestamp(file.stat().st_mtime)


def origin(clone: Path) -> str:
    """The address that this folder was cloned from, if it is a clone."""
    found = (clone / ".git").exists() and _git(clone, "remote", "get-url", "origin")
    return (found or b"").decode(errors="replace").strip()
