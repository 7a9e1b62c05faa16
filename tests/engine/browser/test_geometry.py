"""The browser measures exactly as Python does, and pays the same for it."""

import json
import random
from dataclasses import asdict
from fractions import Fraction
from itertools import permutations

import pytest

from engine.browser.js_codegen import ModuleBuilder
from engine.language.boards.layout_checks import layout_problems
from engine.language.ir.json_values import format_value
from engine.runtime import geometry
from engine.runtime.run_state import EvaluationError, Run
from tests.engine.runtime.geometry.boards import SHAPES, board, box, point, scattered
from tests.engine.runtime.geometry.test_areas import TESTS, some_areas

IN_PAGE = """async (runtime, [pieces, calls]) => {
  const { Board } = await runtime.part("board.js");
  const { Run } = await runtime.part("run-state.js");
  const { formatValue } = await runtime.part("json-values.js");
  const op = await runtime.part("geometry/index.js");
  const byId = (all) => new Map(all.map(Object.fromEntries).map((piece) => [piece.id, piece]));
  const kinds = pieces.map(([kind, all]) => [kind, byId(all)]);
  const board = new Board(Object.fromEntries(kinds), {});
  const results = calls.map(([name, ...args]) => {
    const run = Object.assign(new Run(), { measurements: [] });
    try {
      const result = op[name.replace(/_(.)/, (_, letter) => letter.toUpperCase())](run, board, ...args);
      return [formatValue(result), run.measurements, run.left];
    } catch (fault) {
      return [fault.code, fault.message];
    }
  });
  return { results, faults: op.layoutProblems(board).map(Object.values) };
}"""


def in_python(on, name, *args):
    run = Run()
    run.measurements = []
    try:
        result = getattr(geometry, name)(run, on, *args)
    except EvaluationError as fault:
        return [fault.code, fault.message]
    return [format_value(result), [asdict(each) for each in run.measurements], run.left]


@pytest.fixture
def agree(page_runtime):
    def compare(on, calls=()):
        script = ModuleBuilder()
        pieces = tuple(
            (kind, tuple(tuple(p.items()) for p in all_.values())) for kind, all_ in on.pieces.items()
        )
        data = script.constant((pieces, tuple(calls)))
        source = f"export default (op) => {{ {script.returning(data)} }}"
        expected = {"results": [in_python(on, *call) for call in calls], "faults": list(layout_problems(on))}
        found = page_runtime.call(source, IN_PAGE)
        assert found == json.loads(json.dumps(expected))
        return found

    return compare


def every_call(on, chance):
    things = [(kind, id_) for kind, pieces in on.pieces.items() for id_ in pieces]
    for one, other in permutations([*things, ("point", point(3.3, 4))], 2):
        yield "gap", *one, *other
        if {one[0], other[0]} <= {"model", "unit"}:
            yield "in_sight", *one, *other
    models = on.pieces["model"]
    for mover in models:
        for towards in [(each["x"], each["y"]) for each in models.values()]:
            inches = Fraction(chance.randint(-30, 90), 7)
            for name in ("models_met", "terrain_met", "along", "moved"):
                yield name, mover, towards, inches


@pytest.mark.parametrize("seed", range(20))
def test_on_scattered_boards(agree, seed):
    chance = random.Random(seed)
    on = scattered(chance, models=6, pieces=7, size=1.5)
    on.pieces["unit"].update(squad={"id": "squad", "models": ("m0", "m1", "m2")})
    agree(on, list(every_call(on, chance)))


@pytest.mark.parametrize("seed", range(4))
def test_on_shapes_and_areas(agree, seed):
    chance = random.Random(seed)
    on = scattered(chance, models=6, pieces=5, side=12, shaped=True)
    calls = list(every_call(on, chance))
    for id_, model in on.pieces["model"].items():
        calls += [("aimed", "model", id_, (6, 6)), ("bearing", (6, 6), (model["x"], model["y"]))]
        calls += [("ahead_of", (model["x"], model["y"]), model["facing"], far) for far in (-3, 12, 10**60)]
        auras = [("aura", (source, inches)) for source in ("m0", "m1") for inches in (-1, 0, 4, 7)]
        for kind, area in [*some_areas(chance), *auras, ("terrain", "t0"), ("circle", (0, 0, -1))]:
            calls += [("in_area", "model", id_, kind, area, test) for test in TESTS]
            calls += [("gap", "model", "m0", "model", id_, area)] * (kind == "arc")
    agree(on, calls)
    crowd = {f"m{at}": (at * 3, at % 2, base, chance.randrange(360)) for at, base in enumerate(SHAPES)}
    assert agree(board(crowd))["faults"]


def test_on_every_pair_of_shapes(agree):
    chance = random.Random(0)
    models = {
        f"m{at}": (at % 3 * 7, at // 3 * 7, base, chance.randrange(360)) for at, base in enumerate(SHAPES)
    }
    on = board(models, {"wall": box(3, 1, 4, 8), "hut": box(8, 10, 14, 11)})
    calls = []
    for (one, _), (other, place) in permutations(models.items(), 2):
        calls += [(name, "model", one, "model", other) for name in ("gap", "in_sight")]
        calls.append(("models_met", one, place[:2], 30))
    agree(on, calls)


@pytest.mark.parametrize("seed", range(10))
def test_on_a_grid_where_things_touch_graze_and_tie(agree, seed):
    chance = random.Random(seed)
    cells = chance.sample([(x, y) for x in range(6) for y in range(4)], 14)
    models = {f"m{at}": (x + 0.5, y + 0.5) for at, (x, y) in enumerate(cells[:7])}
    terrain = {f"t{at}": box(x, y, x + 1, y + 1) for at, (x, y) in enumerate(cells[6:])}
    on = board(models, terrain, {"gone": ["m0"], "pair": ["m0", "m1"]}, off=["m0"], clear=["t1"])
    agree(on, list(every_call(on, chance)))


def test_on_what_is_refused(agree):
    on = board({"a": (0, 0), "ghost": (3, 0, 0), "lost": (20_000, 0)}, {"dot": [(1, 1), (1, 1)]})
    calls = [("gap", "model", "a", "model", other) for other in ("ghost", "lost", "nobody")]
    calls += [
        ("gap", "model", "a", "terrain", "dot"),
        ("along", "a", (1, 1), 10**60),
        ("along", "a", (10**60, 1), 1),
    ]
    codes = [result[0] for result in agree(on, calls)["results"]]
    assert codes == ["limit", "limit", "no-such-piece", "broken-polygon", "limit", "limit"]


def test_on_faulty_layouts(agree):
    chance = random.Random(0)
    codes = set()
    for _ in range(30):
        models = {
            f"m{at}": (chance.randint(0, 5), chance.randint(0, 3), chance.choice([25.4, 32]))
            for at in range(4)
        }
        corners = [
            [(chance.randint(0, 3), chance.randint(0, 2)) for _ in range(count)] for count in (2, 3, 3, 4, 5)
        ]
        found = agree(board(models, {f"t{at}": each for at, each in enumerate(corners)}))
        codes |= {fault[2] for fault in found["faults"]}
    assert codes == {"overlapping-bases", "broken-polygon"}
    crowd = board({f"m{at}": (at, 0) for at in range(501)}, {"t": [(at, at % 2) for at in range(501)]})
    assert [fault[2] for fault in agree(crowd)["faults"]] == ["limit", "limit"]
