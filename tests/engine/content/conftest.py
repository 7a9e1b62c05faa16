import pytest

from engine.content.folder import read_folder
from engine.content.parsing import reader

EDITIONS = "format: 1\ntitle: Game\neditions: [{id: first}, {id: second}, {id: third}]\n"


@pytest.fixture(params=["quick", "pure"])
def either_parser(request, monkeypatch):
    """Runs a test with ruamel's C extension, and as if that were not installed."""
    if request.param == "pure":
        monkeypatch.setattr(reader, "C_PARSER", None)


@pytest.fixture
def read(write_game):
    """Reads a topic's entries, in a game of three editions. Gives the game and its problems."""

    def read(entries, game=EDITIONS):
        folder = write_game(entries, game)
        topic = folder / "game" / "topic.yaml"
        topic.write_text(topic.read_text("utf-8") + "\ntitle: Topic\n", "utf-8")
        games, problems = read_folder(folder)
        return (games[0] if games else None), problems

    return read


@pytest.fixture
def edited(sample):
    """Reads the sample after some edits to its topic. Gives the games and their problems."""

    def edited(*edits):
        topic = sample / "ridgeline" / "shooting.yaml"
        text = topic.read_text("utf-8")
        for old, new in edits:
            assert old in text
            text = text.replace(old, new, 1)
        topic.write_text(text, "utf-8")
        return read_folder(sample)

    return edited
