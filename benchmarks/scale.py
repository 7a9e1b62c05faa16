"""`check` and `build` on a large rulebook, beside the libraries under them."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.rulebook import generate, generate_heavy
from benchmarks.tables import Figure, Table

RULEPROOF = (sys.executable, "-m", "site_builder.cli")

_SMALL, _LARGE, _EDITIONS, _HEAVY = 1_000, 10_000, 20, 150
_MEBIBYTE = 2**20
_LOOK_EVERY = 0.1
_READ_PURELY = """
import pathlib, sys
from ruamel.yaml import YAML
for file in pathlib.Path(sys.argv[1]).rglob("*.yaml"):
    YAML(typ="safe", pure=True).load(file)
"""
_CHECK_ALONE = "import sys, engine; sys.exit(not engine.check(sys.argv[1]).ok)"
_WRITE_DOCS = """
import pathlib, sys, engine
from site_builder.docs_folder import docs_folder
from site_builder.settings import read_settings
content, folder = map(pathlib.Path, sys.argv[1:])
docs_folder(engine.check(content).rulebook, read_settings(content)).write(folder)
"""


@dataclass(frozen=True)
class Cost:
    """A command's time on the clock, the most memory that its processes held at once, and what it wrote."""

    seconds: float
    memory: int
    output: int = 0


def _peak_memory(process: subprocess.Popen[bytes]) -> int:
    peak = 0
    while process.returncode is None:
        with suppress(psutil.NoSuchProcess):
            root = psutil.Process(process.pid)
            # Until it has started its own program, a child reports its parent's memory.
            children = [each for each in root.children(recursive=True) if each.cmdline() != root.cmdline()]
            peak = max(peak, sum(each.memory_info().rss for each in (root, *children)))
        time.sleep(_LOOK_EVERY)
    return peak


def measure(rounds: int, *command: object, folder: Path | None = None, out: Path | None = None) -> Cost:
    costs = []
    for _ in range(rounds):
        start = time.perf_counter()
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=quiet, stderr=quiet)
        with ThreadPoolExecutor(1) as watcher:
            memory = watcher.submit(_peak_memory, process)
            process.wait()
            seconds = time.perf_counter() - start
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        written = sum(each.stat().st_size for each in out.rglob("*") if each.is_file()) if out else 0
        costs.append(Cost(seconds, memory.result(), written))
    return min(costs, key=lambda each: each.seconds)


def ratio(name: str, ours: float, theirs: float, most: float | None, unit: str = "s") -> Figure:
    scale = 1 if unit == "s" else _MEBIBYTE
    cells = f"{ours / scale:,.1f} {unit}", f"{theirs / scale:,.1f} {unit}", f"{ours / theirs:.2f}"
    return Figure(name, cells, f"at most {most:g}" if most else "", not most or ours / theirs <= most)


def _growth(name: str, ours: Cost, base: Cost, most: float) -> Iterator[Figure]:
    yield ratio(f"{name}: time", ours.seconds, base.seconds, most)
    yield ratio(f"{name}: memory", ours.memory, base.memory, most, "MiB")
    if ours.output:
        yield ratio(f"{name}: output", ours.output, base.output, most, "MiB")


def tables(rounds: int) -> Iterator[Table]:
    rounds = min(rounds, 2)
    with tempfile.TemporaryDirectory() as scratch:
        books = [
            generate(Path(scratch, f"{rules}-{editions}", "content"), rules, editions)
            for rules, editions in ((_SMALL, 1), (_LARGE, 1), (_LARGE, _EDITIONS))
        ]
        checks = [measure(rounds, *RULEPROOF, "check", "--strict", "--content", each) for each in books]
        builds = [
            measure(rounds, *RULEPROOF, "build", "--content", each, "--out", out, out=out)
            for each, out in ((each, each.parent / "site") for each in books)
        ]
        reading = measure(rounds, sys.executable, "-c", _READ_PURELY, books[1])
        project = Path(scratch, "project")
        project.mkdir()
        measure(1, sys.executable, "-c", _WRITE_DOCS, books[1], project)
        mkdocs = measure(rounds, sys.executable, "-m", "mkdocs", "build", "--strict", folder=project)
        heavy = generate_heavy(Path(scratch, "heavy"), _HEAVY)
        shared = measure(rounds, *RULEPROOF, "check", "--content", heavy)
        alone = measure(rounds, sys.executable, "-c", _CHECK_ALONE, heavy)
    columns = ("this", "that", "ratio")
    yield Table(
        f"{_LARGE:,} rules and {_LARGE // 5:,} proved FAQs",
        columns,
        [
            ratio(
                "`check`, against ruamel's pure loader reading the files",
                checks[1].seconds,
                reading.seconds,
                1,
            ),
            ratio(
                "`build`, against MkDocs alone on the generated pages", builds[1].seconds, mkdocs.seconds, 2
            ),
            ratio("`build`'s memory, against 1 GiB", builds[1].memory, 2**30, 1, "MiB"),
        ],
    )
    yield Table(
        f"{_LARGE:,} rules against {_SMALL:,}",
        columns,
        [*_growth("`check`", checks[1], checks[0], 12), *_growth("`build`", builds[1], builds[0], 12)],
    )
    yield Table(
        f"{_EDITIONS} editions against one",
        columns,
        [*_growth("`check`", checks[2], checks[1], 2), *_growth("`build`", builds[2], builds[1], 2)],
    )
    yield Table(
        f"{_HEAVY} heavy examples",
        columns,
        [ratio("`check` on every core, against one", shared.seconds, alone.seconds, None)],
    )
