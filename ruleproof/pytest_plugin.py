"""The pytest plugin's entry point. It imports nothing more until it meets a rulebook."""

import re
from pathlib import Path

import pytest

from ruleproof import _engine

_GAME_FILES = ("game.yaml", "game.yml")
_FORMAT = re.compile(rb"""(?m)(^|[{,])\s*["']?format["']?\s*:\s*["']?\d""")
_TITLE = re.compile(rb"""title["']?\s*:""")


def _is_game(folder: Path) -> bool:
    """Other tools have a `game.yaml` too. Ours has `format` and `title`, in whatever encoding."""
    for file in (folder / name for name in _GAME_FILES):
        try:
            text = file.read_bytes().translate(None, b"\x00\xef\xbb\xbf\xff\xfe")
        except OSError:
            continue
        if _FORMAT.search(text) and _TITLE.search(text):
            return True
    return False


def _in_rulebook(folder: Path) -> bool:
    """A game whose `game.yaml` is too damaged to recognise still counts if its folder is a rulebook's."""
    content = folder.parent
    if not any((folder / name).is_file() for name in _GAME_FILES):
        return False
    if _is_game(folder) or (content.name == "content" and (content.parent / "mkdocs.yml").is_file()):
        return True
    return any(_is_game(other) for other in content.iterdir())


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    folder = next((each for each in reversed(file_path.parents) if _in_rulebook(each)), None)
    if folder is None:
        return None
    try:
        _engine()
    except ImportError as error:
        raise pytest.Collector.CollectError(f"{folder} cannot be tested. {error}") from None
    from engine.verify.pytest_items import RulebookFile

    return RulebookFile.from_parent(parent, path=file_path, game_folder=folder)
