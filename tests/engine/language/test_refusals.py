"""Logic that must not load, and the reason that the editor is given."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine

GAME = """
format: 1
title: Game
dice: {sign: [skull, blank]}
records: {weapon: {power: {type: int}}}
"""
INPUTS = {
    "n": {"type": "int", "default": 2},
    "flag": {"type": "bool", "default": False},
    "range": {"type": "choice", "of": ["near", "far"], "default": "near"},
}


def topic(steps, rules=(), outputs=("n",), others=()):
    main = {"id": "main", "title": "Main", "inputs": INPUTS, "steps": steps, "outputs": list(outputs)}
    rules = [{"title": "T", "text": "T", **rule} for rule in rules]
    return json.dumps(
        {"title": "T", "rules": rules, "procedures": [main, *others]}, indent=1, ensure_ascii=False
    )


@pytest.fixture
def problem(write_game):
    """The first problem that loading or then running gives."""

    def first(*args, **more):
        with pytest.raises(engine.RuleproofError) as raised:
            engine.load(write_game(topic(*args, **more), GAME)).game("game").run("main", seed=1)
        found = raised.value.problems[0]
        assert found.place.file.endswith("topic.yaml")
        assert found.place.line > 1
        return found

    return first


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("__import__('os')", "unknown-name"),
        ("n.__class__", "type"),
        ("(lambda: 1)()", "syntax"),
        ("n ** 2", "syntax"),
        ("f'{n}'", "syntax"),
        ("None", "syntax"),
        ("n # and a comment", "bad-character"),
        ("n + range", "type"),
        ("n and flag", "type"),
        ("range == 1", "type"),
        ("range < 'far'", "type"),
        ("range in ['near', 'fra']", "not-an-option"),
        ("[1, 'a']", "type"),
        ("range(3)", "type"),
        ("len()", "type"),
        ("weapon()", "type"),
        ("weapon(power=1).powr", "unknown-field"),
        ("before.n", "type"),
        ("gap(n, n)", "type"),
        ("1 / (n - 2)", "division-by-zero"),
        ("[1][n]", "no-such-item"),
        ("max([x for x in [1] if x > n])", "empty-list"),
        ("1e400", "limit"),
        ("-" * 200 + "1", "limit"),
        ("(" * 300 + "1" + ")" * 300, "limit"),
        ("+".join("1" * 3000), "limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_expression_is_refused(problem, expression, code):
    assert problem([{"set": {"x": expression}}]).code == code


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ({"set": {"x": "no"}}, "write `false`"),
        ({"set": {"x": "flag == Yes"}}, "write `true`"),
        ({"set": {"x": "range == very far"}}, "Text needs quotes"),
        ({"set": {"x": "n == n and"}}, "Write it like"),
        ({"roll": "d10", "explode": 10, "into": "x"}, "`die == 10`"),
        ({"roll": "d6", "reroll": 1, "into": "x"}, "`die == 1`"),
    ],
)
def test_a_players_phrasing_is_answered_with_what_to_write(problem, step, advice):
    assert advice in problem([step]).message


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ([{"when": "flag", "set": {"x": 1}}, {"set": {"n": "x"}}], "unset"),
        ([{"repeat": "n", "steps": [{"set": {"x": 1}}]}, {"set": {"n": "x"}}], "unset"),
        ([{"set": {"n": "x"}}, {"set": {"x": 1}}], "unset"),
        ([{"set": {"x": 1}}, {"set": {"x": "'a'"}}], "type"),
        ([{"set": {"x": "[]"}}, {"repeat": 2, "steps": [{"set": {"x": "[x]"}}]}], "type"),
        ([{"set": {"range": "'close'"}}], "not-an-option"),
        ([{"stop": "loop"}], "no-loop"),
        ([{"stop": "procedure"}, {"set": {"n": 1}}], "unreachable"),
        ([{"call": "main"}], "cycle"),
        ([{"call": "mian"}], "unknown-procedure"),
        ([{"roll": "2d6", "into": "x"}], "unknown-die"),
        ([{"roll": "sign", "into": "x"}], "type"),
        ([{"roll": "sign", "tally": {"x": "die == 'skul'"}}], "not-an-option"),
        ([{"roll": "d6", "into": "x", "tally": {"x": "1"}}], "name-clash"),
        ([{"roll": "d6", "count": "n / 4", "into": "x"}], "not-whole"),
        ([{"roll": "d6", "count": "-n", "into": "x"}], "negative-count"),
        ([{"while": "n > 0", "limit": 3, "steps": [{"set": {"n": "n + 1"}}]}], "unresolved"),
        ([{"choose": "c", "options": [{"id": "a", "when": "flag"}]}], "no-legal-choice"),
        ([{"roll": "d6", "count": 1_000_000, "into": "x"}], "limit"),
        ([{"roll": "d99999999", "into": "x"}], "limit"),
        ([{"repeat": 999, "steps": [{"set": {"n": "n * n"}}]}], "limit"),
        ([{"set": {"x": "[1]"}}, {"repeat": 99, "steps": [{"set": {"x": "x + x"}}]}], "limit"),
        ([{"repeat": 9999, "steps": [{"repeat": 9999, "steps": [{"set": {"n": 1}}]}]}], "limit"),
    ],
)
def test_bad_steps_are_refused(problem, steps, code):
    assert problem(steps).code == code


def trigger(id_, *steps, **more):
    return {"id": id_, "triggers": [{"at": "w", "steps": list(steps), **more}]}


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        (
            [{"id": "a", "defines": {"v": "u"}}, {"id": "b", "defines": {"u": "v"}}],
            "cycle",
            ["`a`", "`b`", "`main`"],
        ),
        ([{"id": "a", "defines": {"v": "late"}}], "unset", ["`late`", "`a`", "`main`"]),
        ([{"id": "a", "defines": {"v": 1}}, {"id": "b", "defines": {"v": 2}}], "name-clash", ["`a`"]),
        (
            [{"id": "a", "defines": {"v": 1}, "changes": [{"value": "v", "allow": "flag"}]}],
            "type",
            ["`allow`"],
        ),
        ([{"id": "a", "defines": {"v(x)": "x"}}], "type", ["v(x)"]),
        (
            [
                {"id": "a", "defines": {"v": 1}, "cancels": [{"rule": "b"}]},
                {"id": "b", "cancels": [{"rule": "a"}]},
            ],
            "cycle",
            ["`a`", "`b`"],
        ),
        (
            [
                {"id": "a", "defines": {"v": "1 / 2"}, "changes": [{"value": "v", "round": "up"}]},
                {"id": "b", "changes": [{"value": "v", "round": "down"}]},
            ],
            "conflict",
            ["`a`", "`b`"],
        ),
    ],
)
def test_bad_values_are_refused(problem, rules, code, words):
    found = problem([{"set": {"x": "v"}}, {"set": {"late": 1}}], rules)
    assert found.code == code
    assert all(word in found.message for word in words), found.message


def test_triggers_whose_order_matters_must_be_given_one(problem, write_game):
    rules = [trigger("a", {"set": {"n": "n * 2"}}), trigger("b", {"set": {"n": "n + 1"}})]
    assert problem([{"window": "w"}], rules).code == "trigger-order"
    game = engine.load(write_game(topic([{"window": "w", "order": "any"}], rules[::-1]))).game("game")
    assert game.run("main").outputs["n"] == 5


def test_adding_is_not_enough_if_a_condition_reads_the_total(problem):
    rules = [trigger("a", {"set": {"n": "n + 1"}}, when="n < 3"), trigger("b", {"set": {"n": "n + 1"}})]
    assert problem([{"window": "w"}], rules).code == "trigger-order"


def test_triggers_cannot_each_come_after_the_other(problem):
    rules = [trigger("a", {"set": {"n": 1}}, after=["b"]), trigger("b", {"set": {"n": 2}}, after=["a"])]
    assert problem([{"window": "w"}], rules).code == "cycle"


def test_a_call_keeps_to_the_range_of_an_input(problem):
    inputs = {"size": {"type": "int", "max": 3}}
    small = {"id": "small", "title": "S", "inputs": inputs, "steps": [{"set": {"x": 1}}], "outputs": ["x"]}
    assert problem([{"call": "small", "with": {"size": "n * 2"}}], others=[small]).code == "out-of-range"
    assert problem([{"call": "small"}], others=[small]).code == "missing-input"


def test_calls_that_double_at_each_level_are_refused(problem):
    levels = [
        {
            "id": f"p{n}",
            "title": "P",
            "steps": [{"call": f"p{n + 1}"}] * 2 if n < 25 else [{"set": {"x": 1}}],
            "outputs": [],
        }
        for n in range(26)
    ]
    assert problem([{"call": "p0"}], others=levels).code == "limit"


def test_logic_that_nothing_reads_draws_a_warning(write_game):
    report = engine.check(write_game(topic([{"set": {"n": 1}}], [{"id": "a", "defines": {"v": "nonsense"}}])))
    assert [(each.code, each.severity) for each in report.problems] == [("unused-logic", "warning")]


PIECES = """
    n flag range x true 'near' 'far' 0 1 2.5 -3 [] [1,2] (1,'a') weapon(1) .power [0] [1:] ( ) [ ] , : = *x
    + - * / // % == < in not and or if else for min( max( sum( any( len( zip( sorted( floor( model( gap(
"""
WORDS = [*PIECES.split(), "default=", "for x in", "\\", "'", "é", "\0", "1e9", "await", "yield", ":="]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=7).map(" ".join))
def test_a_damaged_expression_gives_odds_or_a_problem(any_game, expression):
    try:
        assert sum(any_game.odds("main", of=expression).values()) == 1
    except engine.RuleproofError as error:
        assert error.problems


@pytest.fixture(scope="module")
def any_game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("content") / "game"
    folder.mkdir()
    (folder / "game.yaml").write_text(GAME)
    (folder / "topic.yaml").write_text(topic([{"roll": "d3", "count": 2, "list": "x"}]))
    return engine.load(folder.parent).game("game")


def test_a_circle_of_beats_lets_no_bystander_win(problem):
    rules = [
        {"id": "a", "defines": {"v": 1}, "changes": [{"value": "v", "to": 9}]},
        {"id": "b", "changes": [{"value": "v", "to": 2, "beats": ["c"]}]},
        {"id": "c", "changes": [{"value": "v", "to": 3, "beats": ["b"]}]},
    ]
    found = problem([{"set": {"x": "v"}}], rules)
    assert (found.code, "circle" in found.message) == ("conflict", True)


def test_a_trigger_that_stops_the_procedure_must_be_ordered(problem):
    rules = [trigger("a", {"set": {"n": 5}}), trigger("b", {"stop": "procedure"})]
    assert problem([{"window": "w"}], rules).code == "trigger-order"


def test_a_beats_or_after_that_settles_nothing_draws_a_warning(write_game):
    rules = [
        {"id": "a", "defines": {"v": 1}, "changes": [{"value": "v", "add": 1}]},
        {
            **trigger("b", {"set": {"n": "v"}}, after=["a"]),
            "changes": [{"value": "v", "to": 2, "beats": ["a"]}],
        },
    ]
    report = engine.check(write_game(topic([{"window": "w"}], rules)))
    assert {each.code for each in report.problems} == {"idle-beats", "unused-logic"}
    assert report.ok
