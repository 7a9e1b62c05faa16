"""Which files of a content folder are games and topics."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from engine import limits
from engine.content.languages import language_code
from engine.content.models.ids import folded, id_fault
from engine.problems import Place, Problem, RuleproofError, refusal

TRANSLATIONS = "translations"
_ENDINGS = (".yaml", ".yml")
_LEFT_BY_TOOLS = re.compile(
    r"^[.~#]|^__MACOSX$|\.(?:bak|backup|orig|tmp|swp)\.ya?ml$|_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+\.ya?ml$"
)


@dataclass(frozen=True)
class GameFiles:
    id: str
    info: Path
    topics: dict[str, Path]
    """By path within the game's folder, without the file's ending."""
    translations: dict[str, Path]
    """By language."""


def find_games(content: Path, problems: list[Problem]) -> list[GameFiles]:
    """The games in a content folder, in order of id."""
    place = Place(str(content))
    if not os.path.isdir(content):  # noqa: PTH112 - unlike Path.is_dir, this never raises
        message = f"There is no folder `{content}`. Name yours with `--content`, or run `ruleproof init`."
        problems.append(Problem("no-content", message, place))
        return []
    before = len(problems)
    walk = _Walk(content.resolve(), problems)
    files = list(walk.yaml_files(content, 0))
    if own := next((file for file in files if file.parent == content and _stem(file.name) == "game"), None):
        message = (
            "This is one game's folder, but a content folder holds a folder for each game. Name the "
            "folder above it with `--content`, or move these files into a folder named for the game."
        )
        problems.append(Problem("no-content", message, Place(str(own))))
        return []
    for journal in content.glob(".?*.import"):
        message = (
            "An import into this game was stopped part-way, or is still writing. Run it again: it first puts "
            "back the files as they were."
        )
        problems.append(Problem("import-stopped", message, Place(str(content / journal.stem[1:]))))
    folders: dict[Path, list[Path]] = {}
    for file in files:
        if file.parent == content:
            message = (
                "This file is outside any game, so it would never be read. Move it into a game's folder."
            )
            problems.append(Problem("stray-file", message, Place(str(file))))
        else:
            folders.setdefault(content / file.relative_to(content).parts[0], []).append(file)
    if not files and len(problems) == before:
        message = f"`{content}` has no game. Add a folder that holds a `game.yaml`, or run `ruleproof init`."
        problems.append(Problem("no-content", message, place))
    games: dict[str, GameFiles] = {}
    for folder, inside in folders.items():
        game = _game(folder, inside, walk.po_files, problems)
        if game and games.setdefault(folded(game.id), game) is not game:
            message = (
                f"The games `{game.id}` and `{games[folded(game.id)].id}` would share an address. Rename one."
            )
            problems.append(Problem("duplicate-id", message, Place(str(game.info))))
    return sorted(games.values(), key=lambda game: game.id)


def _stem(name: str) -> str:
    return folded(name.rpartition(".")[0])


def _game(folder: Path, files: list[Path], po_files: list[Path], problems: list[Problem]) -> GameFiles | None:
    found: dict[str, Path] = {}
    for file in files:
        if (first := found.setdefault(_stem(file.relative_to(folder).as_posix()), file)) is not file:
            message = f"This file and `{first}` differ only in ending or case. Delete one, or rename it."
            problems.append(Problem("duplicate-file", message, Place(str(file))))
    if (info := found.pop("game", None)) is None:
        message = (
            f"The folder `{folder}` has no `game.yaml`. Add one with `format: 1` and the game's `title`, "
            "or move this file into a game's folder."
        )
        problems.append(Problem("no-game-file", message, Place(str(files[0]))))
        return None
    name = unicodedata.normalize("NFC", folder.name)
    if fault := id_fault(name):
        message = f"A game's id is its folder's name, so rename the folder. {fault}"
        problems.append(Problem("bad-id", message, Place(str(info))))
    topics = {file.relative_to(folder).with_suffix("").as_posix(): file for file in found.values()}
    topics = {unicodedata.normalize("NFC", path): topics[path] for path in sorted(topics)}
    return GameFiles(name, info, topics, _translations(folder, po_files, problems))


def _translations(folder: Path, po_files: list[Path], problems: list[Problem]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for file in (each for each in po_files if each.is_relative_to(folder)):
        place = Place(str(file))
        try:
            if file.parent != folder / TRANSLATIONS or file.suffix.lower() != ".po":
                raise refusal(
                    "stray-file", f"A translation's path must be like `{folder / TRANSLATIONS / 'de.po'}`."
                )
            first = found.setdefault(language_code(file.stem), file)
        except RuleproofError as error:
            code, message = error.problems[0].code, f"This file is not read. {error.problems[0].message}"
            problems.append(Problem(code, message, place, "warning", advisory=True))
            continue
        if first is not file:
            problems.append(
                Problem("duplicate-file", f"`{first}` is for the same language. Delete one.", place)
            )
        if len(found) > limits.TRANSLATIONS:
            message = f"This is past the limit of {limits.TRANSLATIONS} translations of a game. Delete some."
            problems.append(Problem("limit", message, place))
            return {}
    return dict(sorted(found.items()))


class _Walk:
    """Follows a symbolic link only if it stays inside the content folder, and enters no folder twice."""

    def __init__(self, root: Path, problems: list[Problem]) -> None:
        self.root, self.problems = root, problems
        self.followed: set[Path] = set()
        self.po_files: list[Path] = []

    def yaml_files(self, folder: Path, depth: int) -> Iterator[Path]:
        if depth > limits.NESTING:
            self._report("limit", f"Folders are nested deeper than the limit of {limits.NESTING}.", folder)
            return
        try:
            for path in sorted(folder.iterdir()):
                if not _LEFT_BY_TOOLS.search(path.name):
                    yield from self._visit(path, depth)
        except OSError as error:
            self._report("unreadable", f"This folder cannot be read: {error.strerror}.", folder)

    def _visit(self, path: Path, depth: int) -> Iterator[Path]:
        is_yaml = path.suffix.lower() in _ENDINGS
        is_po = path.name.lower().removesuffix(".txt").endswith(".po")
        if path.is_symlink() and (is_yaml or is_po or path.is_dir()) and not self._may_follow(path):
            return
        if path.is_dir():
            yield from self.yaml_files(path, depth + 1)
        elif is_yaml and re.search("[\ud800-\udfff]", str(path)):
            self._report("encoding", "A file's name in this folder is not UTF-8. Rename it.", path.parent)
        elif is_yaml:
            yield path
        elif is_po:
            self.po_files.append(path)
        elif path.name.lower().removesuffix(".txt").endswith(_ENDINGS):
            message = f"This file is not read, since its name ends in `.txt`. Rename it to `{path.stem}`."
            self.problems.append(Problem("stray-file", message, Place(str(path)), "warning"))

    def _may_follow(self, link: Path) -> bool:
        target = Path(os.path.realpath(link))
        if not target.is_relative_to(self.root):
            # The place is the link's folder, so that nothing opens the link to show its first line.
            message = f"The link `{link}` leads outside the content folder. Replace it with a copy."
            self._report("outside-content", message, link.parent)
            return False
        if target.is_dir() and (target in self.followed or link.parent.resolve().is_relative_to(target)):
            message = f"The link `{link}` leads to a folder that is already being read. Remove it."
            self._report("duplicate-file", message, link.parent)
            return False
        self.followed.add(target)
        return True

    def _report(self, code: str, message: str, path: Path) -> None:
        self.problems.append(Problem(code, message, Place(str(path))))
