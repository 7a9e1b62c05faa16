import pytest

import engine

NO_INPUTS, NO_STEPS = "{}", "[{set: {x: 0}}]"


def checked(write_game, changes, inputs=NO_INPUTS, steps=NO_STEPS):
    rules = "".join(
        f"  - {{id: {id_}, title: T, text: T, changes: [{{value: pace, {change}}}]}}\n"
        for id_, change in changes.items()
    )
    return engine.check(
        write_game(
            f"title: T\nrules:\n{rules}  - {{id: base, title: T, text: T, defines: {{pace: 0}}}}\n"
            f"procedures: [{{id: go, title: T, inputs: {inputs}, steps: {steps}, outputs: [pace]}}]\n"
        )
    )


@pytest.mark.parametrize(
    ("steps", "shown"),
    [
        ("[{roll: d100, into: x}]", "dice [1]"),
        ("[{roll: d100, into: a}, {roll: d100, into: b}, {set: {x: a * b}}]", "with some of its rolls"),
        ("[{roll: d100, count: 4, into: a}, {set: {x: a - 3}}]", "dice [1, 1, 1, 1]"),
        ("[{roll: d100, into: x}, {set: {x: 1 + 0 // (x - 100) + (x > 1)}}]", "dice [1]"),
    ],
)
def test_a_conflict_is_found_however_rare_its_roll(write_game, steps, shown):
    report = checked(write_game, {"fast": "to: 9", "fumble": "when: x == 1, to: 1"}, steps=steps)
    (problem,) = report.problems
    assert (problem.code, shown in problem.message) == ("conflict", True), problem


def test_a_rare_roll_is_found_together_with_a_rare_input(write_game):
    changes = {"a": "when: n * 3 == 111 and x < 3, to: 9", "b": "when: x == 1 and f, to: 1"}
    inputs = "{n: {type: int, min: 0, max: 999}, f: {type: bool}}"
    (problem,) = checked(write_game, changes, inputs, "[{roll: d100, into: x}]").problems
    assert "given {n: 37, f: true}, dice [1]" in problem.message


@pytest.mark.parametrize(("bounds", "is_sampled"), [("", True), (", min: 0, max: 9", False)])
def test_check_says_where_inputs_were_only_sampled(write_game, bounds, is_sampled):
    changes = {"low": "when: n + x < 5, to: 1", "high": "when: n + x >= 5, to: 2"}
    report = checked(write_game, changes, f"{{n: {{type: int{bounds}}}}}", "[{roll: d6, into: x}]")
    assert report.problems == ()
    said = [(each["value"], each["every_input"], each["every_roll"]) for each in report.as_json()["sampled"]]
    assert said == [("pace", False, True)] * is_sampled


def test_a_long_chain_of_beats_is_settled_without_a_search(write_game):
    changes = {f"r{n}": f"when: n > {n}, to: {n}, beats: [r{n - 1}]" for n in range(1, 60)}
    report = checked(write_game, {"r0": "to: 0", **changes}, "{n: {type: int}}")
    assert (report.problems, report.sampled) == ((), ())


def test_a_circle_through_rules_that_do_not_apply_is_named_and_not_added_to(write_game):
    changes = {
        "a": "to: 1, beats: [b]",
        "b": "when: x == 1, to: 2, beats: [c]",
        "c": "to: 3, beats: [d]",
        "d": "when: x == 1, to: 4, beats: [a]",
    }
    (problem,) = checked(write_game, changes).problems
    assert ("circle" in problem.message, "beats: [" in problem.message) == (True, False)
