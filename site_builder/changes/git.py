"""A content folder as it was in a git revision."""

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
        listing = self._read("ls-tree", "-r", "-z", self.commit, "--", str(self.inside))
        files = []
        for line in filter(None, listing.split(b"\0")):
            about, _, name = line.partition(b"\t")
            mode, kind, blob = about.split()
            path = PurePosixPath(os.fsdecode(name)).relative_to(self.inside)
            if kind == b"blob" and path.parts and ".." not in path.parts:
                files.append((mode == _LINK, target / path, blob))
        blobs = io.BytesIO(self._read("cat-file", "--batch", given=b"".join(b + b"\n" for _, _, b in files)))
        for is_link, file, _ in files:
            data = blobs.read(int(blobs.readline().split()[2]) + 1)[:-1]
            if not file.resolve().is_relative_to(target.resolve()):
                raise refusal(
                    "outside-content", f"In {self.commit}, a file lies behind a link. Remove the link."
                )
            file.parent.mkdir(parents=True, exist_ok=True)
            if is_link:
                file.symlink_to(os.fsdecode(data))
            else:
                file.write_bytes(data)
        return any(file.suffix.lower() in (".yaml", ".yml") for _, file, _ in files)

    def _read(self, *args: str, given: bytes = b"") -> bytes:
        if (printed := _git(self.root, *args, given=given)) is None:
            raise refusal("file", f"Git cannot read the revision {self.commit}. Fetch it, and try again.")
        return printed


def revision(name: str, content: Path) -> Revision | None:
    """In the repository that holds `content`, which need not exist now. None if git knows no such name."""
    folder = content.resolve()
    nearest = next(each for each in (folder, *folder.parents) if each.is_dir())
    top = _git(nearest, "rev-parse", "--show-toplevel")
    commit = top and _git(
        nearest, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}"
    )
    if not top or not commit:
        return None
    root = Path(os.fsdecode(top.rstrip(b"\r\n"))).resolve()
    return Revision(root, commit.decode().strip(), PurePosixPath(folder.relative_to(root).as_posix()))
