"""Each pass fires where it should, does not where it must not, and changes no result."""

import pytest

from engine.language.plan import passes
from engine.language.plan import steps as s
from engine.runtime.run_state import Run
from tests.engine.runtime.odds.situations import case_of

CHAIN = """
    - {roll: d3, count: 3, reroll: die == 1, tally: {hits: die > 1, best: die == 3}}
    - {when: need(1) > 3, set: {hits: hits + best}}
    - {roll: d2, count: hits, tally: {x: die == 2}}"""
ACROSS_A_CALL = "- {roll: d3, count: 3, tally: {wounds: die > 1}}\n- {call: save, take: {x: failed}}"
OPPOSED = """
    - {roll: d4, count: 3, list: ours}
    - {roll: d4, count: 2, list: theirs}
    - set: {x: "%s"}"""
TOTALS = """
    - set: {x: 5}
    - {repeat: 4, steps: [{roll: d2, count: 2, into: y}, {when: y > 2, set: {x: %s}}]}"""
EXPLODING = """
    - set: {x: 1, dice: 2}
    - while: dice > 0
      limit: 3
      steps:
        - {roll: d3, count: dice, tally: {hits: die > 1, dice: die == 3}}
        - set: {x: x + %s}"""
DUEL = """
    - set: {x: 4, y: 3}
    - while: x > 0 and y > 0
      steps:
        - {roll: d3, count: "min(x, 3)", list: ours}
        - {roll: d3, count: "min(y, 2)", list: theirs}
        - set:
            y: y - sum(a > b for a, b in zip(ours, theirs))
            x: x - sum(a <= b for a, b in zip(ours, theirs))"""


@pytest.fixture
def planned(write_game):
    """The steps of the plan for `x`, once its odds are found to be the enumerator's."""

    def steps(text, kind=s.Step):
        case = case_of(write_game, text)
        case.judge("x")
        return [step for step in case.steps("x") if isinstance(step, kind)]

    return steps


def folds(pools):
    return [sorted(tally.fold for tally in pool.tallies) for pool in pools]


def powers(memos):
    return [memo.gives for memo in memos if memo.count]


def test_an_unwanted_roll_is_dropped_with_the_rolls_that_feed_it(planned):
    steps = (
        "- {roll: d3, into: x}\n- {roll: d4, count: 2, tally: {y: die > 1}}\n- {roll: d2, count: y, into: z}"
    )
    assert [pool.gives for pool in planned(steps, s.Pool)] == [("main.x",)]


def test_only_the_part_of_an_unwanted_total_that_can_open_is_kept(planned):
    steps = "- set: {y: 0}\n- {roll: d4, into: x}\n- {repeat: 2, steps: [{set: {y: 'y + chart[x]'}}]}"
    kept = planned(steps)
    assert not any("main.y" in step.use.reads | step.use.writes for step in kept)
    assert any(isinstance(step, s.Repeat) for step in kept)


def test_a_variable_is_forgotten_after_its_last_reading(planned):
    steps = planned("- {roll: d4, into: y}\n- set: {x: y % 2}\n- {roll: d2, into: z}\n- set: {x: x + z}")
    forgotten = next(
        at for at, step in enumerate(steps) if isinstance(step, s.Forget) and "main.y" in step.names
    )
    assert steps[forgotten - 1].variable == "main.x"


@pytest.mark.parametrize("steps", [CHAIN, ACROSS_A_CALL], ids=["through a branch", "across a call"])
def test_a_chain_of_pools_is_fused_into_one_die(steps, planned):
    (memo,) = planned(steps, s.Memo)
    assert memo.count
    assert (memo.use.rolls, len(memo.gives)) == (2, 1)


@pytest.mark.parametrize(
    "change",
    [
        ("count: hits", "count: hits + 1"),
        ("die == 2", "die < hits"),
        ("need(1) > 3", "best > 0"),
        ("reroll:", "reroll_limit: 1, reroll:"),
    ],
    ids=lambda change: change[1],
)
def test_a_chain_whose_dice_depend_on_each_other_is_not_fused(change, planned):
    assert all(memo.use.rolls < 2 for memo in planned(CHAIN.replace(*change), s.Memo) if memo.count)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("sum(ours) - len([b for b in theirs if b > 2])", [["sum"], ["sum"]]),
        ("ours[0] - min(theirs)", [["least"], ["greatest"]]),
        ("4 in ours and any(b == 1 for b in theirs)", [["sum"], ["sum"]]),
        ("sum(a > max(theirs + [0]) for a in ours)", [["greatest"], ["sum"]]),
        ("sum(all(b > 3 or a > b for b in theirs) for a in ours)", [["greatest"], ["sum"]]),
        ("sum(len([b for b in theirs if b >= a]) == 0 for a in ours)", [["greatest"], ["sum"]]),
    ],
)
def test_what_is_asked_of_a_list_becomes_tallies(question, expected, planned):
    assert sorted(folds(planned(OPPOSED % question, s.Pool))) == sorted(expected)


def test_pools_read_against_each_other_list_only_one_sides_successes(planned):
    won, lost = (
        f"sum(a < 4 and all(b > 3 or a > b for b in {other}) for a in {one})"
        for one, other in (("ours", "theirs"), ("theirs", "ours"))
    )
    listed, counted = planned(OPPOSED % f"{won} - {lost}", s.Pool)
    assert folds([listed, counted]) == [["greatest", "join"], ["greatest", "sum"]]
    assert "main.theirs" not in listed.gives


@pytest.mark.parametrize(
    ("question", "trimmed"),
    [
        ("sum(a > b for a, b in zip(ours, theirs))", True),
        ("ours[1] + sum(ours[:2]) + theirs[1]", True),
        ("ours[1] + ours[-2] + theirs[1]", False),
    ],
)
def test_a_list_that_is_read_from_the_top_keeps_only_its_highest_dice(question, trimmed, planned):
    (ours,) = [pool for pool in planned(OPPOSED % question, s.Pool) if "main.ours" in pool.gives]
    assert bool(ours.kept) == trimmed


def test_what_depends_on_one_list_is_worked_out_before_the_next_roll(planned):
    steps = planned(OPPOSED % "sorted(ours)[:1] == sorted(theirs)[1:]")
    first, second = (at for at, step in enumerate(steps) if isinstance(step, s.Pool))
    assert any(isinstance(step, s.Forget) and "main.ours" in step.names for step in steps[first:second])


@pytest.mark.parametrize(("update", "expected"), [("x - y", [("main.x",)]), ("x * y", []), ("x + x", [])])
def test_rounds_that_only_add_up_are_a_power_of_one(update, expected, planned):
    assert powers(planned(TOTALS % update, s.Memo)) == expected


@pytest.mark.parametrize(("gain", "expected"), [("hits", [("main.x",)]), ("1", [])])
def test_an_exploding_pool_is_a_power_of_one_die(gain, expected, planned):
    assert powers(planned(EXPLODING % gain, s.Memo)) == expected


def test_a_round_is_remembered_and_its_dice_by_only_their_number(planned):
    round_, dice = planned(DUEL.replace("      steps:", "      limit: 7\n      steps:"), s.Memo)
    assert (round_.waits, round_.key) == (True, ("main.x", "main.y"))
    assert dice.use.rolls == 2
    assert all(name.startswith("#") for name in (*dice.key, *dice.gives))


@pytest.mark.parametrize(("update", "sure"), [("x + 1", True), ("x - 1", False), ("x + y - 1", False)])
def test_a_loop_that_counts_towards_a_bound_is_sure_to_end(update, sure, planned):
    steps = "- set: {x: 0}\n- {while: 3 > x, limit: 4, steps: [{roll: d2, into: y}, {set: {x: %s}}]}"
    (loop,) = planned(steps % update, s.While)
    assert loop.sure == sure


def test_a_step_is_planned_once_for_all_the_questions_that_want_the_same_of_it(write_game):
    case = case_of(write_game, TOTALS % "x * y")
    one, other = ([step for step in case.steps(of) if isinstance(step, s.Repeat)] for of in ("x", "x > 9"))
    assert one == other != []


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("fuse", CHAIN.replace("count: 3", "count: 30")),
        ("fold", (OPPOSED % "sum(a > max(theirs) for a in ours)").replace("d4", "d12")),
        ("trim", (OPPOSED % "ours[1] > theirs[1]").replace("count: 3", "count: 30")),
        ("hoist", (OPPOSED % "sorted(ours)[:1] == sorted(theirs)[1:]").replace("d4", "d12")),
        ("add_rounds", (TOTALS % "x + y").replace("repeat: 4", "repeat: 100")),
        ("explode", (EXPLODING % "hits").replace("dice: 2", "dice: 30")),
        ("isolate", DUEL.replace("x: 4, y: 3", "x: 20, y: 20").replace("d3", "d6")),
    ],
    ids=lambda each: each.split()[0],
)
def test_each_pass_at_least_halves_the_work_of_a_larger_case(name, steps, write_game, monkeypatch):
    def work():
        run = Run(10**8)
        return case_of(write_game, steps).odds("x", run=run), 10**8 - run.left

    found, units = work()
    monkeypatch.setattr(passes, "PASSES", [each for each in passes.PASSES if each.__name__ != name])
    without, more = work()
    assert (dict(found), found.unresolved) == (dict(without), without.unresolved)
    assert more > 2 * units
