"""What a reader types is read as Python reads it, and each fault is laid at its own field."""

import pytest

import engine
from tests.engine.language.boards.test_bases import FAULTS, SPELLINGS

GAME = """
format: 1
title: Game
records:
  gun: {name: {type: text}, power: {type: int, min: 0, max: 9, default: 4, label: Power}}
  model: {guns: {type: list, items: {type: gun}, default: []}}
  unit: {brave: {type: bool, default: false}}
"""

TOPIC = """
title: Topic
procedures:
  - id: read
    title: Read
    inputs:
      shots: {type: int, min: 1, max: 20, default: 1, label: Shots}
      ratio: {type: number, default: 1/3}
      reach: {type: number, unit: inches, min: 0, default: 1}
      width: {type: number, unit: mm, default: 25}
      cover: {type: bool, default: no}
      band: {type: choice, of: [near, far], default: near, labels: {far: Far off}}
      tags: {type: set, of: [fast, big], default: []}
      guns: {type: list, items: {type: gun}, max: 2, default: [{name: Bow}]}
      spot: {type: point, default: [0, 0]}
    steps: [{set: {done: true}}]
    outputs: [shots, ratio, reach, width, cover, band, tags, guns, spot]
  - id: push
    title: Push
    inputs: {board: {type: board}, mover: {type: model, default: a}}
    steps:
      - {move: mover, towards: "point(x=9, y=9)", distance: 1}
      - set: {"mover.guns[0].power": 1, brave: mover.unit.brave}
    outputs: [brave]
"""

A = {"id": "a", "x": 0, "y": 0, "base": 25}
LONE = {**A, "side": "red"}


@pytest.fixture
def game(load_game):
    return load_game(TOPIC, GAME)


@pytest.fixture
def check(game, page_runtime):
    script = "(runtime, program, given) => runtime.checkGiven(program, given)"
    return lambda procedure, given: page_runtime.call(game.javascript(procedure), script, given)


@pytest.mark.parametrize(
    ("name", "typed", "read"),
    [
        ("ratio", None, "1/3"),
        ("ratio", 2.4, "12/5"),
        ("ratio", 1e-7, "1/10000000"),
        ("ratio", " −12/5 ", "-12/5"),
        ("ratio", ".5", "1/2"),
        ("ratio", "9007199254740993", "9007199254740993"),
        ("shots", "+3.0", 3),
        ("reach", '3"', 3),
        ("reach", "76.2 mm", 3),
        ("width", "2in", "254/5"),
        ("width", "3.2cm", 32),
        ("cover", "Yes", True),
        ("tags", ["big", "fast"], ["fast", "big"]),
        ("guns", [{"name": 12}], [{"name": "12", "power": 4}]),
        ("spot", [1.5, '2"'], {"x": "3/2", "y": 2}),
    ],
)
def test_a_value_is_read_as_typed(game, on_both, page_runtime, name, typed, read):
    given = {} if typed is None else {name: typed}
    outputs = on_both(game, "read", given)["outputs"]
    assert outputs[name] == read
    script = "(runtime, program, given) => runtime.plainGiven(program, given)"
    assert page_runtime.call(game.javascript("read"), script, given) == outputs


def test_a_board_is_read_changed_and_written_out(game, on_both):
    board = {
        "units": [{"id": "pair", "side": "blue", "models": [{**A, "id": "b", "x": "10/3"}]}],
        "models": [{**LONE, "brave": True, "guns": [{"name": "Bow"}]}],
        "terrain": [{"id": "wall", "corners": [[5, 0], {"x": 6, "y": 0}, [6, 9.5]]}],
    }
    replay = on_both(game, "push", {"board": board})
    [moved] = replay["board"]["units"][1]["models"]
    assert (moved["x"], moved["guns"]) == ("707107/1000000", [{"name": "Bow", "power": 1}])
    assert on_both(game, "push", {"board": replay["board"]})["outputs"] == {"brave": True}


@pytest.mark.parametrize(("base", "read"), SPELLINGS)
def test_a_shape_is_read_into_its_one_spelling(game, on_both, base, read):
    replay = on_both(game, "push", {"board": {"models": [{**LONE, "base": base, "guns": [{"name": "Bow"}]}]}})
    assert replay["board"]["units"][0]["models"][0]["base"] == read


def test_a_bad_shape_is_explained_at_its_field(check):
    for base, code, words in FAULTS:
        [fault] = check("push", {"board": {"models": [{**LONE, "base": base}]}})
        assert (fault["path"], fault["code"]) == ("board.models[0].base", code)
        assert words in fault["message"]


def on_board(**pieces):
    return "push", {"board": {"models": [LONE], **pieces}}


@pytest.mark.parametrize(
    ("procedure", "given", "path", "code"),
    [
        ("read", {"shots": 21}, "shots", "out-of-range"),
        ("read", {"shots": 1.5}, "shots", "bad-value"),
        ("read", {"shots": ""}, "shots", "bad-value"),
        ("read", {"shots": True}, "shots", "bad-value"),
        ("read", {"shots": [1]}, "shots", "bad-value"),
        ("read", {"shot": 1}, "shot", "unknown-input"),
        ("read", {"__proto__": {"shots": 1}}, "__proto__", "unknown-input"),
        ("read", {"ratio": "1/0"}, "ratio", "bad-value"),
        ("read", {"ratio": "1.5/2"}, "ratio", "bad-value"),
        ("read", {"ratio": "1,5"}, "ratio", "bad-value"),
        ("read", {"ratio": "3mm"}, "ratio", "bad-value"),
        ("read", {"ratio": "1e999"}, "ratio", "limit"),
        ("read", {"ratio": "9" * 999}, "ratio", "limit"),
        ("read", {"reach": "-1mm"}, "reach", "out-of-range"),
        ("read", {"cover": 2}, "cover", "bad-value"),
        ("read", {"band": "naer"}, "band", "not-an-option"),
        ("read", {"tags": ["big", "big"]}, "tags", "bad-value"),
        ("read", {"guns": [{"name": "A"}] * 3}, "guns", "out-of-range"),
        ("read", {"guns": [{"power": 1}]}, "guns[0].name", "missing-input"),
        ("read", {"guns": [{"name": "A" * 10_001}]}, "guns[0].name", "limit"),
        ("read", {"spot": [1, 2, 3]}, "spot", "bad-value"),
        ("push", {}, "board", "missing-input"),
        ("push", {"board": []}, "board", "bad-value"),
        ("push", {"board": {}}, "mover", "no-such-piece"),
        (*on_board(units={"id": "u"}), "board.units", "bad-value"),
        (*on_board(units=[{"id": "u", "side": "red"}]), "board.units[0]", "missing-input"),
        (*on_board(models=[A]), "board.models[0].side", "missing-input"),
        (*on_board(models=[{**LONE, "id": " "}]), "board.models[0].id", "missing-input"),
        (*on_board(models=[{**LONE, "x": 1e6}]), "board.models[0].x", "out-of-range"),
        (*on_board(models=[LONE, {**LONE, "x": 5}]), "board.models[1].id", "duplicate-piece"),
        (*on_board(models=[LONE, {**LONE, "id": "b"}]), "board.models[1]", "overlapping-bases"),
        (*on_board(terrain=[{"id": "t", "corners": [[0, 0]]}]), "board.terrain[0]", "broken-polygon"),
    ],
)
def test_what_python_refuses_is_laid_at_its_field(game, check, page_runtime, procedure, given, path, code):
    assert [(each["path"], each["code"]) for each in check(procedure, given)] == [(path, code)]
    assert page_runtime.replay(game.javascript(procedure), given)["refusal"]["code"] == code
    with pytest.raises(engine.RuleproofError) as refused:
        game.run(procedure, given)
    assert refused.value.problems[0].code == code


def test_every_fault_is_found_at_once_in_a_players_words(check):
    found = check("read", {"shots": 0, "band": "naer", "guns": [{"name": "Bow", "power": "lots"}]})
    assert [each["message"] for each in found] == [
        "Shots must be from 1 to 20, not 0.",
        "Band has no option `naer`. Did you mean `near`?",
        "Power must be a whole number, not `lots`.",
    ]


@pytest.mark.parametrize(
    "junk", [None, 3, "text", [], [None], [[[]]], {"id": {}}, [{"id": [], "models": [7]}]]
)
def test_no_shape_of_json_makes_the_check_throw(check, junk):
    for given in (junk, {"board": junk}, *({"board": {key: junk}} for key in ("units", "models", "terrain"))):
        assert check("push", given)


def test_a_program_describes_itself(game):
    read, push = game.describe("read"), game.describe("push")
    inputs = {each["name"]: each for each in read["inputs"]}
    kinds = ["int", "number", "number", "number", "bool", "choice", "set", "list", "point"]
    assert [each["type"] for each in read["inputs"]] == [each["type"] for each in read["outputs"]] == kinds
    assert (inputs["band"]["of"], inputs["band"]["labels"]) == (["near", "far"], {"far": "Far off"})
    assert (inputs["guns"]["items"]["record"], inputs["guns"]["max"]) == ("gun", 2)
    assert (read["board"], push["board"], push["dice"], push["decisions"]) == (None, "board", False, False)
    assert [each["name"] for each in push["inputs"][0]["fields"]] == ["model", "unit", "terrain"]
