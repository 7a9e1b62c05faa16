"""How long a board calculator takes to answer one movement of a drag, with 60 models on the board.

    python benchmarks/dragging.py [--content DIR]

It builds the site, and for each calculator that has a board it opens a link to a crowded copy of the
starting board, in Chromium at a phone's size. It then drags a model with real mouse events. An update
is timed from the event until the page has its new verdict, picture and layout.
"""

import argparse
import copy
import functools
import http.server
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Browser, sync_playwright

import engine
from site_builder import addresses
from site_builder.calculators.sheet import sheet

MODELS = 60
UNIT_SIZE = 5
MOVES = 100
TARGET_MS = 50

STOPWATCH = """() => {
    window.updates = [];
    const board = document.querySelector(".calc .board");
    let start, before;
    addEventListener("pointermove", () => { before = board.innerHTML; start = performance.now(); }, true);
    addEventListener("pointermove", () => {
        document.body.getBoundingClientRect();
        const took = performance.now() - start;
        if (board.innerHTML !== before) updates.push(took);
    });
}"""


def crowded(board: dict[str, Any]) -> dict[str, Any]:
    """The board with units of copies of its own models, in ranks beside it, until it has 60."""
    board = copy.deepcopy(board)
    originals = list(board["units"])
    spare = MODELS - sum(len(unit["models"]) for unit in originals)
    for number in range(spare):
        rank, file = divmod(number, UNIT_SIZE)
        pattern = originals[rank % len(originals)]
        if file == 0:
            board["units"].append({**pattern, "id": f"extra{rank}", "models": []})
        place = {"x": rank % 3 * 9 + file * 1.5, "y": -8 - rank // 3 * 3, "base": 32}
        board["units"][-1]["models"].append(
            {**pattern["models"][0], "id": f"extra{rank}-{file + 1}", **place}
        )
    return board


def links(content: Path) -> Iterator[tuple[str, str]]:
    """Each board calculator's name, and the address of its crowded board from the site's root."""
    rulebook = engine.load(content)
    for game in map(rulebook.game, rulebook.games):
        for entry in game.entries.values():
            if not (isinstance(entry, engine.entries.Procedure) and entry.calculator):
                continue
            description = game.describe(entry.id)
            if name := description["board"]:
                given = {each["name"]: each["default"] for each in description["inputs"]}
                given |= sheet(game, entry.id)["start"]
                given[name] = crowded(given[name])
                state = {f"given.{key}": json.dumps(value) for key, value in given.items()}
                run = f"{game.id}/{entry.id}"
                yield (
                    run,
                    f"{addresses.entry(game.id, entry.id)}#{urlencode({'calc': 1, 'run': run, **state})}",
                )


def drag(browser: Browser, url: str) -> list[float]:
    """The milliseconds of each update, as the first model is dragged to and fro."""
    page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
    page.goto(url)
    models = page.locator(".calc .board-model")
    models.nth(MODELS - 1).wait_for()
    if page.locator(".calc-lost, .calc-fault").count():
        sys.exit(f"The crowded board was not accepted: {page.locator('.calc').inner_text()}")
    box = models.first.bounding_box()
    assert box
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.evaluate(STOPWATCH)
    for move in range(MOVES):
        page.mouse.move(x - 5 - move % 10 * 2, y + move % 7)
    updates: list[float] = page.evaluate("updates")
    page.close()
    return updates


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def measure(content: Path) -> dict[str, list[float]]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder) / "site"
        build = [sys.executable, "-m", "site_builder.cli", "build", "--content", content, "--out", site]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        handler = functools.partial(QuietHandler, directory=str(site))
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            root = f"http://127.0.0.1:{server.server_port}/"
            times = {run: drag(browser, root + address) for run, address in links(content)}
            server.shutdown()
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description="Times dragging on a board of 60 models.")
    parser.add_argument("--content", type=Path, default=Path(__file__).parents[1] / "content")
    worst = 0.0
    print(f"{'calculator':36} updates  median ms  95th centile  slowest")
    for run, times in measure(parser.parse_args().content).items():
        centile = statistics.quantiles(times, n=20)[-1]
        worst = max(worst, centile)
        print(f"{run:36} {len(times):7} {statistics.median(times):10.1f} {centile:13.1f} {max(times):8.1f}")
    print(
        f"Target: 95 updates in 100 within {TARGET_MS} ms. {'Met' if 0 < worst <= TARGET_MS else 'Missed'}."
    )
    return 0 if 0 < worst <= TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
