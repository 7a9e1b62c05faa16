import functools
import json
from pathlib import Path

import pytest

import engine
from engine.browser import RUNTIME

LOAD = """async (source) => {
  const part = (name) => import(new URL(name, location).href);
  window.runtime ??= { ...(await part("index.js")), part };
  window.programs ??= [];
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return programs.push(source && (await runtime.load(address))) - 1;
}"""

CALL = """async ([program, script, argument]) => {
  try {
    return JSON.stringify(await eval(script)(runtime, programs[program], JSON.parse(argument)));
  } catch (error) {
    if (!(error instanceof runtime.Refusal)) throw error;
    const { code, message, place } = error;
    return JSON.stringify({ refusal: { code, message, place } });
  }
}"""


class PageRuntime:
    """The JavaScript runtime in Chromium. A refusal comes back as `{"refusal": {code, message, place}}`."""

    def __init__(self, page):
        self.page = page
        self._loaded = functools.cache(lambda source: page.evaluate(LOAD, source))

    def call(self, source, script, argument=None):
        """`script` is a function of the runtime, the program and `argument`. `runtime.part` imports."""
        return json.loads(self.page.evaluate(CALL, [self._loaded(source), script, json.dumps(argument)]))

    def replay(self, source, given=None, **options):
        script = "(runtime, program, [given, options]) => runtime.replay(program, given, options)"
        return self.call(source, script, [given or {}, options])

    def odds(self, source, given, question, **options):
        script = (
            "async (runtime, program, asked) => (await runtime.part('odds/index.js')).odds(program, ...asked)"
        )
        return self.call(source, script, [given or {}, question, options])


@pytest.fixture(scope="session")
def page_runtime(browser, serve_folder):
    page = browser.new_page()
    page.goto(serve_folder(RUNTIME))
    yield PageRuntime(page)
    page.close()


@pytest.fixture(scope="session")
def as_in_page():
    """Runs something in Python, and gives its JSON or its refusal in the form that the page does."""

    def outcome(action):
        try:
            return json.loads(json.dumps(action()))
        except engine.RuleproofError as error:
            problem = error.problems[0]
            place = {**problem.place._asdict(), "file": Path(problem.place.file).name}
            return {"refusal": {"code": problem.code, "message": problem.message, "place": place}}

    return outcome


@pytest.fixture
def load_game(write_game):
    return lambda *files: engine.load(write_game(*files)).game("game")


@pytest.fixture(scope="session")
def on_both(page_runtime, as_in_page):
    """Replays on both runtimes, holds their whole traces or refusals equal, and gives the browser's."""

    def replay(game, procedure, given=None, dice=(), choices=None):
        in_page = page_runtime.replay(game.javascript(procedure), given, dice=dice, choices=choices)
        in_python = as_in_page(lambda: game.run(procedure, given, list(dice), choices=choices).as_json())
        assert_same(in_page, in_python)
        return in_page

    return replay


def assert_same(found, expected, where=""):
    """Equal as JSON, in which 3.0 is 3 but `true` is not 1. A failure gives the path to the difference."""
    if isinstance(expected, dict) and isinstance(found, dict):
        assert found.keys() == expected.keys(), where
        pairs = [(key, found[key], each) for key, each in expected.items()]
    elif isinstance(expected, list | tuple) and isinstance(found, list):
        pairs = [(at, *both) for at, both in enumerate(zip(found, expected, strict=False))]
        pairs.append(("length", len(found), len(expected)))
    else:
        assert (found, isinstance(found, bool)) == (expected, isinstance(expected, bool)), where
        return
    for key, part, expected_part in pairs:
        if part is not expected_part:
            assert_same(part, expected_part, f"{where}/{key}")
