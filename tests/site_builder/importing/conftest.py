from pathlib import Path
from textwrap import dedent

import pytest

import engine
from site_builder.importing.importer import Request, import_files


class Desk:
    """A content folder, and an editor who imports into its game `game`."""

    samples = Path(__file__).parent / "samples"

    def __init__(self, folder):
        self.root = folder
        self.content = folder / "content"
        self.game = self.content / "game"

    def bring(self, source, name="book.txt", game="game", **options):
        """Imports a path, a list of them, or text or bytes that it first saves under `name`."""
        if isinstance(source, str | bytes):
            data = dedent(source).encode() if isinstance(source, str) else source
            source = self.root / name
            source.write_bytes(data)
        return import_files(
            Request(source if isinstance(source, list) else [source], self.content, game, **options)
        )

    def refused(self, *arguments, **options):
        """The first problem of an import that must fail and leave every file as it was."""
        before = self.files()
        with pytest.raises(engine.RuleproofError) as raised:
            self.bring(*arguments, **options)
        assert self.files() == before
        return raised.value.problems[0]

    def files(self):
        paths = sorted(path for path in self.content.rglob("*") if path.is_file())
        return {path.relative_to(self.content).as_posix(): path.read_bytes() for path in paths}

    def entries(self, edition=None, kind=None):
        (game,), problems = engine.read_folder(self.content)
        assert [each for each in problems if each.severity == "error"] == []
        entries = game.editions[edition or list(game.editions)[-1]].entries
        return {id_: entry for id_, entry in entries.items() if kind in (None, entry.kind)}

    def numbered(self, edition=None):
        return {rule.number: rule for rule in self.entries(edition, "rule").values() if rule.number}

    def edit(self, name, old, new):
        path = self.game / name
        assert old.encode() in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.fixture
def new_desk(tmp_path_factory):
    return lambda: Desk(tmp_path_factory.mktemp("desk"))


@pytest.fixture
def lantern(desk):
    """The text of a numbered rulebook, which is already imported."""
    desk.bring(desk.samples / "lantern.txt")
    return (desk.samples / "lantern.txt").read_text(encoding="utf-8")
