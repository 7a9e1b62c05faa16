"""A check that is shared among processes reports just what one process would."""

import pytest

import engine
from engine.verify import parallel_proofs


@pytest.fixture
def shared(monkeypatch):
    """Shares from the first example on, and gives the examples that this process then proved."""
    monkeypatch.setattr(parallel_proofs, "SECONDS_TO_JUDGE_BY", 0)
    monkeypatch.setattr(parallel_proofs, "SECONDS_WORTH_SHARING", 0)
    monkeypatch.setattr(parallel_proofs, "cores", lambda: 2)

    def check(content):
        here, prove = [], engine.verify.game_prover.prove
        with monkeypatch.context() as patch:
            patch.setattr(
                "engine.verify.game_prover.prove", lambda each, **how: here.append(each) or prove(each, **how)
            )
            return engine.check(content, share=True), {each.ref.id for each in here}

    return check


@pytest.mark.slow
def test_only_a_failure_is_run_again_and_it_keeps_its_edition_and_trace(sample, shared):
    topic = sample / "ridgeline" / "shooting.yaml"
    before, _, after = topic.read_text().rpartition("when: in_cover, add: 1")
    topic.write_text(f"{before}when: in_cover, add: 2{after}")
    report, here = shared(sample)
    assert report.as_json() == engine.check(sample).as_json()
    assert "far-target-in-cover" in here
    assert {f"ridgeline/{id_}" for id_ in here} == {each.id for each in report.checks if not each.passed}


@pytest.mark.slow
def test_examples_after_one_that_runs_out_of_work_fare_as_they_would_alone(write_game, shared):
    content = write_game("""
        title: Sums
        procedures:
          - id: add
            title: Add
            inputs: {dice: {type: int}}
            steps: [{roll: d6, count: dice, into: total}]
            outputs: [total]
        examples:
          - {id: too-many, run: add, given: {dice: 10000}, mean: {total: 35000}}
          - {id: many, run: add, given: {dice: 1000}, mean: {total: 3500}}
          - {id: few, run: add, given: {dice: 2}, mean: {total: 7}}
    """)
    report, _ = shared(content)
    assert [each.passed for each in report.checks] == [False, False, True]
    assert report.as_json() == engine.check(content).as_json()
