import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import engine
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
