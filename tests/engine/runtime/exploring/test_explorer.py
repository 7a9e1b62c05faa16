"""The explorer merges runs, yet must reach every result that the enumerator does."""

from contextlib import suppress

import pytest

from engine.runtime.exploring import Explorer, Watch
from engine.runtime.python_codegen import function
from engine.runtime.replay.runner import ReplayError, replay
from engine.runtime.replay.script import Script
from engine.runtime.run_state import Run
from tests.engine.runtime.odds.generator import QUESTIONS
from tests.engine.runtime.odds.judging import random_case
from tests.engine.runtime.odds.naive import TooMany, enumerate_runs


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(start, start + 20) for start in range(0, 60, 20)], ids=str)
def test_random_games_reach_the_enumerators_results(seeds, write_game):
    compared = 0
    for case in filter(None, (random_case(write_game, seed) for seed in seeds)):
        try:
            runs = enumerate_runs(case.program, case.inputs, every_choice=True, patience=4_000)
        except TooMany:
            continue
        for question in map(case.question, QUESTIONS):
            chances, open_at, problems = runs.answers(question)
            if problems or open_at != runs.open_at:  # The question itself has no answer in some run.
                continue
            endings = Explorer(Run()).endings(case.program, case.inputs, question.reads)
            assert {each.open for each in endings} - {None} == set(open_at)
            finished = [each.state for each in endings if not (each.open or each.failed)]
            reached = {function(question)(Run(), *map(state.get, question.reads)) for state in finished}
            assert reached == set(chances)
            compared += 1
    assert compared > len(seeds)


@pytest.mark.parametrize("seeds", [range(start, start + 10) for start in range(0, 20, 10)], ids=str)
@pytest.mark.slow
def test_no_replay_applies_rules_in_a_way_that_the_explorer_missed(seeds, write_game):
    compared = 0
    for case in filter(None, (random_case(write_game, seed) for seed in seeds)):
        watch = Watch(case.program.rules)
        endings = Explorer(Run(), watch).endings(case.program, case.inputs)
        ways = {(each.open, each.applied) for each in endings if not each.failed}
        for seed in range(20):
            with suppress(ReplayError):
                played = replay(case.program, case.inputs, Script(seed=seed))
                assert (played.open, played.applied & watch.rules) in ways
                compared += 1
    assert compared > len(seeds)
