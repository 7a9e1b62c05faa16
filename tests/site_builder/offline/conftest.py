"""A host that can be stopped, hung and redeployed, and a reader's phone."""

import http.server
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

GAME = "format: 1\ntitle: {title}\neditions: [{{id: first}}, {{id: second}}]\n"
TOPIC = """\
title: Shooting
rules:
  - id: aim
    title: Aiming
    text: A shot needs a 2.
    defines: {{needed: 2}}
    revisions:
      - {{edition: second, text: A shot needs a {needed}., defines: {{needed: {needed}}}}}
  - {{id: volley, formerly: [salvo], title: Volleys, text: "Every shot must [[aim|be aimed]]."}}
procedures:
  - id: shoot
    title: Shoot
    inputs:
      shots: {{type: int, min: 1, max: 9, default: 1, label: Shots}}
    steps:
      - {{rule: aim, roll: d6, count: shots, tally: {{hits: die >= needed}}}}
    outputs: [hits]
"""
GERMAN = "".join(
    f'msgctxt "aim"\nmsgid "A shot needs a {needed}."\nmsgstr "Ein Schuss braucht eine {needed}."\n'
    for needed in (2, 5)
)


def write_games(content, games, needed):
    for game in games:
        (content / game).mkdir(parents=True)
        (content / game / "game.yaml").write_text(GAME.format(title=game.capitalize()))
        (content / game / "shooting.yaml").write_text(TOPIC.format(needed=needed))
    return content


@pytest.fixture(scope="session")
def publications(shared_site, tmp_path_factory):
    """Built sites. In `new`, a shot needs a 5 and not a 4; `fewer` has lost a game."""

    def publish(needed, games):
        content = write_games(tmp_path_factory.mktemp("publication") / "content", games, needed)
        return shared_site(f"{'-'.join(games)}-{needed}", content)

    both = ("land", "sea")
    return {"old": publish(4, both), "new": publish(5, both), "fewer": publish(4, ["land"])}


@pytest.fixture(scope="session")
def translated(shared_site, tmp_path_factory):
    """Builds `land` in English and German. The translation is of a shot that needs a 5."""

    def publish(needed=5, first="en"):
        content = write_games(tmp_path_factory.mktemp("publication") / "content", ["land"], needed)
        (content / "land/translations").mkdir()
        (content / "land/translations/de.po").write_text(GERMAN)
        (content.parent / "mkdocs.yml").write_text(f"theme: {{language: {first}}}")
        return shared_site(f"land-{needed}-{first}", content)

    return publish


class Host:
    """Serves `sites`, by sub-path, and lets browsers cache everything for an hour."""

    def __init__(self, sites):
        self.sites = sites
        self.asked = []
        self.before_answering = lambda path: None
        """May give a status to fail with."""
        self.signal = threading.Event()
        self.signal.set()
        self.port = 0
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/"

    def start(self):
        host = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self):
                host.signal.wait()
                path = urlsplit(self.path).path
                host.asked.append(path)
                if status := host.before_answering(path):
                    return self.send_error(status)
                prefix = max((each for each in host.sites if path.startswith(each)), key=len, default="/")
                self.directory = str(host.sites.get(prefix, "/nowhere"))
                self.path = f"/{path.removeprefix(prefix)}"
                return super().do_GET()

            def end_headers(self):
                self.send_header("Cache-Control", "max-age=3600")
                super().end_headers()

            def log_message(self, *_):
                pass

        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.server.handle_error = lambda *_: None  # A browser hangs up on what it no longer wants.
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def pack_of(self, file):
        """The address of the pack that holds a file of the site at /rules/."""
        packs = (self.sites["/rules/"] / "offline").glob("*.json")
        found = next(each for each in packs if f'"{file}":{{' in each.read_text("utf-8"))
        return f"/rules/offline/{found.name}"

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture
def host(publications):
    host = Host({"/rules/": publications["old"]})
    yield host
    host.signal.set()
    host.stop()


class Phone:
    def __init__(self, context, root):
        self.context, self.root = context, root
        self.page = context.new_page()

    def open(self, address):
        self.page.goto(self.root + address)
        return self.page

    def save(self, game, prefix=""):
        self.open(f"{prefix}games/{game}/").locator("[data-offline] button").tap()
        expect(self.page.locator(".rp-saved__yes")).to_be_visible(timeout=60_000)

    def lose_signal(self, host):
        """The browser's own cache goes too, so that only what was saved can answer."""
        host.stop()
        self.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def stored(self):
        """How many files each of the host's caches holds."""
        count = "async name => (await (await caches.open(name)).keys()).length"
        return self.page.evaluate(f"caches.keys().then(names => Promise.all(names.map({count})))")


@pytest.fixture
def phone(browser, host):
    expect.set_options(timeout=15_000)
    errors = []
    with browser.new_context(
        viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True
    ) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        yield Phone(context, f"{host.url}rules/")
    assert errors == []
