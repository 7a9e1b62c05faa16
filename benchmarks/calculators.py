"""Exact odds in Chromium, as a calculator asks for them."""

import json
from collections.abc import Iterator

from playwright.sync_api import Browser

import engine
from benchmarks.chromium import chromium, runtime_page, timed
from benchmarks.problems import CONTENT, DECKS, ENDLESS, PROBLEMS, USUAL, Problem
from benchmarks.tables import Figure, Table, milliseconds
from engine.browser import emit
from engine.language.ir.json_values import plain

_LOAD = """async () => {
  const [{ load }, { odds }] = await Promise.all([import("/index.js"), import("/odds/index.js")]);
  Object.assign(window, { odds, program: await load(new URL("/program.js", location)) });
}"""
_ASK = "(given) => { window.answer = odds(program, given, 'asked'); }"
_READ = "JSON.stringify(answer.odds.map(({ value, p }) => [value, p]))"


def _figure(browser: Browser, rulebook: engine.Rulebook, problem: Problem, rounds: int) -> Figure:
    game = rulebook.game(problem.game)
    compiler = rulebook.provers[problem.game].compiler(game.edition)
    compiled = compiler.compiled(problem.procedure)
    question = compiler.question(compiled, problem.of)
    module = emit.module(compiled.program, {"asked": question})
    found = game.odds(problem.procedure, problem.given, problem.of)
    expected = [[plain(value, question.term.type), str(chance)] for value, chance in found.items()]
    times, agree = [], True
    for _ in range(rounds):
        with runtime_page(browser, module) as page:
            page.evaluate(_LOAD)
            times.append(timed(page, _ASK, dict(problem.given)))
            agree &= json.loads(page.evaluate(_READ)) == expected
    target, quick = (
        (", within 100 ms", min(times) <= 0.1) if problem in (*USUAL, *ENDLESS, *DECKS) else ("", True)
    )
    return Figure(str(problem), [milliseconds(min(times))], f"Python's odds{target}", agree and quick)


def tables(rounds: int) -> Iterator[Table]:
    rulebook = engine.load(CONTENT)
    with chromium() as browser:
        figures = [_figure(browser, rulebook, problem, rounds) for problem in PROBLEMS]
        yield Table(f"Odds in Chromium {browser.version.partition('.')[0]}", ["first answer"], figures)
