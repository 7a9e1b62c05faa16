"""No test follows a link to GitHub or to an email: `open` is replaced, and addresses are only read."""

import shutil
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect
from ruamel.yaml import YAML

import engine
from site_builder import starter
from site_builder.cli import main
from tests.site_builder.source_modules import source_url

FIXTURES = Path(__file__).parents[2] / "fixtures"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture(scope="module")
def site(build, serve_folder, tmp_path_factory):
    def published(settings):
        content = shutil.copytree(FIXTURES / "sample", tmp_path_factory.mktemp("asking") / "content")
        (content.parent / "mkdocs.yml").write_text(settings)
        return content, serve_folder(build(content))

    return published


@pytest.fixture(scope="module")
def on_github(site):
    return site("repo_url: https://github.com/club/rules.git")


def fields(address):
    return {name: value for name, (value,) in parse_qs(urlsplit(address).query).items()}


def opened(page, name):
    page.evaluate("() => { window.open = (address) => (window.opened = address); }")
    page.get_by_role("button", name=name).click()
    return page.evaluate("opened")


@pytest.mark.parametrize(
    ("name", "form"), [("Ask a question", "question"), ("Report a mistake", "correction")]
)
def test_an_entry_fills_in_a_form_that_init_writes(on_github, visit, name, form):
    page = visit(on_github[1] + "games/ridgeline/cover/?edition=launch")
    address = page.get_by_role("link", name=name).get_attribute("href")
    assert address.startswith("https://github.com/club/rules/issues/new?")
    given = fields(address)
    assert (given.pop("template"), given.pop("title")) == (f"{form}.yml", "2.2 Cover")
    assert given == {"entry": "ridgeline/cover", "edition": "launch"}
    written = YAML().load(starter.files("")[f".github/ISSUE_TEMPLATE/{form}.yml"])
    assert {*given, "example"} < {each["id"] for each in written["body"]}


def test_a_calculators_email_comes_back_as_a_proved_ruling(site, visit, tmp_path):
    content, url = site("extra: {contact_email: judges@example.org}")
    page = visit(url + "games/ridgeline/shoot/")
    page.get_by_label("in cover").check()
    address = opened(page, "Ask a question")
    assert address.startswith("mailto:judges@example.org?")
    email = fields(address)["body"].replace("### Question", "### Question\r\nDoes cover help?")
    (tmp_path / "email.txt").write_text(f"{email}### Answer\nIt does.")
    done = CliRunner().invoke(main, ["answer", str(tmp_path / "email.txt"), "--content", str(content)])
    assert done.exit_code == 0, done.output
    report = engine.check(content)
    assert report.ok, report.problems
    (example,) = report.rulebook.game("ridgeline").entries["cover-help"].examples
    assert example.given["in_cover"] == "true"


def test_an_example_that_would_pass_githubs_limit_is_left_out(on_github, visit):
    page = visit(on_github[1] + "games/ridgeline/shoot/")
    assert "run: shoot" in fields(opened(page, "Ask a question"))["example"]
    links = page.evaluate(
        """async (url) => {
      const { contactLinks } = await import(url);
      return [1200, 1400].map((letters) => contactLinks("a/b", "é".repeat(500), "é".repeat(letters))[0]);
    }""",
        source_url(page, "site_builder/assets/contact.js"),
    )
    assert [each["whole"] for each in links] == [True, False]
    assert all(len(each["href"]) <= 8000 for each in links)


def test_a_site_with_nowhere_to_write_to_offers_only_embedding(site, visit):
    page = visit(site("site_name: Club")[1] + "games/ridgeline/cover/")
    expect(page.locator(".rp-reuse > *")).to_have_text(["Copy embed code"])


def embedded(page, visit, url):
    page.get_by_role("button", name="Copy embed code").click()
    expect(page.get_by_text("Embed code copied")).to_be_attached()
    host = visit(url + "offline/")
    host.set_content(page.evaluate("navigator.clipboard.readText()"))
    frame = host.frame_locator("iframe")
    expect(frame.get_by_role("link", name="Open in")).to_be_visible()
    for part in (".rp-header", ".rp-footer", ".rp-top"):
        expect(frame.locator(part)).to_be_hidden()
    return frame


def test_an_embedded_ruling_is_bare_and_keeps_its_edition(on_github, visit):
    page = visit(on_github[1] + "games/ridgeline/far-target-in-cover/?edition=launch", **CLIPBOARD)
    frame = embedded(page, visit, on_github[1])
    expect(frame.locator(".rp-short")).to_have_text(page.locator(".rp-short").inner_text())
    expect(frame.get_by_text("You are reading an earlier edition")).to_be_visible()
    link = frame.locator(".rp-entry a[href$='/cover/?edition=launch']").first
    link.dispatch_event("click", {"ctrlKey": True})
    expect(link).to_have_attribute("target", "_blank")


def test_an_embedded_calculator_opens_as_it_stood(on_github, visit):
    page = visit(on_github[1] + "games/ridgeline/shoot/", **CLIPBOARD)
    page.get_by_label("in cover").check()
    frame = embedded(page, visit, on_github[1])
    expect(frame.get_by_label("in cover")).to_be_checked()
    expect(frame.get_by_role("button", name="Copy embed code")).to_be_hidden()
