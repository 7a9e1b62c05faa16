"""The browser's odds are Python's, and both are the naive enumerator's."""

import pytest

import engine
from benchmarks.problems import CONTENT, DECKS, OPPOSED, USUAL
from engine.browser import emit
from engine.language.ir.json_values import format_value, plain
from tests.engine.runtime.odds import endless, situations
from tests.engine.runtime.odds.excesses import EXCESSES
from tests.engine.runtime.odds.generator import QUESTIONS
from tests.engine.runtime.odds.judging import Case, random_case
from tests.engine.runtime.odds.situations import case_of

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


@pytest.mark.parametrize("seeds", [range(start, start + 10) for start in range(1000, 1040, 10)], ids=str)
def test_random_games_have_the_enumerators_odds_and_runs_on_both_runtimes(
    seeds, write_game, page_runtime, on_both
):
    cases = [case for seed in seeds if (case := random_case(write_game, seed))]
    assert len(cases) > len(seeds) / 2
    for case in cases:
        ask_both(page_runtime, case, QUESTIONS, case.judge)
        for path in case.runs.ended[:: len(case.runs.ended) // 2 + 1]:
            replayed = on_both(
                case.game, "main", case.given, list(map(format_value, path.dice)), list(path.choices)
            )
            outputs = case.program.outputs
            assert replayed["outputs"] == {
                each.name: plain(path.state[each.variable], each.type) for each in outputs
            }


@pytest.mark.parametrize("name", [*situations.ANSWERED, *situations.REFUSED])
def test_each_corner_has_the_enumerators_odds_in_the_browser(name, write_game, page_runtime):
    steps = situations.ANSWERED.get(name) or situations.REFUSED[name][1]
    case = case_of(write_game, steps, every_choice=True)
    ask_both(page_runtime, case, ["x"], case.judge)


@pytest.mark.parametrize("name", ["EXPLODING", "EXPLODING_POOL", "WANDERING"])
def test_an_endless_loop_is_left_at_the_same_round_on_both_runtimes(name, write_game, page_runtime):
    case = case_of(write_game, getattr(situations, name))
    (answer,) = ask_both(page_runtime, case, ["x"], case.odds)
    assert 0 < answer["unresolved"]["chance"] < 1e-12
    assert answer["mean"]


@pytest.mark.parametrize("name", endless.CHANCES)
def test_a_finite_question_about_endless_rolls_is_exact_in_the_browser(name, write_game, page_runtime):
    case = case_of(write_game, endless.CHANCES[name][0])
    (answer,) = ask_both(page_runtime, case, ["x"], case.odds)
    assert answer["unresolved"]["p"] == "0"


@pytest.mark.parametrize("roll", endless.ROLLS)
def test_exploding_dice_have_the_same_odds_and_tail_on_both_runtimes(roll, write_game, page_runtime):
    case = case_of(write_game, f"- {roll}\n- set: {{x: y}}")
    ask_both(page_runtime, case, ["y", "min(y, 7)", "y == 4"], case.odds)


@pytest.mark.parametrize("problem", [*USUAL, *OPPOSED, *DECKS], ids=str)
def test_the_benchmarks_have_the_same_odds_on_both_runtimes(problem, page_runtime):
    case = Case(engine.load(CONTENT).game(problem.game), problem.procedure, dict(problem.given))
    ask_both(page_runtime, case, [problem.of], case.odds)


def test_an_answer_has_what_a_calculator_shows(write_game, page_runtime):
    case = case_of(write_game, "- {roll: d2, count: 2, tally: {x: (die - 2) / 2}}")
    answer = page_runtime.odds(case.game.javascript("main"), {}, "x")
    assert [(each["text"], each["chance"], each["atLeast"]["p"]) for each in answer["odds"]] == [
        ("-1", 0.25, "1"),
        ("-0.5", 0.5, "3/4"),
        ("0", 0.25, "1/4"),
    ]
    assert answer["mean"] == {"p": "-1/2", "chance": -0.5}
    assert answer["open"] == answer["unresolved"] == {"p": "0", "chance": 0}


def test_an_answer_that_is_partly_open_has_no_mean(write_game, page_runtime):
    case = case_of(write_game, "- {roll: d4, tally: {x: 'rest[die] + chart[die]'}}")
    answer = page_runtime.odds(case.game.javascript("main"), {}, "x")
    assert (answer["mean"], answer["open"]) == (None, {"p": "1/2", "chance": 0.5})


def test_a_question_that_is_no_output_is_refused(write_game, page_runtime):
    case = case_of(write_game, "- {roll: d4, into: x}")
    assert page_runtime.odds(case.game.javascript("main"), {}, "y")["refusal"]["code"] == "unknown-output"


@pytest.mark.parametrize("name", EXCESSES)
def test_too_much_work_is_refused_at_a_step_in_the_browser(name, write_game, page_runtime):
    source = case_of(write_game, EXCESSES[name]).game.javascript("main")
    refusal = page_runtime.odds(source, {}, "x", work=100_000)["refusal"]
    assert (refusal["code"], "5,000,000 units" in refusal["message"]) == ("limit", True)
    assert 6 <= refusal["place"]["line"] < 6 + len(EXCESSES[name].splitlines())


def test_a_dozen_questions_share_the_plan_of_what_comes_before_them(write_game):
    rounds = (
        "- {while: x < 9, steps: [{roll: d6, into: y}, {when: y > x, set: {x: x + y}}]}\n- set: {x: x % 5}\n"
    )
    case = case_of(write_game, "- set: {x: 0}\n" + rounds * 20)
    one, dozen = (
        emit.module(case.program, {str(n): case.question(f"x > {n}") for n in range(count)})
        for count in (1, 12)
    )
    assert len(dozen) < 1.5 * len(one)


def test_an_estimate_follows_its_seed_and_is_near_the_truth(write_game, page_runtime):
    source = case_of(write_game, "- {roll: d4, tally: {x: 'chart[die] > 0'}}").game.javascript("main")
    script = """async (runtime, program, seed) => {
      const { estimate } = await runtime.part("odds/estimates.js");
      const { runs, answers, open } = estimate(program, {}, "x", seed);
      return [answers.get("1") / runs, answers.get("0") / runs, open.get("chart") / runs];
    }"""
    first, again, other = (page_runtime.call(source, script, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert first == pytest.approx([1 / 2, 1 / 4, 1 / 4], abs=0.02)


def test_best_play_in_a_game_that_comes_back_is_refused_at_once_in_the_browser(write_game, page_runtime):
    source = case_of(write_game, endless.PIG).game.javascript("main")
    assert "can come back" in page_runtime.odds(source, {}, "x", work=100_000)["refusal"]["message"]
