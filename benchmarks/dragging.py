"""How long a board calculator takes to answer one movement of a drag, among 60 models of mixed shapes.

Each board calculator of content/ is opened, in Chromium at a phone's size, from a link to a crowded
copy of its starting board, and a model is dragged with real mouse events. An update is timed from
the event until the page has its new verdict, picture and layout. The page's CPU time, which takes in
painting and which a busy machine barely changes, is given beside it.
"""

import copy
import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import Browser, Page

import engine
from benchmarks.chromium import chromium
from benchmarks.tables import Figure, Table, milliseconds
from site_builder import addresses
from site_builder.calculators.metadata import sheet

CONTENT = Path(__file__).parents[1] / "content"
MODELS = 60
UNIT_SIZE = 5
BASES = [32, "75x42", "60x35 rectangle", "hull (38, 0) (10, 22) (-30, 18) (-30, -18) (10, -22)", "60x35"]
MOVES = 60
TARGET_SECONDS = 0.05

STOPWATCH = """() => {
    window.updates = [];
    const board = document.querySelector(".calc .board");
    let start, before;
    addEventListener("pointermove", () => { before = board.innerHTML; start = performance.now(); }, true);
    addEventListener("pointermove", () => {
        document.body.getBoundingClientRect();
        const took = performance.now() - start;
        if (board.innerHTML !== before) updates.push(took / 1000);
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
        place = {
            "x": rank % 3 * 16 + file * 3,
            "y": -8 - rank // 3 * 4,
            "base": BASES[file],
            "facing": number * 37 % 360,
        }
        board["units"][-1]["models"].append(
            {**pattern["models"][0], "id": f"extra{rank}-{file + 1}", **place}
        )
    return board


def links() -> Iterator[tuple[str, str]]:
    """Each board calculator's name, and the address of its crowded board from the site's root."""
    rulebook = engine.load(CONTENT)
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


def open_board(browser: Browser, site: Path, address: str) -> Page:
    """No request leaves the browser."""
    page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
    page.route(
        "**/*", lambda route: route.fulfill(path=site / addresses.file(urlsplit(route.request.url).path[1:]))
    )
    page.goto(f"http://localhost/{address}")
    page.locator(".calc .board-model").nth(MODELS - 1).wait_for()
    if page.locator(".calc-lost, .calc-fault").count():
        sys.exit(f"The crowded board was not accepted: {page.locator('.calc').inner_text()}")
    page.evaluate(STOPWATCH)
    return page


def drag(page: Page) -> tuple[float, float, float]:
    """The slowest and the median update, and the CPU time of each, as the first model goes to and fro."""
    box = page.locator(".calc .board-model").first.bounding_box()
    assert box
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.mouse.move(x, y)
    page.mouse.down()
    for move in range(1, MOVES + 1):
        page.mouse.move(x - move % 10 * 2, y + move % 10)
    page.mouse.up()
    spent = next(
        each for each in session.send("Performance.getMetrics")["metrics"] if each["name"] == "TaskDuration"
    )
    session.detach()
    updates: list[float] = page.evaluate("updates.splice(0)")
    if len(updates) < MOVES / 2:
        sys.exit(f"Only {len(updates)} of {MOVES} movements changed the board.")
    return max(updates), statistics.median(updates), spent["value"] / len(updates)


def tables(rounds: int) -> Iterator[Table]:
    figures = []
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        site = Path(folder) / "site"
        build = [sys.executable, "-m", "site_builder.cli", "build", f"--content={CONTENT}", f"--out={site}"]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        for run, address in links():
            page = open_board(browser, site, address)
            times = min(drag(page) for _ in range(rounds))
            page.close()
            target = f"slowest within {milliseconds(TARGET_SECONDS)}"
            figures.append(Figure(run, list(map(milliseconds, times)), target, times[0] <= TARGET_SECONDS))
    yield Table(
        f"Dragging among {MODELS} models of mixed shapes",
        ["slowest update", "median", "CPU for each"],
        figures,
    )
