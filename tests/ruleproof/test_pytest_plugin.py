import shutil
from xml.etree import ElementTree

import pytest


@pytest.fixture
def project(pytester, sample):
    shutil.copytree(sample, pytester.path / "content")
    return pytester


def edit(project, old, new, name="shooting.yaml"):
    file = project.path / "content" / "ridgeline" / name
    file.write_text(file.read_text().replace(old, new))


def test_each_example_is_a_test_in_each_edition(project):
    result = project.runpytest("-v", "-k", "far-target-in-cover")
    result.assert_outcomes(passed=2, deselected=8)
    result.stdout.fnmatch_lines(["*shooting.yaml::ridgeline/far-target-in-cover[[]launch] PASSED*"])


@pytest.mark.slow
def test_a_failure_is_readable_under_xdist_and_in_junit(project):
    edit(project, "in_cover, add: 1", "in_cover, add: 2")
    result = project.runpytest_subprocess("-n", "2", "--junitxml", "out.xml")
    result.assert_outcomes(passed=9, failed=1)
    (failure,) = ElementTree.parse(project.path / "out.xml").iterfind(".//failure")
    assert all(words in failure.text for words in ("shooting.yaml:", "expected 6, actual 7", "Trace:"))
    assert "Traceback" not in failure.text


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("[[cover]]", "[[covr]]", "shooting.yaml"),
        ("rules:", "rules: [", "shooting.yaml"),
        ("format: 1", "format: 2", "game.yaml"),
    ],
)
def test_content_that_is_wrong_elsewhere_fails_too(project, old, new, name):
    edit(project, old, new, name)
    result = project.runpytest()
    result.stdout.fnmatch_lines(["FAILED *ridgeline/is-sound*"])


def test_it_stays_out_of_other_projects(pytester):
    pytester.mkdir("levels").joinpath("game.yaml").write_text("title: Pong\nlives: 3\n")
    pytester.makepyfile("import sys\ndef test_light(): assert 'engine' not in sys.modules")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


@pytest.mark.parametrize("own", ["engine/__init__.py", "engine.py"])
def test_a_project_keeps_its_own_engine(pytester, own):
    pytester.makepyfile(**{own: "CYLINDERS = 4"})
    pytester.makepyfile("import engine\ndef test_own(): assert engine.CYLINDERS == 4")
    pytester.runpytest_subprocess("-W", "error").assert_outcomes(passed=1)


def test_a_rulebook_beside_another_engine_fails_with_the_cause(project):
    project.mkpydir("engine")
    result = project.runpytest_subprocess()
    assert result.ret == pytest.ExitCode.INTERRUPTED
    result.stdout.fnmatch_lines(["*ridgeline cannot be tested. Ruleproof needs its own `engine` package*"])
