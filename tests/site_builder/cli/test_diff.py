import json
import shutil
import subprocess
from html import unescape

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from site_builder.cli import main


def diff(*args):
    return CliRunner().invoke(main, ["diff", *map(str, args)], catch_exceptions=False)


def found(*args):
    result = diff(*args, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def git(root, *args):
    who = ["-c", "user.name=Editor", "-c", "user.email=editor@example.org"]
    subprocess.run(["git", "-C", root, *who, *args], check=True, capture_output=True)


def commit(root):
    git(root, "add", ".")
    git(root, "commit", "--allow-empty", "-m", "Edit")


def edit(content, old, new):
    (file,) = [each for each in content.rglob("*.yaml") if old in each.read_text()]
    file.write_text(file.read_text().replace(old, new))


@pytest.fixture
def rules(sample, tmp_path, monkeypatch):
    """The sample, deep in a repository whose first commit lacks it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    root = tmp_path / "repository"
    root.mkdir()
    git(root, "init")
    commit(root)
    content = shutil.copytree(sample, root / "our games" / "rules")
    commit(root)
    return content


def test_a_revision_is_read_from_the_repository_that_holds_the_content(rules):
    edit(rules, "Each hit deals one wound.", "One wound a hit.")
    assert found("HEAD", rules, "--content", rules)["changed"] == ["ridgeline/wounds"]
    assert found("HEAD", "HEAD", "--content", rules)["changed"] == []


def test_a_folder_that_did_not_exist_yet_is_empty(rules):
    assert "ridgeline/cover" in found("HEAD~1", "HEAD", "--content", rules)["added"]
    assert [each["code"] for each in found("HEAD", "HEAD~1", "--content", rules)["problems"]] == [
        "vanished-id"
    ]


def test_a_folder_that_neither_revision_has_is_an_error(rules):
    result = diff("HEAD~1", "HEAD", "--content", rules.with_name("rulez"))
    assert result.exit_code == 1
    assert "no-content" in result.stdout


@pytest.mark.parametrize("names", [("launch", "spring-errata"), ("ridgeline@launch", "HEAD")])
def test_editions_are_compared(rules, names):
    impact = found(*names, "--content", rules)
    assert impact["added"] == ["ridgeline/flamer-against-cover"]
    assert impact["changed"] == ["ridgeline/cover", "ridgeline/far-target-in-cover"]
    assert impact["flipped"] == ["ridgeline/far-target-in-cover"]
    assert [each["procedure"] for each in impact["behaviour"]] == ["ridgeline/shoot"]


def test_an_ambiguous_name_says_how_it_is_taken(rules):
    git(rules, "tag", "launch")
    result = diff("launch", "HEAD", "--content", rules)
    assert "`launch` is taken as an edition. For a git revision, write `launch~0`." in result.stderr
    assert diff("launch~0", "HEAD", "--content", rules).stdout == "Nothing has changed.\n"


@pytest.mark.parametrize("args", [("lanch", "HEAD"), ("HEAD", "HEAD", "--json", "--markdown"), ("", "HEAD")])
def test_a_wrong_command_line_exits_with_2(rules, args):
    assert diff(*args, "--content", rules).exit_code == 2


def test_content_that_does_not_load_is_placed_in_its_revision(rules):
    edit(rules, "when: in_cover, add: 1", "when: in_covr, add: 1")
    commit(rules)
    result = diff("HEAD~1", "HEAD", "--content", rules, "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["problems"][0]["file"].startswith("HEAD:our games/rules/ridgeline/")
    result = diff("HEAD~1", "HEAD", "--content", rules, "--markdown")
    assert result.exit_code == 1
    assert "The content does not load." in result.stdout
    assert "in_covr" in result.stdout


def test_only_strict_fails_on_a_vanished_id(rules, sample):
    edit(rules, "id: steady-omens", "id: calm-omens")
    assert [diff(sample, rules, *more).exit_code for more in ([], ["--strict"])] == [0, 1]


def printed(write_game, tmp_path, topic, *results):
    old = shutil.copytree(write_game(topic.replace("RESULT", results[0])), tmp_path / "old")
    return diff(old, write_game(topic.replace("RESULT", results[1]))).stdout


SUMS = """
    title: Topic
    procedures:
      - id: p
        title: P
        inputs: {a: {type: int, min: 0, default: 9}, idle: {type: int, min: 0, default: 7}}
        steps: [{set: {x: RESULT}}]
        outputs: [x]
    """


@pytest.mark.slow
def test_a_printed_situation_leaves_out_what_plays_no_part(write_game, tmp_path):
    assert "    given: {a: 5}\n" in printed(write_game, tmp_path, SUMS, "a > 4", "a < 0")


@pytest.mark.slow
def test_a_sampled_search_does_not_claim_that_nothing_differs(write_game, tmp_path):
    assert "game/p: no difference found" in printed(write_game, tmp_path, SUMS, "a > 4", "a >= 5")


def test_a_long_board_is_folded_and_can_be_run(write_game, tmp_path):
    topic = """
        title: Topic
        procedures:
          - id: p
            title: P
            inputs: {one: {type: model}, other: {type: model}}
            steps: [{set: {x: "gap(one, other) > RESULT"}}]
            outputs: [x]
        """
    given = printed(write_game, tmp_path, topic, "11", "12").partition("given: ")[2].partition("# before")[0]
    assert len(given.strip().splitlines()) > 2
    (tmp_path / "given.yaml").write_text(given)
    run = ["run", "game/p", "--given-file", str(tmp_path / "given.yaml"), "--json", "--content"]
    results = (CliRunner().invoke(main, [*run, str(tmp_path / each)]) for each in ("old", "content"))
    assert [json.loads(each.stdout)["outputs"]["x"] for each in results] == [True, False]


def test_what_an_editor_wrote_stays_text_in_markdown(rules, sample):
    text = (
        "<img src=x> [a](https://example.org) **b** `c` ``` ~~d~~ | # e &amp; $f$ \\ </ins> www.example.org"
    )
    edit(rules, "text: Each hit deals one wound.", f"text: {json.dumps(text)}")
    edit(rules, "title: Wounds", f"title: {json.dumps(text + chr(10) + '# Heading')}")
    html = (
        MarkdownIt("commonmark")
        .enable(["strikethrough", "table"])
        .render(diff(sample, rules, "--markdown").stdout)
    )
    assert not [tag for tag in ("<img", "<a ", "<h1", "<s>", "<pre", "<strong>b", "<code>c") if tag in html]
    assert f"{text} # Heading" in unescape(html)
    assert html.count("<ins>") == html.count("</ins>") > 0


def texts(write_game, tmp_path, before, after):
    topic = "title: Topic\nrules: [{id: r, title: R, text: RESULT}]"
    return printed(write_game, tmp_path, topic, json.dumps(before), json.dumps(after))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- If hit:\n- Fall back.", "- If hit:\n  - Fall back."),
        ("- Move\n- Shoot", "- Move - Shoot"),
        ("- If hit:\n\nFall back.", "- If hit:\n\n  Fall back."),
        ("Move.\n\nShoot.", "Move.\nShoot."),
        ("Move.\nShoot.", "Move.  \nShoot."),
        ("> Move.\n\nShoot.", "> Move.\nShoot."),
        ("| a | b |\n| - | - |\n| 1 | 2 |", "| a | b | | - | - | | 1 | 2 |"),
    ],
)
def test_a_change_of_layout_alone_is_reported(write_game, tmp_path, before, after):
    assert "changed rule game/r" in texts(write_game, tmp_path, before, after)


def test_wrapping_and_the_kind_of_bullet_are_no_change(write_game, tmp_path):
    before, after = "Do this\nfirst:\n- move\n  far\n- shoot", "Do this first:\n\n* move far\n* shoot\n"
    assert texts(write_game, tmp_path, before, after) == "Nothing has changed.\n"


@pytest.mark.parametrize(
    ("rules", "part"),
    [
        (
            "[{id: b, title: B, text: So}, {id: a, title: A, text: So, tables: {t: {x: 1, z: 2}}}]",
            "entries of",
        ),
        ("[{id: a, title: A, text: So, tables: {t: {z: 2, x: 1}}}, {id: b, title: B, text: So}]", "t: order"),
    ],
)
def test_a_new_order_on_the_page_is_reported(write_game, tmp_path, rules, part):
    before = "[{id: a, title: A, text: So, tables: {t: {x: 1, z: 2}}}, {id: b, title: B, text: So}]"
    assert part in printed(write_game, tmp_path, "title: Topic\nrules: RESULT", before, rules)


def test_a_replaced_picture_is_a_change_of_the_entry_that_shows_it(rules):
    edit(rules, "Each hit deals one wound.", '"![A map](the%20map.png)"')
    for name in ("the map.png", "logo.png"):
        (rules / "ridgeline" / name).write_bytes(b"one")
    commit(rules)
    (rules / "ridgeline" / "the map.png").write_bytes(b"two")
    assert found("HEAD", rules, "--content", rules)["changed"] == ["ridgeline/wounds"]
    (rules / "ridgeline" / "logo.png").write_bytes(b"two")
    assert "file ridgeline/logo.png" in diff("HEAD", rules, "--content", rules).stdout


@pytest.mark.parametrize(
    ("source", "place"), [("content/ridgeline", "rules/ridgeline"), ("content", "rules")]
)
def test_a_ruling_that_flips_in_a_submodule_is_reported(sample, tmp_path, monkeypatch, source, place):
    root = tmp_path / "outer"
    root.mkdir()
    monkeypatch.chdir(root)
    for each in (root, tmp_path / source):
        git(each, "init")
    commit(tmp_path / source)
    git(root, "-c", "protocol.file.allow=always", "submodule", "add", tmp_path / source, place)
    commit(root)
    edit(root / place, "when: in_cover, add: 1", "when: in_cover, add: 3")
    commit(root / place)
    commit(root / place)
    commit(root)
    assert "ridgeline/far-target-in-cover" in found("HEAD^1", "HEAD", "--content", "rules")["flipped"]


def test_markdown_fits_githubs_summary_however_long_the_items(write_game, tmp_path, monkeypatch):
    monkeypatch.setattr("site_builder.changes.markdown.MOST_BYTES", 5_000)
    topic = "title: T\nrules:\n" + "".join(f"- {{id: r{n}, title: R, text: WORDS}}\n" for n in range(30))
    old = shutil.copytree(write_game(topic.replace("WORDS", "é " * 100)), tmp_path / "old")
    report = diff(old, write_game(topic.replace("WORDS", "ü " * 100)), "--markdown").stdout
    assert 4_000 < len(report.encode()) < 5_100
    assert "30 changed" in report and "stops here" in report
    assert report.count("<del>") == report.count("</ins>")


def test_the_jobs_summary_has_every_problem(write_game, tmp_path):
    topic = "title: T\nrules:\n" + "".join(
        f"- {{id: r{n}, title: R, text: '[[no{n}]]'}}\n" for n in range(25)
    )
    summary = tmp_path / "summary.md"
    CliRunner().invoke(
        main, ["check", "--content", str(write_game(topic))], env={"GITHUB_STEP_SUMMARY": str(summary)}
    )
    assert all(f"topic.yaml:{n + 3}:" in summary.read_text() for n in range(25))
