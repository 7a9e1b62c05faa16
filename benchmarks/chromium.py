"""A page in the system's Chromium that can import the browser's runtime."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, Route, sync_playwright

import engine

_ORIGIN = "http://localhost/"


@contextmanager
def chromium() -> Iterator[Browser]:
    installed = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=installed, args=["--disable-background-networking"]
        )
        yield browser
        browser.close()


@contextmanager
def runtime_page(browser: Browser, module: str) -> Iterator[Page]:
    """A new page, with nothing compiled yet. `module` is at /program.js; no request leaves the browser."""

    def answer(route: Route) -> None:
        path = route.request.url.removeprefix(_ORIGIN)
        if path.endswith(".js"):
            text = module if path == "program.js" else (engine.RUNTIME / path).read_text(encoding="utf-8")
            route.fulfill(body=text, content_type="text/javascript")
        else:
            route.fulfill(body="<title>Benchmark</title>", content_type="text/html")

    page = browser.new_page()
    page.route("**/*", answer)
    page.goto(_ORIGIN)
    yield page
    page.close()


def timed(page: Page, script: str, argument: Any = None) -> float:
    """The CPU seconds that the page's thread spends on a script, which a busy machine barely changes."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    page.evaluate("() => 0")  # The first script also sets Playwright up in the page.
    start = spent()
    page.evaluate(script, argument)
    return spent() - start
