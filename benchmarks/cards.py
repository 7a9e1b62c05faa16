"""A game of 5,000 cards in Chromium: its table's filters, and what a calculator fetches of it."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, Response

from benchmarks.chromium import chromium, timed
from benchmarks.scale import RULEPROOF
from benchmarks.tables import Figure, Table, milliseconds

CARDS = 5_000
_GAME = """format: 1
title: Horde
records:
  fighter:
    faction: {type: choice, of: [crown, fen, peak, reef, ash], default: crown}
    save: {type: int, min: 2, max: 6, suffix: "+", none: 7, default: "-"}
    wounds: {type: int, min: 1, max: 30, default: 1}
    points: {type: int, min: 0, max: 999, default: 0}
    keywords: {type: set, of: [infantry, beast, flying, hero], default: []}
kinds:
  unit: {plural: Units, record: fighter}
"""
_RULES = """title: Shooting
procedures:
  - id: shoot
    title: Shoot
    inputs:
      target: {type: fighter, default: unit-0}
      hits: {type: int, min: 1, max: 20, default: 6}
    steps:
      - {roll: d6, count: hits, tally: {unsaved: die < target.save}}
      - {set: {slain: unsaved >= target.wounds}}
    outputs: [slain]
"""
_WORDS = "iron marsh pike ember frost thorn gilded hollow raven storm ox hag guard drake warden scout".split()  # noqa: SIM905
_TYPE = """([selector, value]) => {
  const control = document.querySelector(selector);
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
  return document.body.offsetHeight;
}"""
_SORT = """() => {
  document.querySelector("[data-field=points] button").click();
  return document.body.offsetHeight;
}"""


def generate(content: Path, cards: int = CARDS) -> None:
    folder, chance = content / "horde", Random(0)
    folder.mkdir(parents=True)
    (folder / "game.yaml").write_text(_GAME, encoding="utf-8")
    (folder / "shooting.yaml").write_text(_RULES, encoding="utf-8")
    lines = ["title: Units", "cards:"]
    for at in range(cards):
        fields = (
            f"faction: {chance.choice(['crown', 'fen', 'peak', 'reef', 'ash'])}, "
            f"save: {chance.randint(2, 7)}, wounds: {chance.randint(1, 8)}, "
            f"points: {chance.randint(5, 999)}, "
            f"keywords: [{', '.join(chance.sample(['infantry', 'beast', 'flying', 'hero'], 2))}]"
        )
        title, text = (" ".join(chance.choices(_WORDS, k=length)).capitalize() for length in (2, 14))
        lines.append(
            f"  - {{id: unit-{at}, kind: unit, title: {title} {at}, text: {text}., fields: {{{fields}}}}}"
        )
    (folder / "units.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _quick(name: str, seconds: float) -> Figure:
    return Figure(name, [milliseconds(seconds)], "within 100 ms", seconds <= 0.1)


def _typing(page: Page, selector: str, value: str, rounds: int) -> float:
    """With the layout that follows."""
    times = []
    for _ in range(rounds):
        times.append(timed(page, _TYPE, [selector, value]))
        page.evaluate(_TYPE, [selector, ""])
    return min(times)


def _table(browser: Browser, url: str, rounds: int) -> Iterator[Figure]:
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.goto(f"{url}cards/horde/unit/", timeout=0)
    page.get_by_text(f"{CARDS:,} cards").wait_for()
    yield _quick("filter the table by a word", _typing(page, "[name=q]", "iron", rounds))
    yield _quick("filter it by an option", _typing(page, "[name='is.faction']", "fen", rounds))
    yield _quick("filter it by a number", _typing(page, "[name='min.points']", "500", rounds))
    yield _quick("sort it", min(timed(page, _SORT) for _ in range(rounds)))


def _calculator(browser: Browser, url: str, rounds: int) -> Iterator[Figure]:
    page = browser.new_page(viewport={"width": 360, "height": 740})
    responses: list[Response] = []
    page.on("response", lambda each: responses.append(each) if each.url.endswith(".json") else None)
    page.goto(f"{url}games/horde/shoot/", timeout=0)
    chosen = page.locator(".calc-card > button", has_text=" 0")
    chosen.wait_for()
    fetched = sum(each.text().count('"card_id"') for each in responses)
    yield Figure(
        "cards that a calculator fetches to open", [f"{fetched:,}"], "under 5%", fetched < CARDS / 20
    )
    chosen.click()
    page.locator(".calc-picker button[aria-pressed]").nth(5).wait_for()
    yield _quick("search the picker", _typing(page, ".calc-picker input", "iron ox", rounds))
    page.get_by_role("tab", name="What if").click()
    start = page.evaluate("performance.now()")
    page.locator(".calc-ranking[aria-busy=false]").wait_for(timeout=300_000)
    yield Figure(
        "rank them all, by the clock", [milliseconds((page.evaluate("performance.now()") - start) / 1000)]
    )


def tables(rounds: int) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        generate(Path(folder) / "content")
        command = [*RULEPROOF, "serve", "--port", "0", "--content", f"{folder}/content"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = next(line.split()[2] for line in server.stdout or () if line.startswith("Serving at"))
                figures = [*_table(browser, url, rounds), *_calculator(browser, url, rounds)]
            finally:
                server.terminate()
    yield Table(f"{CARDS:,} cards", ["measured"], figures)
