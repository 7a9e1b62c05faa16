import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

import engine
from site_builder.cli import main
from site_builder.importing.writing import transaction

FIRST = "1. Moving\n\n1.1 Walk on slowly.\n\n2. Resting\n\n2.1 Sit down here.\n"
SECOND = FIRST.replace("slowly", "slowly now").replace("here", "here now") + "\n3. Diving\n\n3.1 Dive.\n"


@pytest.fixture
def killed(desk, new_desk, monkeypatch):
    """The files before a second printing, and a desk as a kill would leave it at each of its renames."""
    desk.bring(FIRST)
    before, desks = desk.files(), []

    def copying(move):
        def moved(path, target):
            result = move(path, target)
            desks.append(new_desk())
            shutil.copytree(desk.content, desks[-1].content)
            return result

        return moved

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", copying(Path.replace))
        patch.setattr(Path, "rename", copying(Path.rename))
        desk.bring(SECOND, edition="second")
    return before, desks


def test_a_killed_import_fails_check_and_is_undone_by_the_next(desk, killed):
    before, desks = killed
    assert len(desks) == 6
    for each in desks[:-1]:
        assert "import-stopped" in [problem.code for problem in engine.read_folder(each.content)[1]]
        with transaction.exclusive(each.content):
            assert each.files() == before
    for each in desks:
        each.bring(SECOND, edition="second")
        assert each.files() == desk.files()


DYING = """
import os, sys
from pathlib import Path
from site_builder.cli import main
replace = Path.replace
Path.replace = lambda *paths: (replace(*paths), os.kill(os.getpid(), int(sys.argv[1])))
main(sys.argv[2:])
"""


def check(desk):
    return CliRunner().invoke(main, ["check", "--content", str(desk.content)])


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals.")
@pytest.mark.parametrize(("name", "tidies_up"), [("SIGTERM", True), ("SIGKILL", False)])
def test_a_process_that_dies_between_renames_leaves_the_game_as_it_was(desk, name, tidies_up):
    desk.bring(FIRST)
    before, book = desk.files(), desk.root / "second.txt"
    book.write_text(SECOND)
    command = ["import", book, "--game", "game", "--edition", "second", "--content", desk.content]
    died = subprocess.run([sys.executable, "-c", DYING, str(signal.Signals[name]), *command], check=False)
    assert died.returncode != 0
    assert (desk.files() == before) == tidies_up
    checked = check(desk)
    assert (checked.exit_code, desk.files()) == (0, before)
    assert ("its files were put back" in checked.stderr) != tidies_up
    desk.bring(book, edition="second")
    assert desk.numbered()["1.1"].text == "Walk on slowly now."


def test_a_half_written_game_that_was_copied_elsewhere_fails_check(killed):
    desk = killed[1][1]
    before, checked = desk.files(), check(desk)
    assert (checked.exit_code, desk.files()) == (1, before)
    assert "import-stopped" in checked.output


def test_an_edit_made_after_the_kill_is_not_undone(killed):
    desk = killed[1][-2]
    desk.edit("01-moving.yaml", "title: Moving", "title: Going")
    with transaction.exclusive(desk.content):
        assert b"title: Going" in desk.files()["game/01-moving.yaml"]


def test_two_imports_at_once_both_arrive(desk, monkeypatch):
    desk.bring("Q,A\nWhy?,So.\n", "faq.csv")
    write = transaction.write
    monkeypatch.setattr(transaction, "write", lambda *given: (time.sleep(0.2), write(*given)))
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda word: desk.bring(f"Q,A\n{word}?,So.\n", f"{word}.csv"), ["Who", "How"]))
    assert set(desk.entries()) == {"why", "who", "how"}


def test_the_lock_admits_one_at_a_time_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    inside = []

    def company(_):
        with transaction.exclusive(tmp_path / "content"):
            inside.append(True)
            time.sleep(0.002)
            return len(inside), inside.pop()

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(company, range(30))) == {(1, True)}
    assert list(tmp_path.iterdir()) == []
