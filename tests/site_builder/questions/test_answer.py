import datetime
import json
import os
import shutil
import subprocess
import sys
from email.message import EmailMessage

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

import engine
from site_builder import starter
from site_builder.cli import main
from site_builder.questions.issue import read_issue

# Near range needs a 3, and cover now adds 1.
EXAMPLE = """```yaml
  - id: shoot-abc
    since: spring-errata
    run: shoot
    given: {shots: 1, range: near, in_cover: true, traits: []}
    odds: {hits == 1: 1/2}
```"""
ODD = 'Is "a: b" # [[cover]] {hits} <b>$(touch x)</b> `y` ${{ z }} *ok*?\n---\nrules: [x]\n### Entry'


def body(**sections):
    usual = {"Entry": "ridgeline/cover", "Edition": "spring-errata", "Question": "Is a hedge cover?"}
    return "".join(f"### {name}\r\n\r\n{words}\r\n\r\n" for name, words in (usual | sections).items())


def comment(login, association, words):
    about = {"createdAt": "2026-06-07T08:00:00Z", "url": f"https://example.org/issues/7#{login}"}
    return {"author": {"login": login}, "authorAssociation": association, "body": words, **about}


def saved(*comments, **sections):
    return json.dumps({"body": body(**sections), "comments": comments, "url": "https://example.org/issues/7"})


@pytest.fixture
def answer(sample, tmp_path):
    def run(text, *more):
        (tmp_path / "issue").write_text(text, "utf-8")
        args = ["answer", str(tmp_path / "issue"), "--content", str(sample), "--json", *more]
        return json.loads(CliRunner().invoke(main, args, catch_exceptions=False).stdout)

    return run


def faq(content, result, edition=None):
    report = engine.check(content)
    assert report.ok, report.problems
    return report.rulebook.game("ridgeline", edition).entries.get(result["id"].partition("/")[2])


def test_a_maintainers_answer_becomes_a_proved_faq_with_its_credit(answer, sample):
    comments = [
        comment("judge", "MEMBER", "**Answer:** Yes. See [[to-hit]]."),
        comment("stranger", "NONE", "Answer: No."),
        comment("judge", "MEMBER", "Thanks for asking."),
    ]
    found = faq(sample, answer(saved(*comments, Example=EXAMPLE, Answer="No.", Author="Me", Source="Mine")))
    assert (found.question, found.answer) == ("Is a hedge cover?", "Yes. See [[to-hit]].")
    assert (found.author, found.date, found.status) == ("judge", datetime.date(2026, 6, 7), "ruling")
    assert (found.source, found.rules) == ("https://example.org/issues/7#judge", ("cover", "to-hit"))
    assert [each.odds for each in found.examples] == [{"hits == 1": "1/2"}]


def test_only_a_maintainer_or_the_named_judge_can_answer_and_only_once(answer):
    issue = saved(comment("judge", "CONTRIBUTOR", "Answer: Yes."), Answer="No.")
    assert "No maintainer has answered" in answer(issue)["problems"][0]["message"]
    assert answer(issue, "--judge", "judge")["ok"]
    assert "there already" in answer(issue, "--judge", "judge")["problems"][0]["message"]


@pytest.mark.parametrize("question", ["Is a hedge cover?", "Is  *a* [[hedge]]\ncover?"])
def test_a_saved_text_with_no_source_is_added_only_once(answer, question):
    assert answer(body(Question=question, Answer="No."))["ok"]
    assert "there already" in answer(body(Question=question, Answer="No."))["problems"][0]["message"]
    assert answer(body(Question="Is a ditch cover?", Answer="No."))["ok"]


RULING = "Yes. Rule 4 says:\n\n> Hedges are cover."
FORM = body().replace("\r", "")
QUOTED = "".join(f"> {line}\n" for line in f"{FORM}### Source\nMine\n-- \nAnn".splitlines())
HEADERS = "Von: Ann <ann@example.org>\nGesendet: Dienstag\n\n"


def eml(text):
    message = EmailMessage()
    message.set_content(text, cte="base64")
    message.add_alternative("<p>Yes.</p>", subtype="html")
    return message.as_string()


SAVED_AS = {
    "signed.txt": f"{FORM}-- \nAnn, 12 High St\n### Answer\n{RULING}\n\nSent from my iPhone",
    "reply.txt": f"### Answer\n{RULING}\n\nAm 3.11. schrieb Ann <ann@example.org>:\n{QUOTED}",
    "bare-reply.txt": f"### Answer\n{RULING}\n\n{QUOTED}",
    "below.txt": f"{QUOTED}\n### Answer\n{RULING}",
    "outlook.txt": f"### Answer\n{RULING}\n\n{'_' * 32}\n{HEADERS}{FORM}",
    "reply.eml": eml(f"### Answer\n{RULING}\n\n{QUOTED}"),
    "address.txt": body(Entry="https://example.org/games/ridgeline/cover/?embed=1", Answer=RULING),
    "no-example.json": saved(comment("jo", "OWNER", f"Answer: {RULING}"), Example="```yaml\n\n```"),
    "quote-reply.json": saved(comment("jo", "OWNER", f"> Is it?\r\n\r\nAnswer: {RULING}")),
    "mailed.json": saved(
        comment("jo", "OWNER", f"Answer: {RULING}\n\nOn Nov 3, 2026 Ann ***@***.***>\nwrote:\n\n> Is it?")
    ),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_what_github_and_mail_programs_add_is_left_out(tmp_path, name):
    (tmp_path / name).write_text(SAVED_AS[name], "utf-8")
    issue = read_issue(tmp_path / name, None)
    read = [issue[each] for each in ("Entry", "Question", "Example", "Answer")]
    assert read == ["ridgeline/cover", "Is a hedge cover?", "", RULING]
    assert issue["Source"] != "Mine"


def test_an_example_indented_by_a_mail_program_is_read(answer, sample):
    mailed = EXAMPLE.replace("\n  ", "\n\xa0 ") + "\n\nSent from my iPhone"
    assert faq(sample, answer(body(Example=mailed, Answer="So."))).examples[0].odds == {"hits == 1": "1/2"}


def test_a_strangers_question_stays_text(answer, sample, build):
    result = answer(body(Question=ODD, Answer="Yes.", Example="_No response_"))
    entries = json.loads((build(sample) / "api/ridgeline.json").read_bytes())["entries"]
    (published,) = [each for each in entries if f"ridgeline/{each['id']}" == result["id"]]
    assert published["title"] == " ".join(ODD.split())


def test_a_ruling_on_an_earlier_edition_stays_there(answer, sample):
    result = answer(body(Entry="ridgeline", Edition="launch", Answer="Yes."))
    assert result["files"] == [str(sample / "ridgeline/questions.yaml")]
    assert faq(sample, result, "launch") and not faq(sample, result)


def test_a_correction_supersedes_its_faq(answer, sample):
    old = {"id": "ridgeline/far-target-in-cover"}
    result = answer(body(Entry=old["id"], Question="", Mistake="It is wrong.", Answer="No."))
    assert faq(sample, old).superseded_by == faq(sample, result).id
    assert faq(sample, old).question == faq(sample, result).question


@pytest.mark.parametrize(
    ("sections", "line", "words"),
    [
        ({"Entry": "ridgelin/cover"}, 1, "`ridgeline`"),
        ({"Entry": "../ridgeline"}, 1, "one of the games"),
        ({"Entry": "ridgeline/covr"}, 1, "`cover`"),
        ({"Edition": "tenth"}, 5, "launch, spring-errata"),
        ({"Question": "_No response_"}, 9, "no question"),
        ({"Answer": ""}, 13, "no answer"),
        ({"Answer": "a" * (engine.limits.PROSE_LENGTH + 1)}, 13, "limit"),
        ({"Mistake": "Wrong"}, 17, "by hand"),
        ({"Example": "run: [shoot"}, 17, "cannot be read"),
        ({"Example": "run: shoot\ntext: Buy my dice"}, 17, "`text`"),
    ],
    ids=range(10),
)
def test_a_faulty_issue_is_refused_at_its_line_and_writes_nothing(answer, sample, sections, line, words):
    before = {path: path.read_bytes() for path in sample.rglob("*.yaml")}
    (problem,) = answer(body(**{"Answer": "Yes."} | sections))["problems"]
    assert problem["line"] == line and words in problem["message"]
    assert {path: path.read_bytes() for path in sample.rglob("*.yaml")} == before


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="The workflow runs on Linux.")
@pytest.mark.parametrize("chance", ["1/2", "1/3"])
def test_the_workflows_own_steps_open_a_checked_pull_request(sample, tmp_path, chance):
    """With a stand-in for `gh`, and a folder for the remote."""
    work, tools = tmp_path / "work", tmp_path / "tools"
    shutil.copytree(sample, work / "content")
    tools.mkdir()
    issue = saved(
        comment("judge", "OWNER", "Answer: So."), Question=ODD, Example=EXAMPLE.replace("1/2", chance)
    )
    (tools / "saved").write_text(issue)
    scripts = {
        "gh": 'case $2 in view) cat saved;; create) echo "$@" > opened; cat >> opened;; esac',
        "ruleproof": f'cd ../work; exec "{sys.executable}" -m site_builder.cli "$@"',
    }
    for name, script in scripts.items():
        (tools / name).write_text(f'#!/bin/sh\ncd "{tools}"\n{script}\n')
        (tools / name).chmod(0o755)
    env = os.environ | {"PATH": f"{tools}:{os.environ['PATH']}", "RUNNER_TEMP": str(tools), "NUMBER": "7"}
    env |= {"GITHUB_STEP_SUMMARY": str(tools / "summary"), "GITHUB_RUN_ID": "1", "JUDGE": "judge"}

    def passes(script):
        return not subprocess.run(["bash", "-ec", script], cwd=work, env=env, capture_output=True).returncode

    assert passes(
        "git init; git add .; git -c user.name=Editor -c user.email=editor@example.org commit -m Rules;"
        "git init --bare ../remote; git remote add origin ../remote"
    )
    steps = YAML().load(starter.files("")[".github/workflows/ruling.yml"])["jobs"]["propose"]["steps"]
    write, check, report, propose = (step["run"] for step in steps if "run" in step)
    assert "${{" not in write + check + report + propose
    assert passes(write)
    env["CHECK"] = "success" if passes(check) else "failure"
    assert passes(report)
    assert passes(propose) == (chance == "1/2")
    opened = (tools / "opened").read_text()
    assert ("--draft" in opened) == (chance != "1/2") and "Closes #7" in opened and "1 added" in opened
    assert passes("git -C ../remote grep -q 'author: judge' ruling-7-1")
    assert not (work / "x").exists()
