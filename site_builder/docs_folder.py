"""A checked rulebook as a plain MkDocs project: mkdocs.yml, docs/ and theme/."""

import hashlib
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from engine import Problem, Rulebook, refusal
from site_builder import pictures
from site_builder.calculators import Calculators
from site_builder.pages.game_pages import GamePages, game_pages
from site_builder.pages.site_pages import site_pages
from site_builder.settings import Settings

Progress = Callable[[str, int, int], None]
"""Told what is being done, how many parts are done, and how many there are."""

_HERE = Path(__file__).parent
_STYLES = ("tokens", "frame", "parts", "entries", "working", "pages", "print")


@dataclass(frozen=True)
class DocsFolder:
    """Held in memory, so that `serve` can tell which files an edit changed."""

    settings: Settings
    config: str
    games: Sequence[GamePages]
    shared: Mapping[str, bytes]
    """The files that belong to no one game."""

    @property
    def files(self) -> dict[str, bytes]:
        return {
            path: data
            for files in (self.shared, *(game.files for game in self.games))
            for path, data in files.items()
        }

    @property
    def problems(self) -> list[Problem]:
        return [*self.settings.problems, *(problem for game in self.games for problem in game.problems)]

    def write(self, folder: Path, only: Iterable[str] | None = None) -> None:
        """Afterwards `mkdocs build` or `zensical build` works in `folder`."""
        shutil.copytree(_HERE / "theme", folder / "theme")
        if self.settings.overrides:
            shutil.copytree(self.settings.overrides, folder / "theme", dirs_exist_ok=True)
        (folder / "mkdocs.yml").write_text(self.config, encoding="utf-8")
        files = self.files
        for path in files if only is None else {*only, "index.md"}:
            (folder / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / "docs" / path).write_bytes(files[path])


def docs_folder(
    rulebook: Rulebook,
    settings: Settings,
    progress: Progress = lambda *_: None,
    earlier: DocsFolder | None = None,
) -> DocsFolder:
    """The pages of `earlier` are kept for each game that has not changed since."""
    kept = {game.id: game for game in earlier.games if game.holds_for(rulebook)} if earlier else {}
    games = []
    for done, id_ in enumerate(rulebook.games):
        progress(f"pages of {id_}", done, len(rulebook.games))
        games.append(kept.get(id_) or game_pages(rulebook, id_))
    games.sort(key=lambda game: (game.title.casefold(), game.id))
    folder, assets = _assets()
    modules = [f"{folder}/site.js", Calculators().loader]
    config = settings.config([f"{folder}/site.css"], modules, f"{folder}/icon.svg")
    shared = (
        dict(_owners_files(rulebook.path, settings))
        | assets
        | Calculators().files()
        | dict(site_pages(games, settings))
    )
    return DocsFolder(settings, yaml.dump(config, allow_unicode=True), games, shared)


@cache
def _assets() -> tuple[str, dict[str, bytes]]:
    """Their folder is named for their content, so that no browser mixes two versions."""
    sheets = [*(_HERE / "assets" / f"{name}.css" for name in _STYLES), pictures.STYLESHEET]
    files = {
        path.name: path.read_bytes() for path in sorted((_HERE / "assets").iterdir()) if path.suffix != ".css"
    }
    files["site.css"] = b"".join(sheet.read_bytes() for sheet in sheets)
    folder = f"assets/site/{hashlib.sha256(b''.join(files.values())).hexdigest()[:10]}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _owners_files(content: Path, settings: Settings) -> Iterator[tuple[str, bytes]]:
    overrides = settings.overrides
    if overrides and not overrides.is_dir():
        raise refusal("site-settings", f"`custom_dir` names {overrides}, which is no folder.", settings.place)
    for name in settings.named_files:
        path = (content / name).resolve()
        inside = not Path(name).is_absolute() and ".." not in Path(name).parts
        if inside and path.is_relative_to(content.resolve()) and path.is_file():
            yield Path(name).as_posix(), path.read_bytes()
        elif not (inside and overrides and (overrides / name).is_file()):
            message = f"There is no `{name}` in {content}. Put the file there, and give its path from there."
            raise refusal("site-settings", message, settings.place)
