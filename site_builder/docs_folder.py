"""A checked rulebook as a plain MkDocs project: mkdocs.yml, docs/ and theme/."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path

import yaml
from rcssmin import cssmin  # type: ignore[import-untyped]

from engine import Problem, Progress, Rulebook, refusal
from site_builder import addresses
from site_builder.file_contents import digest
from site_builder.languages import Language, site_languages
from site_builder.offline.app import app_files
from site_builder.offline.publishing import OfflineFiles
from site_builder.output import files_in
from site_builder.pages.game_pages import GamePages, Pages
from site_builder.pages.rendering import render
from site_builder.pages.site_pages import site_pages
from site_builder.scripts import scripts, words_script
from site_builder.search import index_files
from site_builder.settings import Settings
from site_builder.theming import theme_language, write_theme

_HERE = Path(__file__).parent
_STYLES = ("tokens", "frame", "parts", "entries", "working", "pages", "cards", "print", "pictures")
_FEATURES = ("search", "offline")


@dataclass(frozen=True)
class Tree:
    """All that a site has in one language."""

    language: Language
    games: Sequence[GamePages]
    shared_pages: Pages
    assets: Mapping[str, bytes]

    @cached_property
    def search(self) -> dict[str, bytes]:
        """The search index, by path."""
        with self.language.active():
            return {addresses.own(path): data for path, data in index_files(self.games).items()}


@dataclass(frozen=True)
class DocsFolder:
    settings: Settings
    config: str
    trees: Sequence[Tree]
    assets: Mapping[str, bytes]
    """The styles and scripts of every page, by path."""
    _sources: dict[str, bytes] = field(default_factory=dict)

    @property
    def games(self) -> list[GamePages]:
        """Each game in each of its languages."""
        return [game for tree in self.trees for game in tree.games]

    @property
    def pages(self) -> Pages:
        groups = [*(tree.shared_pages for tree in self.trees), *(game.pages for game in self.games)]
        return {url: write for group in groups for url, write in group.items()}

    @property
    def attached(self) -> dict[str, bytes]:
        """Every other file that the pages written so far need, by path."""
        groups = [self.assets, *(tree.assets for tree in self.trees), *(game.attached for game in self.games)]
        return {path: data for group in groups for path, data in group.items()}

    @property
    def search(self) -> dict[str, bytes]:
        return {path: data for tree in self.trees for path, data in tree.search.items()}

    @property
    def problems(self) -> list[Problem]:
        """Warnings about the settings, and about the pages written so far."""
        return [
            *self.settings.problems,
            *dict.fromkeys(each for tree in self.trees for each in tree.language.words.problems),
            *dict.fromkeys(each for game in self.games for each in game.book.attachments.problems),
        ]

    def written(self, progress: Progress = lambda *_: None) -> Iterator[tuple[str, bytes]]:
        """Each page's address and source."""
        pages = self.pages
        for done, (url, write) in enumerate(pages.items()):
            progress(url, done, len(pages))
            self._sources[url] = write()
            yield url, self._sources[url]

    def write(self, folder: Path, pages: Iterable[tuple[str, bytes]] | None = None) -> None:
        """Afterwards `mkdocs build` or `zensical build` works in `folder`. By default it gets every page."""
        self.write_some(folder, {})
        offline = OfflineFiles(self._sources, self._theme_in(folder))
        for url, data in self.written() if pages is None else pages:
            _write(folder, _source(url), data)
        sitemap = folder / "theme" / "sitemap.xml"
        if not (self.settings.overrides and (self.settings.overrides / sitemap.name).exists()):
            moved = {url for game in self.games for url in game.redirects}
            moved |= {tree.language.prefix + addresses.NOT_FOUND for tree in self.trees}
            urls = [url for url in self.pages if addresses.file(url).endswith(".html") and url not in moved]
            sitemap.write_text(render("sitemap.xml", base=self.settings.url, urls=urls), encoding="utf-8")
        for path, data in (self.attached | self.search).items():
            _write(folder, path, data)
        for tree in self.trees:
            with tree.language.active():
                offline.add(tree.games, tree.shared_pages, self.assets, tree.assets, tree.search)
        for url, data in offline.published.items():
            _write(folder, _source(url), data)

    def _theme_in(self, folder: Path) -> bytes:
        """All that decides what stands around a page."""
        files = [(folder / "theme" / path).read_bytes() for path in files_in(folder / "theme")]
        return b"".join([version("mkdocs-material").encode(), self.config.encode(), *files])

    def write_some(self, folder: Path, pages: Mapping[str, bytes]) -> None:
        """A project of only these pages. None of them needs another to be built."""
        write_theme(folder / "theme", self.settings, [tree.language for tree in self.trees])
        (folder / "mkdocs.yml").write_text(self.config, encoding="utf-8")
        for url, markdown in {"": b"", **pages}.items():
            _write(folder, _source(url), markdown)


def docs_folder(rulebook: Rulebook, settings: Settings, earlier: DocsFolder | None = None) -> DocsFolder:
    """The work of `earlier` is kept for each game that has not changed since."""
    languages = site_languages(rulebook, settings)
    before = [each for each in earlier.games if each.language in languages] if earlier else []
    trees: list[Tree] = []
    for language in languages:
        with language.active():
            every = trees[0].games if trees else ()
            trees.append(_tree(rulebook.translated(language.code), settings, language, before, every))
    folder, assets = _assets()
    with languages[0].active():
        config = settings.config([f"{folder}/site.css"], [scripts().page_module], f"{folder}/icon.svg")
    config["theme"]["language"] = theme_language(languages[0].code)
    listed = [{"code": each.code, "name": each.name, "prefix": each.prefix} for each in languages]
    # So that equal configurations always put the same words around a page.
    words = digest(repr([(each.words.catalogue, each.words.by_model) for each in languages]).encode())
    config["extra"] |= {"languages": listed, "root_url": settings.url, "words_digest": words}
    if languages[1:]:
        config["theme"].pop("direction", None)  # Each language has its own.
    assets = dict(_owners_files(rulebook.path, settings)) | assets | dict(scripts().files)
    return DocsFolder(settings, yaml.dump(config, allow_unicode=True), trees, assets)


def _tree(
    rulebook: Rulebook,
    settings: Settings,
    language: Language,
    before: Sequence[GamePages],
    every: Sequence[GamePages],
) -> Tree:
    kept = {game.id: game for game in before if game.language == language and game.book.holds_for(rulebook)}
    games = [kept.get(id_) or GamePages(rulebook, id_, language) for id_ in language.games]
    games.sort(key=lambda game: (game.title.casefold(), game.id))
    elsewhere = [game.book for game in every if game.id not in language.games]
    pages = site_pages(games, elsewhere, settings, language)
    return Tree(language, games, pages, app_files(settings) | words_script())


def _source(url: str) -> str:
    path = addresses.file(url)
    return f"{path.removesuffix('.html')}.md" if path.endswith(".html") else path


def _write(folder: Path, path: str, data: bytes) -> None:
    file = folder / "docs" / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


@cache
def _assets() -> tuple[str, dict[str, bytes]]:
    """Their folder is named for their content, so that no browser mixes two versions."""
    sheets = [_HERE / "assets" / f"{name}.css" for name in _STYLES]
    sheets += [_HERE / feature / "js" / f"{feature}.css" for feature in _FEATURES]
    files = {"icon.svg": (_HERE / "assets/icon.svg").read_bytes()}
    files["site.css"] = cssmin("".join(sheet.read_text("utf-8") for sheet in sheets)).encode()
    folder = f"assets/site/{digest(b''.join(files.values()), 10)}"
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
