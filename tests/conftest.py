import functools
import http.server
import shutil
import textwrap
import threading
from pathlib import Path

import pytest
from hypothesis import settings

FIXTURES = Path(__file__).parent / "fixtures"

pytest_plugins = ["pytester"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks what `./dev quick` leaves out."""
    for item in items:
        for fixture, mark in (("browser", "browser"), ("built_site", "slow")):
            if fixture in getattr(item, "fixturenames", ()):
                item.add_marker(mark)


@pytest.fixture
def sample(tmp_path):
    """A copy of the sample content folder, to edit."""
    return Path(shutil.copytree(FIXTURES / "sample", tmp_path / "content"))


@pytest.fixture
def write_game(tmp_path):
    """Writes a game called `game`, of one topic, and gives its content folder."""

    def write(topic, game="format: 1\ntitle: Game\n"):
        folder = tmp_path / "content" / "game"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "game.yaml").write_text(textwrap.dedent(game), encoding="utf-8")
        (folder / "topic.yaml").write_text(textwrap.dedent(topic), encoding="utf-8")
        return folder.parent

    return write


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    installed = next(filter(None, map(shutil.which, names)), None)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=installed, args=quiet)
        yield chromium
        chromium.close()


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class UnchangingHandler(QuietHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()


@pytest.fixture(scope="session")
def serve_folder():
    """Serves a folder on loopback and gives its address, which ends in a slash.

    A browser may keep the files of one that is `unchanging`, and not ask for them again.
    """
    servers = []

    def serve(folder, unchanging=False):
        handler = functools.partial(UnchangingHandler if unchanging else QuietHandler, directory=str(folder))
        servers.append(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()
