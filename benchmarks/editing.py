"""What an editor waits for, on this project's own games."""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import engine
from benchmarks.scale import RULEPROOF, measure
from benchmarks.tables import Figure, Table
from site_builder import addresses

_CONTENT = Path(__file__).parents[1] / "content"
_PATIENCE = 60
_OPENER = build_opener(ProxyHandler({}))


def _seconds_to_show(address: str, file: Path, text: str, marker: str) -> float:
    """From the save until the served page holds the marker."""
    start = time.perf_counter()
    file.write_text(text, encoding="utf-8")
    while time.perf_counter() < start + _PATIENCE:
        with _OPENER.open(address) as page:
            if marker in page.read().decode():
                return time.perf_counter() - start
        time.sleep(0.05)
    raise TimeoutError(f"{address} never showed the edit")


def _edits(site: str, content: Path, game_id: str, rounds: int) -> Figure:
    """Retitles a rule, and watches its topic's page.

    An edit to logic also adds a table, which no procedure reads. The last kind of edit retitles the
    procedure with the most examples too, so that they all have to be run and drawn again.
    """
    entries = engine.load(content).game(game_id).entries.values()
    rule = next(
        each for each in entries if getattr(each, "defines", None) and not (each.tables or each.revisions)
    )
    file, line, _ = rule.title.place
    runs = Counter(each.run for entry in entries for each in getattr(entry, "examples", ()))
    busiest = next(each for each in entries if each.id == runs.most_common(1)[0][0]).title
    lines = Path(file).read_text(encoding="utf-8").split("\n")
    with _OPENER.open(site + addresses.entry(game_id, rule.id)) as page:
        topic = site + re.findall(r'(topics/[^"#]+)#', page.read().decode())[0]
    indent = " " * lines[line - 1].index("title:")
    cells = []
    for edit in ("title: {0}", *2 * ["title: {0}\n{1}tables: {{added: [{0}]}}"]):
        times = []
        for number in range(rounds):
            marker = f"Edit{len(cells)}x{number}"
            lines[line - 1] = indent + edit.format(marker, indent)
            if len(cells) == 2:
                other = Path(busiest.place.file)
                beside = lines if other == Path(file) else other.read_text(encoding="utf-8").split("\n")
                at = busiest.place.line - 1
                beside[at] = f"{beside[at].partition('title:')[0]}title: Run{number}"
                if beside is not lines:
                    other.write_text("\n".join(beside), encoding="utf-8")
            times.append(_seconds_to_show(topic, Path(file), "\n".join(lines), marker))
            time.sleep(2)  # The search index follows the page.
        cells.append(min(times))
    return Figure(game_id, [f"{each:.1f} s" for each in cells], "within 2 s", max(cells) <= 2)


def tables(rounds: int) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as scratch:
        content = Path(shutil.copytree(_CONTENT, Path(scratch, "content")))
        command = [*RULEPROOF, "serve", "--port", "0", "--content", content]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                site = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+/", line)))
                figures = [_edits(site, content, game, rounds) for game in engine.load(content).games]
            finally:
                server.terminate()
    yield Table("`serve` shows an edit", ("to words", "to other logic", "to the busiest procedure"), figures)
    help_, python = measure(rounds, *RULEPROOF, "--help"), measure(rounds, sys.executable, "-c", "")
    coverage = measure(1, *RULEPROOF, "coverage", "--content", _CONTENT)
    check = measure(rounds, *RULEPROOF, "check", "--content", _CONTENT)
    yield Table(
        "Commands",
        ("time",),
        [
            Figure("Python, doing nothing", [f"{python.seconds:.2f} s"]),
            Figure("`--help`", [f"{help_.seconds:.2f} s"], "within 0.2 s", help_.seconds <= 0.2),
            Figure("`check`", [f"{check.seconds:.1f} s"]),
            Figure("`coverage`", [f"{coverage.seconds:.0f} s"], "within 180 s", coverage.seconds <= 180),
        ],
    )
