import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from site_builder.cli import main
from site_builder.serving.preview import Preview
from site_builder.serving.watching import watching
from tests import translating

PATIENCE = 60_000


def edit(content, old, new):
    topic = content / "ridgeline" / "shooting.yaml"
    assert old in topic.read_text()
    topic.write_text(topic.read_text().replace(old, new))


def test_an_open_page_follows_saves_and_shows_their_errors(sample, serve, visit):
    page = visit(serve(sample) + "games/ridgeline/wounds")
    edit(sample, "Each hit deals one wound.", "Each hit wounds once.")
    expect(page.locator("article")).to_contain_text("Each hit wounds once.", timeout=PATIENCE)

    edit(sample, "Each hit wounds once.", "See <b>[[covr]]</b>.")
    problems = page.locator("#_problems")
    expect(problems).to_contain_text("text: See <b>[[covr]]</b>.", timeout=PATIENCE)
    expect(problems).to_contain_text("Did you mean `cover`?")
    expect(page.locator("article")).to_contain_text("Each hit wounds once.")

    edit(sample, "covr", "cover")
    expect(page.locator("article")).to_contain_text("See <b>Cover</b>.", timeout=PATIENCE)
    expect(problems).to_have_count(0)


def test_content_that_fails_from_the_start_is_served_once_mended(sample, serve, visit):
    edit(sample, "hits: 3,", "hits: 2,")
    url = serve(sample)
    page = visit(url)
    expect(page.locator("#_problems")).to_contain_text("shooting.yaml")
    edit(sample, "hits: 2,", "hits: 3,")
    expect(page.get_by_role("link", name="Ridgeline", exact=True)).to_be_visible(timeout=PATIENCE)
    with pytest.raises(HTTPError, match="404"):
        urlopen(url + "content/ridgeline/game.yaml")


def test_a_page_says_that_its_server_has_stopped_and_follows_the_next(sample, browser):
    @contextmanager
    def running(port):
        command = [sys.executable, "-c", "from site_builder.cli import main; main()", "serve", "--port", port]
        with subprocess.Popen(command, cwd=sample.parent, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield next(line.split()[2] for line in process.stdout if line.startswith("Serving at"))
            finally:
                process.terminate()

    with browser.new_page() as page:
        stopped = page.get_by_text("no longer follows your files")
        with running("0") as url:
            page.goto(url + "games/ridgeline/wounds/")
            expect(stopped).to_be_hidden()
        expect(stopped).to_be_visible(timeout=PATIENCE)
        edit(sample, "Each hit deals one wound.", "Each hit wounds once.")
        with running(str(urlsplit(url).port)):
            expect(page.locator("article")).to_contain_text("Each hit wounds once.", timeout=PATIENCE)
            expect(stopped).to_be_hidden()


def test_an_open_page_follows_its_translation_and_shows_its_errors(serve, visit, tmp_path):
    content = translating.copy(tmp_path / "content")
    page, po = visit(serve(content) + "de/games/duel/hitting/"), content / translating.PO
    translating.edit(po, "trifft auf 5+", "sitzt bei 5+")
    expect(page.locator("article")).to_contain_text("Ein Hieb sitzt bei 5+", timeout=PATIENCE)
    translating.edit(po, "sitzt bei 5+", "sitzt bei 6+")
    line = translating.line_of(po, "sitzt bei")
    expect(page.locator("#_problems")).to_contain_text(f"de.po:{line}", timeout=PATIENCE)
    expect(page.locator("article")).not_to_contain_text("6+")


def test_a_removed_entry_is_no_longer_served_and_new_settings_are(sample):
    preview, page = Preview(sample), "games/ridgeline/steady-omens/index.html"
    preview.rebuild(lambda *_: None)
    assert b"May a steady squad" in preview.file(page)
    edit(sample, "id: steady-omens", "id: omens-again")
    (sample.parent / "mkdocs.yml").write_text("site_name: Our club\n")
    preview.rebuild(lambda *_: None)
    assert preview.file(page) is None
    assert b"<h1>Our club</h1>" in preview.file("index.html")


def shown_during_check(preview):
    """The problems and the open page, as a browser would get them before the whole check has run."""
    seen = []
    preview.rebuild(lambda *_: seen.append((preview.state, preview.file(preview.open))))
    return seen[0]


@pytest.fixture
def looking_at(sample):
    def opened(id_):
        preview = Preview(sample)
        preview.open = f"games/ridgeline/{id_}/index.html"
        preview.rebuild(lambda *_: None)
        edit(sample, "Each hit deals one wound.", "Each hit wounds.")
        return preview

    return opened


@pytest.mark.slow
def test_the_open_page_shows_new_logic_before_the_other_examples_run(sample, looking_at):
    preview = looking_at("wounds")
    edit(sample, "set: {wounds: hits}", "set: {wounds: hits + 0}")
    state, page = shown_during_check(preview)
    assert b"Each hit wounds." in page
    assert state.checking and not (state.failing or preview.state.checking or preview.state.failing)


@pytest.mark.slow
def test_a_draft_gives_way_to_the_whole_page(sample, looking_at):
    preview = looking_at("steady-volley")
    edit(sample, "set: {wounds: hits}", "set: {wounds: hits + 0}")
    state, draft = shown_during_check(preview)
    fresh = Preview(sample)
    fresh.rebuild(lambda *_: None)
    assert not state.failing and b"rp-proof" in draft and b"Every step" not in draft
    assert b"Every step" in preview.file(preview.open) == fresh.file(preview.open)


@pytest.mark.slow
def test_a_page_that_was_shown_early_goes_back_if_another_example_fails(sample, looking_at):
    preview = looking_at("wounds")
    edit(sample, "set: {wounds: hits}", "set: {wounds: hits + 1}")
    state, page = shown_during_check(preview)
    assert b"Each hit wounds." in page
    assert preview.state.failing and preview.state.version > state.version
    assert b"Each hit deals one wound." in preview.file(preview.open)


def test_a_failure_on_the_open_page_is_shown_first_and_never_as_a_proof(sample, looking_at):
    preview = looking_at("steady-volley")
    good = preview.file(preview.open)
    edit(sample, "set: {wounds: hits}", "set: {wounds: hits + 1}")
    state, page = shown_during_check(preview)
    assert state.failing and page == good


@pytest.mark.slow
def test_a_check_that_is_given_up_is_finished_by_the_next(sample, looking_at):
    preview = looking_at("wounds")
    edit(sample, "set: {wounds: hits}", "set: {wounds: hits + 1}")
    with pytest.raises(ZeroDivisionError):
        preview.rebuild(lambda *_: 1 / 0)
    assert preview.rebuild(lambda *_: None).failing


@pytest.mark.slow
def test_a_page_in_a_kept_frame_is_the_page_of_a_fresh_start(sample, looking_at):
    preview = looking_at("wounds")
    paths = preview.open, "topics/ridgeline/shooting/index.html"
    before = [*map(preview.file, paths)]
    preview.rebuild(lambda *_: None)
    fresh = Preview(sample)
    fresh.rebuild(lambda *_: None)
    assert None not in before
    assert before != [*map(preview.file, paths)] == [*map(fresh.file, paths)]


def test_every_kind_of_save_is_noticed_and_nothing_else(sample):
    with watching(sample) as saved:
        (sample.parent / "notes.txt").write_text("Not content")
        (sample / "ridgeline" / "shooting.yaml").read_text()
        assert not saved.wait(0.5)
    draft = sample.parent / "notes.txt"
    for save in (
        lambda: edit(sample, "one wound", "two wounds"),
        lambda: draft.replace(sample.parent / "mkdocs.yml"),
        lambda: sample.rename(draft),
        lambda: shutil.copytree(draft, sample),
        lambda: (sample / "ridgeline" / "shooting.yaml").unlink(),
    ):
        with watching(sample) as saved:
            save()
            assert saved.wait(PATIENCE / 1000)


def test_a_port_in_use_is_named(sample):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(main, ["serve", "--content", str(sample), "--port", port])
    assert result.exit_code == 1
    assert f"Port {port} cannot be used" in result.output
