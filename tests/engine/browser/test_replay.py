"""Steps, values and scripts: the same trace as Python's, and the means to step through a run."""

from itertools import product

import pytest

GAME = "format: 1\ntitle: Game\ndice: {fate: [miss, miss, hit, crit]}\n"

TOPIC = """
title: Topic
rules:
  - {id: base, title: T, text: T, defines: {power: 7, may_act: "'asleep' not in states"}}
  - {id: weak, title: T, text: T, changes: [{value: power, when: "'weak' in states", to: 3}]}
  - {id: dull, title: T, text: T, changes: [{value: power, when: "'dull' in states", to: 4}]}
  - id: wild
    title: T
    text: T
    changes:
      - {value: power, when: "'wild' in states", to: 9, beats: [weak]}
      - {value: may_act, allow: "'wild' in states", beats: [held]}
    triggers: [{at: upkeep, when: "'wild' in states", steps: [{stop: procedure}]}]
  - id: held
    title: T
    text: T
    changes:
      - {value: power, when: "'held' in states", multiply: 0.5}
      - {value: power, when: "'held' in states", round: down}
      - {value: power, at_least: 2}
      - {value: may_act, forbid: "'held' in states"}
    triggers:
      - {at: upkeep, when: "'held' in states", after: [wild], steps: [{event: struggled, about: [power]}]}
  - id: free
    title: T
    text: T
    cancels: [{rule: held, when: "'free' in states"}]
    changes: [{value: power, when: "'free' in states", add: 1}, {value: power, at_most: 8}]
  - {id: hex, title: T, text: T, cancels: [{rule: free, when: "'hex' in states"}]}
  - {id: reach, title: T, text: T}
procedures:
  - id: turn
    title: Turn
    inputs:
      states: {type: set, of: [weak, dull, wild, held, free, hex, asleep], default: []}
    steps:
      - set: {dealt: 0}
      - window: upkeep
      - while: dealt < 20
        limit: 3
        steps:
          - choose: action
            label: What now, with {dealt} dealt?
            options:
              - id: strike
                rule: reach
                for: {far: "[1, 2]", bonus: "range(far)"}
                when: may_act and far < 2
                steps:
                  - {roll: d6, into: luck}
                  - set: {dealt: dealt + power + luck + bonus}
              - {id: end, steps: [{stop: loop}]}
    outputs: [dealt, power]
    verdict:
      - {when: dealt == 0, say: nothing happens}
      - say: "{dealt / 8} and {dealt / 3} from {states}"
  - id: pool
    title: Pool
    inputs:
      size: {type: number, default: 4}
      kept: {type: int, default: 3}
    steps:
      - roll: d6
        count: size
        reroll: die == 1
        reroll_limit: 1
        keep: {lowest: kept}
        into: total
        tally: {halves: die / 2}
        list: faces
    outputs: [total, halves, faces]
  - id: fates
    title: Fates
    steps:
      - {call: pool, with: {size: 1}, take: {rounds: total}}
      - set: {crits: 0}
      - repeat: rounds
        steps:
          - {roll: fate, count: 2, list: faces}
          - for: face
            in: faces
            steps:
              - {when: face == 'crit', steps: [{set: {crits: crits + 1}}], otherwise: [{stop: loop}]}
      - {when: crits > 2, open: reach}
    outputs: [crits]
  - id: fenced
    title: Fenced
    inputs: {n: {type: int, min: 1, max: 3}, band: {type: choice, of: [near, far]}}
    steps: [{set: {done: true}}]
    outputs: [done]
  - id: pass-on
    title: Pass on
    inputs: {n: {type: number, default: 1}, band: {type: text, default: near}}
    steps: [{call: fenced, take: {done: done}}]
    outputs: [done]
  - id: chatter
    title: Chatter
    steps: [{set: {xs: range(5000)}}, {event: said, say: "{xs}"}]
    outputs: [xs]
  - id: copies
    title: Copies
    steps: [{set: {xs: range(9999)}}, {repeat: 3000, steps: [{set: {ys: xs}}]}]
    outputs: [xs]
  - id: stuck
    title: Stuck
    inputs: {free: {type: bool, default: false}}
    steps: [{choose: way, options: [{id: out, when: free}]}]
    outputs: [free]
  - id: long
    title: Long
    inputs: {rounds: {type: int}}
    steps:
      - set: {n: 0}
      - {repeat: rounds, steps: [{repeat: rounds, steps: [{set: {n: n + 1}}]}]}
    outputs: [n]
"""


@pytest.fixture
def game(load_game):
    return load_game(TOPIC, GAME)


def test_every_mix_of_changes_cancels_and_triggers_is_traced_alike(game, on_both):
    states = ["weak", "dull", "wild", "held", "free", "hex", "asleep"]
    outcomes = set()
    for mix in product([False, True], repeat=len(states)):
        given = {"states": [state for state, on in zip(states, mix, strict=True) if on]}
        replay = on_both(game, "turn", given, choices=[] if "wild" in given["states"] else ["end"])
        readings = [reading for step in replay.get("trace", []) for reading in step["readings"]]
        outcomes |= {change["outcome"] for reading in readings for change in reading["changes"]}
        outcomes |= {replay["refusal"]["code"]} if "refusal" in replay else set()
    assert outcomes == {"applied", "no-effect", "not-met", "cancelled", "beaten", "conflict"}


def test_a_pool_is_rolled_then_rolled_again_then_kept(game, on_both):
    replay = on_both(game, "pool", dice=[1, 5, 1, "2", 6])
    assert replay["outputs"] == {"total": 8, "halves": 4, "faces": [5, 2, 1]}
    assert replay["trace"][0]["dice"][0] == {"face": 6, "first": 1, "kept": False, "parts": None}


def test_calls_loops_word_faces_and_open_ends(game, on_both):
    assert on_both(game, "fates", dice=[2, "crit", "crit", "miss", "hit"])["outputs"] == {"crits": 2}
    assert on_both(game, "fates", dice=[2, *["crit"] * 4])["open"] == "reach"


def test_choices_are_scripted_in_any_case_or_else_the_first_legal_one(game, on_both):
    scripted = on_both(game, "turn", dice=[3], choices=["Strike  1 0", "end"])
    assert (scripted["choices"], scripted["verdict"]) == (["strike 1 0", "end"], "1.25 and 10/3 from none")
    assert on_both(game, "turn", dice=[6, 6])["outputs"]["dealt"] == 26


@pytest.mark.parametrize(
    ("procedure", "given", "dice", "choices", "code"),
    [
        ("pool", {}, [2, 2], None, "too-few-dice"),
        ("pool", {}, [2, 2, 2, 2, 3, 4], None, "too-many-dice"),
        ("pool", {}, [2, 7], None, "no-such-face"),
        ("pool", {"size": 0.5}, [], None, "not-whole"),
        ("pool", {"size": -1}, [], None, "negative-count"),
        ("pool", {"kept": -1}, [], None, "negative-count"),
        ("pool", {"size": "1e30"}, [], None, "limit"),
        ("turn", {}, [], [], "too-few-choices"),
        ("turn", {}, [], ["end", "end"], "too-many-choices"),
        ("turn", {}, [], ["strik 1 0"], "no-such-choice"),
        ("turn", {}, [], ["strike 2 1"], "choice-refused"),
        ("turn", {"states": ["held", "asleep"]}, [], ["strike 1 0"], "choice-refused"),
        ("turn", {"states": ["weak"]}, [1, 1, 1], None, "unresolved"),
        ("pass-on", {"n": 0.5}, [], None, "out-of-range"),
        ("pass-on", {"n": 4}, [], None, "out-of-range"),
        ("pass-on", {"n": 1.5}, [], None, "not-whole"),
        ("pass-on", {"band": "middling"}, [], None, "not-an-option"),
        ("chatter", {}, [], None, "limit"),
        ("stuck", {}, [], None, "no-legal-choice"),
        ("long", {"rounds": 10_001}, [], None, "limit"),
        ("long", {"rounds": 200}, [], None, "limit"),
    ],
)
def test_a_run_is_refused_in_the_same_words(game, on_both, procedure, given, dice, choices, code):
    assert on_both(game, procedure, given, dice, choices)["refusal"]["code"] == code


def test_what_is_written_into_the_trace_is_paid_for(game, page_runtime):
    refusal = page_runtime.replay(game.javascript("copies"))["refusal"]
    assert "units of work" in refusal["message"]


def test_asking_stops_at_each_decision_and_says_why_a_choice_is_refused(game, page_runtime):
    source = game.javascript("turn")
    waiting = page_runtime.replay(source, {"states": ["held"]}, ask=True)
    assert (waiting["outputs"], waiting["waiting"]["label"]) == ({}, "What now, with 0 dealt?")
    offers = {offer["name"]: offer["by"] for offer in waiting["waiting"]["offers"]}
    assert offers == {"strike 1 0": ["held"], "strike 2 0": ["held"], "strike 2 1": ["held"], "end": []}
    assert (waiting["trace"][-1]["kind"], waiting["trace"][-1]["name"]) == ("choose", None)
    done = page_runtime.replay(source, {"states": ["held"]}, ask=True, choices=["end"])
    assert done["verdict"] == "nothing happens"
    assert "waiting" not in done


def test_asking_says_which_dice_come_next(game, page_runtime):
    def wanted(procedure, *dice):
        replay = page_runtime.replay(game.javascript(procedure), dice=dice, ask=True)
        assert replay["dice"] == list(dice)
        return [replay["waiting"][key] for key in ("kind", "die", "count", "faces")]

    d6 = [1, 2, 3, 4, 5, 6]
    assert wanted("pool", 1) == ["dice", "d6", 3, d6]
    assert wanted("pool", 1, 1, 3, 4) == ["dice", "d6", 1, d6]
    assert wanted("fates", 2) == ["dice", "fate", 2, ["miss", "hit", "crit"]]


def test_random_dice_follow_the_readers_own_and_can_be_replayed(game, page_runtime, on_both):
    source = game.javascript("pool")
    script = "(runtime, program) => runtime.replay(program, {}, { dice: [2], random: () => 0.999 }).dice"
    assert page_runtime.call(source, script) == [2, 6, 6, 6]
    rolled = page_runtime.replay(source, {"size": 300})
    assert set(rolled["dice"]) == {1, 2, 3, 4, 5, 6}
    assert on_both(game, "pool", {"size": 300}, rolled["dice"]) == rolled
