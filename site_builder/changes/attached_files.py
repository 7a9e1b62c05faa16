"""Changes to the pictures, documents and styles that stand beside the YAML."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from engine import EntryChange, FieldChange, Rulebook, field_roles, title_of
from site_builder.file_contents import digest
from site_builder.pages.attachments import DOCUMENTS

_PUBLISHED = (*DOCUMENTS, ".css", ".js", ".ico")


def _digests(content: Path) -> dict[str, str]:
    root = content.resolve()
    return {
        path.relative_to(root).as_posix(): digest(path.read_bytes(), 8)
        for path in root.rglob("*")
        if path.suffix.lower() in _PUBLISHED and path.is_file() and path.resolve().is_relative_to(root)
    }


def file_changes(old: Rulebook, new: Rulebook) -> Iterator[EntryChange]:
    """Each is told of the entries that name the file. If none does, it is told of the file's folder."""
    before, after = _digests(old.path), _digests(new.path)
    changes = [
        FieldChange(f"file {path}", before.get(path, ""), after.get(path, ""))
        for path in sorted(before.keys() | after.keys())
        if before.get(path) != after.get(path)
    ]
    unnamed = dict.fromkeys(changes)
    for game in new.games if changes else ():
        for id_, entry in new.game(game).entries.items():
            written = unquote(" ".join(field_roles.texts(entry)))
            parts = tuple(each for each in changes if each.before and _path(each).name in written)
            if parts:
                yield EntryChange(f"{game}/{id_}", entry.kind, "changed", title_of(entry), parts)
                unnamed = {each: None for each in unnamed if each not in parts}
    for each in unnamed:
        yield EntryChange(_path(each).parts[0], "game", "changed", "", (each,))


def _path(change: FieldChange) -> PurePosixPath:
    return PurePosixPath(change.name.removeprefix("file "))
