import os
from pathlib import Path

import pytest

from engine.content.folder import read_folder

ROOT = Path(__file__).parents[3]


def codes(folder):
    return [problem.code for problem in read_folder(folder)[1]]


@pytest.mark.parametrize("folder", ["tests/fixtures/sample", "tests/fixtures/cases", "benchmarks/content"])
def test_the_reference_folders_load_without_a_word(folder):
    games, problems = read_folder(ROOT / folder)
    assert games
    assert problems == []


@pytest.mark.parametrize("name", ["shooting.yml", "Shooting.YAML", "core rules/tir à vue.yaml"])
def test_a_topic_may_have_any_name_and_folder(sample, name):
    game = sample / "ridgeline"
    (game / name).parent.mkdir(exist_ok=True)
    (game / "shooting.yaml").rename(game / name)
    (game / "game.yaml").rename(game / "game.yml")
    (read,), problems = read_folder(sample)
    assert (list(read.topics), problems) == ([name.rpartition(".")[0]], [])


@pytest.mark.parametrize(
    "name",
    ["a.yaml~", "a.yaml.bak", "a.bak.yaml", "._a.yaml", ".#a.yaml", "~$a.yaml", "#a.yaml#", ".git/a.yaml"],
)
def test_what_tools_leave_behind_is_skipped(sample, name):
    for folder in (sample, sample / "ridgeline"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("[not: yaml")
    assert codes(sample) == []


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("stray.yaml", "title: T", "stray-file"),
        ("ridgeline/more.yaml.txt", "title: T", "stray-file"),
        ("other/topic.yaml", "title: T", "no-game-file"),
        ("ridgeline/shooting.yml", "title: T", "duplicate-file"),
        ("ridgeline/more.yaml", "# to do", "empty-file"),
        ("ridgeline/game.yaml", "", "empty-file"),
        ("ridgeline/more.yaml", "- a list", "wrong-shape"),
        ("my game/game.yaml", "format: 1\ntitle: T", "bad-id"),
        ("other/game.yaml", "title: T", "missing-key"),
    ],
)
def test_a_file_that_would_go_unread_is_reported(sample, name, text, code):
    (sample / name).parent.mkdir(exist_ok=True)
    (sample / name).write_text(text)
    assert [(each.code, each.place.file) for each in read_folder(sample)[1]] == [(code, str(sample / name))]


def test_a_folder_that_is_missing_empty_or_itself_a_game_is_reported(sample, tmp_path):
    (tmp_path / "empty").mkdir()
    for folder in (tmp_path / "missing", tmp_path / "empty", sample / "ridgeline"):
        assert codes(folder) == ["no-content"]


@pytest.mark.parametrize(
    ("link", "target"), [("ridgeline/a.yaml", "outside/a.yaml"), ("ridgeline/more", "outside")]
)
def test_a_link_out_of_the_content_folder_is_not_followed(sample, tmp_path, link, target):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "a.yaml").write_text("title: Private")
    (sample / link).symlink_to(tmp_path / target)
    (game,), (problem,) = read_folder(sample)
    assert (list(game.topics), problem.code) == (["shooting"], "outside-content")


def test_links_within_the_content_folder_are_followed_but_never_in_circles(sample, tmp_path):
    (sample / ".shared.yaml").write_text("title: Shared")
    (sample / "ridgeline" / "shared.yaml").symlink_to(sample / ".shared.yaml")
    (sample / "ridgeline" / "again").symlink_to(sample)
    (tmp_path / "link").symlink_to(sample)
    (game,), (problem,) = read_folder(tmp_path / "link")
    assert (list(game.topics), problem.code) == (["shared", "shooting"], "duplicate-file")


def test_a_pipe_or_a_broken_link_is_reported_rather_than_waited_on(sample):
    os.mkfifo(sample / "ridgeline" / "pipe.yaml")
    (sample / "ridgeline" / "self.yaml").symlink_to("self.yaml")
    assert codes(sample) == ["unreadable", "unreadable"]
