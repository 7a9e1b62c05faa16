from pathlib import Path

import pytest
from filelock import FileLock

from engine import RuleproofError
from site_builder.output import check_output, publish


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".ruleproof-site")
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def out(tmp_path):
    publish(write(tmp_path / "first", {"index.html": "old", "games/a/index.html": "a"}), tmp_path / "site")
    return tmp_path / "site"


def test_a_new_site_replaces_the_old_one_whole(out, tmp_path):
    check_output(out, tmp_path / "content")
    publish(write(tmp_path / "second", {"index.html": "new"}), out)
    assert read(out) == {"index.html": "new"}
    assert not (out / "games").exists()
    assert [path.name for path in tmp_path.iterdir()] == ["site"]


def test_what_others_put_in_the_site_stays(out, tmp_path):
    theirs = {"CNAME": "rules.example.org", ".git/HEAD": "main", "games/a/notes/mine.txt": "mine"}
    write(out, theirs)
    for _ in range(2):
        publish(write(tmp_path / "next", {"index.html": "new"}), out)
    assert read(out) == {"index.html": "new", **theirs}


def test_somebodys_file_is_not_overwritten(out, tmp_path):
    before = read(write(out, {"feed.xml": "mine"}))
    with pytest.raises(RuleproofError, match="did not write"):
        publish(write(tmp_path / "second", {"feed.xml": "ours"}), out)
    assert read(out) == before


def test_an_interruption_in_the_middle_of_the_swap_puts_the_old_site_back(out, tmp_path, monkeypatch):
    before, rename = read(out), Path.rename

    def interrupted(path, target):
        if path.name == "new":
            raise KeyboardInterrupt
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        publish(write(tmp_path / "second", {"index.html": "new"}), out)
    assert read(out) == before


@pytest.mark.parametrize("name", ["photos", "photos/cat.jpg", "content", "content/site", ".", "link"])
def test_a_folder_that_no_build_made_is_refused(tmp_path, name):
    write(tmp_path, {"photos/cat.jpg": "cat", "content/game/game.yaml": ""})
    (tmp_path / "link").symlink_to(tmp_path / "photos")
    with pytest.raises(RuleproofError, match="left alone"):
        check_output(tmp_path / name, tmp_path / "content")


@pytest.mark.parametrize("swapping", [False, True])
def test_the_next_build_tidies_up_after_a_killed_one(out, tmp_path, swapping):
    staging = write(tmp_path / ".site-abcd_123", {"lock": "", "new/index.html": "new", "new/CNAME": "mine"})
    write(out, {"CNAME": "mine"})
    if swapping:
        write(staging, {"new/.ruleproof-site": '["index.html"]'})
        out.rename(staging / "old")
    check_output(out, tmp_path / "content")
    assert [path.name for path in tmp_path.iterdir()] == ["site"]
    assert (read(out)["index.html"], read(out)["CNAME"]) == ("new" if swapping else "old", "mine")


def test_a_running_builds_folder_and_a_lookalike_are_left_alone(out, tmp_path):
    running = write(tmp_path / ".site-abcd_123", {"new/index.html": "new"})
    lookalike = write(tmp_path / ".site-settings", {"old": "mine", "notes.txt": "mine"})
    with FileLock(running / "lock"):
        check_output(out, tmp_path / "content")
    assert (running / "new/index.html").exists()
    assert read(lookalike) == {"old": "mine", "notes.txt": "mine"}


def test_a_folder_in_a_read_only_parent_is_filled_in_place(tmp_path, monkeypatch):
    out = tmp_path / "fixed" / "site"
    out.mkdir(parents=True)
    monkeypatch.setattr("os.access", lambda path, _: path != out.parent)  # Root may write anywhere.
    untouched = out.stat().st_ino, out.parent.stat().st_mtime_ns
    publish(write(tmp_path / "first", {"index.html": "old", "games/a/index.html": "a"}), out)
    write(out, {"CNAME": "mine"})
    check_output(out, tmp_path / "content")
    publish(write(tmp_path / "second", {"index.html": "new"}), out)
    assert read(out) == {"index.html": "new", "CNAME": "mine"}
    assert (out.stat().st_ino, out.parent.stat().st_mtime_ns) == untouched
