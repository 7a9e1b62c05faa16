import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock

from site_builder.cli import main

ROOT = Path(__file__).parents[2]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def build():
    """Runs `ruleproof build`, which must succeed, and gives the site's folder."""

    def run(content, out=None):
        out = out or content.parent / "site"
        result = CliRunner().invoke(main, ["build", "--content", str(content), "--out", str(out)])
        assert result.exit_code == 0, result.output or result.exception
        return out

    return run


@pytest.fixture(scope="session")
def shared_site(build, tmp_path_factory):
    """Builds a site that no test changes. All workers share it, by a name that stands for its content."""
    own = tmp_path_factory.getbasetemp()
    sites = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "shared-sites"

    def site(name, content, folder="site"):
        out = sites / name / folder
        out.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(sites / f"{name}.lock"):
            return out if out.exists() else build(content, out)

    return site


@pytest.fixture(scope="session")
def built_site(shared_site):
    """The site of content/."""
    return shared_site("ours", ROOT / "content", "rules")


@pytest.fixture(scope="session")
def site_url(built_site, serve_folder):
    """Where `built_site` is served. It is under a sub-path, so every test holds that too."""
    return f"{serve_folder(built_site.parent)}rules/"


@pytest.fixture
def serve():
    """Starts `ruleproof serve` on a content folder, and gives its address."""
    running = []

    def start(content):
        command = [sys.executable, "-c", "from site_builder.cli import main; main()", "serve", "--port", "0"]
        running.append(subprocess.Popen(command, cwd=content.parent, stdout=subprocess.PIPE, text=True))
        return next(line.split()[2] for line in running[-1].stdout if line.startswith("Serving at"))

    yield start
    for process in running:
        process.terminate()
        process.communicate()


@pytest.fixture(scope="session")
def warm_contexts():
    """By their options, the browser contexts that tests share, and with them the scripts already fetched."""
    return {}


@pytest.fixture
def visit(browser, warm_contexts):
    """Opens an address, on a phone unless `phone=False`; other options go to the browser context.

    The test fails if the page logs an error, or asks for anything from another host.
    One that keeps nothing in the browser's storage may pass `warm=True`, which is much cheaper.
    """
    opened, faults = [], []

    def open_page(url, phone=True, warm=False, **options):
        options = (PHONE if phone else {}) | options
        context = (warm and warm_contexts.get(repr(options))) or browser.new_context(**options)
        context.set_default_timeout(15_000)
        page = context.new_page()
        if warm:
            warm_contexts[repr(options)] = context
        opened.append(page if warm else context)
        own = ("/".join(url.split("/")[:3]) + "/", "data:", "blob:")
        (page if warm else context).on(
            "request", lambda request: request.url.startswith(own) or faults.append(request.url)
        )
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "console", lambda line: line.type == "error" and faults.append(f"{line.text} {line.location}")
        )
        page.goto(url)
        return page

    yield open_page
    for each in opened:
        each.close()
    assert faults == []


@pytest.fixture(scope="session")
def axe():
    """Gives a page's serious and critical accessibility findings."""
    script = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    source = script.read_text(encoding="utf-8")

    def findings(page):
        page.evaluate(f"() => {{ {source} }}")
        found = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
        serious = (each for each in found if each["impact"] in ("serious", "critical"))
        return [
            (each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious
        ]

    return findings
