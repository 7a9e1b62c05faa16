"""Every page under docs/ is found, followed and link-checked. A new page needs no change here."""

import ast
import json
import re
from pathlib import Path

import pytest

import engine
import ruleproof
from tests.manual import DOCS, PAGES, ROOT, follow, runnable_blocks, tokens, write

README = ROOT / "README.md"
ERRATA = DOCS / "guides/errata.md"
PROBLEMS = DOCS / "problems.md"


def name(page):
    return page.relative_to(ROOT).as_posix()


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    write(tmp_path / "gitconfig", "[user]\nname = Editor\nemail = editor@example.org\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))


@pytest.mark.usefixtures("empty_folder")
@pytest.mark.parametrize(
    "page", [page for page in PAGES if runnable_blocks(page) and page != ERRATA], ids=name
)
def test_a_page_can_be_followed_to_a_sound_rulebook(page):
    text = page.read_text("utf-8")
    if page.parent.name == "reference" and "# content/demo/" in text:
        write(Path("content/demo/game.yaml"), "format: 1\ntitle: Demo\n")
    follow(page)
    report = ruleproof.check("content")
    assert [str(each) for each in report.problems] == []
    assert report.checks or (page.parent.name != "recipes" and "run: " not in text)


@pytest.mark.slow
@pytest.mark.usefixtures("empty_folder")
def test_the_page_on_errata_can_be_followed_to_the_site_that_it_describes():
    follow(ERRATA)

    def page(address):
        return Path("site", address, "index.html").read_text("utf-8")

    assert "Cover was too weak." in page("games/skirmish/cover")
    assert "2</ins>" in page("games/skirmish/cover")
    assert "An answer that this changed" in page("games/skirmish/cover")
    assert "Superseded" in page("games/skirmish/cover-twice")
    assert "cover-once" in page("games/skirmish/cover-twice")
    assert "hedges-as-cover" in page("games/skirmish/hedges")
    for news in (page("new"), Path("site/feed.xml").read_text("utf-8")):
        assert "Spring errata" in news
        assert "Does cover count more than once?" in news
    entries = json.loads(Path("site/api/skirmish.json").read_bytes())["entries"]
    assert "cover-once" in {each["id"] for each in entries}


@pytest.mark.usefixtures("empty_folder")
@pytest.mark.parametrize(
    "block",
    [
        "```yaml\ntitle: No file is named\n```",
        "```console\nruleproof check\n```",
        "```console\n$ ruleproof check\n1 of 1 check passed...\n```",
        "```yaml\n# Ruleproof writes gitconfig\nsomething else\n```",
    ],
)
def test_a_block_that_is_wrong_or_would_not_be_run_fails(block):
    write(Path("page.md"), block)
    with pytest.raises(AssertionError):
        follow(Path("page.md"))


def inline_parts(page):
    return [part for token in tokens(page) for part in token.children or ()]


def links(page):
    """The file and the anchor of each link or image that stays in the project."""
    for part in inline_parts(page):
        target = part.attrs.get("href") or part.attrs.get("src")
        if target and not target.startswith("http"):
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    parsed = tokens(page)
    headings = (parsed[at + 1].content for at, token in enumerate(parsed) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *PAGES], ids=name)
def test_every_link_and_source_path_leads_somewhere(page):
    assert [
        (file, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ] == []
    paths = [
        part.content
        for part in inline_parts(page)
        if part.type == "code_inline"
        and re.fullmatch(r"(ruleproof|engine|site_builder|tests|benchmarks|docs)/[\w./-]*", part.content)
    ]
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page():
    assert set(PAGES) - {file for file, _ in links(README)} == set()


def test_every_public_name_is_in_the_manual():
    manual = (DOCS / "api/python.md").read_text("utf-8")
    assert [name for name in ruleproof.__all__ if not re.search(rf"\| `{name}\b", manual)] == []


def raised_codes():
    """A code is the first text, in kebab case, of a call that makes a problem."""
    makers = {
        "refusal",
        "Problem",
        "EvaluationError",
        "Mismatch",
        "_Unreadable",
        "error",
        "warning",
        "unknown",
    }
    for file in [*ROOT.glob("engine/**/*.py"), *ROOT.glob("site_builder/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in makers:
                texts = (arg.value for arg in node.args if isinstance(arg, ast.Constant))
                yield from [text for text in texts if re.fullmatch(r"[a-z]+(-[a-z]+)*", str(text))][:1]


def test_each_problem_code_has_an_entry_and_each_entry_a_code():
    listed = {"limit", *re.findall(r"(?m)^\| `([a-z-]+)` \|", PROBLEMS.read_text("utf-8"))}
    assert set(raised_codes()) - listed <= {"warning", "model", "terrain"}  # A severity, and kinds of piece.
    source = "".join(
        file.read_text("utf-8") for top in ("engine", "site_builder") for file in (ROOT / top).rglob("*.py")
    )
    by_kind = {"unknown-rule", "unknown-procedure", "unknown-preset"}
    assert {code for code in listed if f'"{code}"' not in source} <= by_kind


def test_the_manual_states_every_limit_as_it_is():
    rows = re.findall(r"(?m)^\| ([\d,]+) \|.*`([A-Z_]+)` \|$", PROBLEMS.read_text("utf-8"))
    stated = {name: int(number.replace(",", "")) for number, name in rows}
    assert stated == {name: value for name, value in vars(engine.limits).items() if name.isupper()}
