"""The browser's odds are Python's, and both are the naive enumerator's."""

import pytest

import engine
from engine.browser import emit
from engine.language.plain import plain, shown
from tests.engine.runtime.odds.generator import QUESTIONS
from tests.engine.runtime.odds.judging import random_case

ASK_ALL = """async (runtime, program, [given, questions, options]) => {
  const { odds } = await runtime.part("odds/index.js");
  return questions.map((question) => {
    try {
      return odds(program, given, question, options);
    } catch (error) {
      if (!(error instanceof runtime.Refusal)) throw error;
      return { refusal: [error.code, error.message, error.place.line, error.place.column] };
    }
  });
}"""


def exactly(answer):
    """The parts of the browser's answer that Python gives too."""
    if "refusal" in answer:
        return answer
    return {
        "odds": [[each["value"], each["p"]] for each in answer["odds"]],
        "open": {each["rule"]: each["p"] for each in answer["openAt"]},
        "unresolved": answer["unresolved"]["p"],
    }


def likewise(found, question):
    if isinstance(found, engine.Problem):
        return {"refusal": [found.code, found.message, found.place.line, found.place.column]}
    return {
        "odds": [[plain(value, question.term.type), str(chance)] for value, chance in found.items()],
        "open": {rule: str(share) for rule, share in found.open_at.items()},
        "unresolved": str(found.unresolved),
    }


def ask_both(page_runtime, case, questions, ask):
    formulas = {of: case.question(of) for of in questions}
    asked = [case.given or {}, questions, {"everyChoice": case.every_choice}]
    answers = page_runtime.call(emit.module(case.program, formulas), ASK_ALL, asked)
    for of, answer in zip(questions, answers, strict=True):
        assert exactly(answer) == likewise(ask(of), formulas[of]), of
    return answers


@pytest.mark.parametrize("seeds", [range(start, start + 10) for start in range(1000, 1060, 10)], ids=str)
def test_random_games_have_the_enumerators_odds_and_runs_on_both_runtimes(
    seeds, write_game, page_runtime, on_both
):
    cases = [case for seed in seeds if (case := random_case(write_game, seed))]
    assert len(cases) > len(seeds) / 2
    for case in cases:
        ask_both(page_runtime, case, QUESTIONS, case.judge)
        for path in case.runs.ended[:: len(case.runs.ended) // 2 + 1]:
            replayed = on_both(case.game, "main", case.given, list(map(shown, path.dice)), list(path.choices))
            outputs = case.program.outputs
            assert replayed["outputs"] == {
                each.name: plain(path.state[each.variable], each.type) for each in outputs
            }
