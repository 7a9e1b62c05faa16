"""Small procedures that each reach one corner of exact odds. Both runtimes are judged on all of them."""

import textwrap

import engine
from tests.engine.runtime.odds.judging import Case

GAME = "format: 1\ntitle: Game\ndice:\n  omen: [sun, blank, blank, crow]\n"
MORE = """\
  - id: save
    title: Save
    inputs: {wounds: {type: int, min: 0, max: 3}}
    steps:
      - {roll: d3, count: wounds, tally: {failed: die < 3}}
    outputs: [failed]
rules:
  - {id: chart, title: Chart, text: Words., tables: {chart: {1: 1, 2: unknown, 3: 0, 4: 2}}}
  - {id: list, title: List, text: Words., tables: {rest: {1: unknown, 2: 1, 3: 0, 4: 1}}}
  - {id: need, title: Need, text: Words., defines: {need(n): 4}}
  - {id: keen, title: Keen, text: Words., changes: [{value: need, when: n > 2, to: 3}]}
  - {id: dull, title: Dull, text: Words., changes: [{value: need, when: n > 3, to: 5}]}
"""


def topic(steps, more=""):
    """A topic whose procedure `main` has these steps, the first of them on line 6, and the output `x`."""
    head = "title: T\nprocedures:\n  - id: main\n    title: Main\n    steps:\n"
    return f"{head}{textwrap.indent(textwrap.dedent(steps).strip(), ' ' * 6)}\n    outputs: [x]\n{more}"


def case_of(write_game, steps, **options):
    folder = write_game(topic(steps, MORE), GAME)
    return Case(engine.load(folder).game("game"), **options)


ANSWERED = {
    "no dice": "- {roll: d6, count: 0, reroll: 'chart[2] > 0', tally: {x: 1 // (die - 1)}}",
    "rounds that count beside a state that comes round": """
        - set: {y: 0, whole: 3, part: 1 / 2}
        - {roll: d2, into: z}
        - repeat: 5 + z
          steps:
            - {roll: d2, into: face}
            - {when: face > y, set: {whole: whole - face, part: y / 4 + part}}
            - set: {y: (y + face) % 3}
        - set: {x: "(whole, part, z)"}""",
    "rounds that count until one is open": """
        - set: {x: 0, y: 0}
        - repeat: 7
          steps:
            - {roll: d2, into: face}
            - set: {y: y + face - 1}
            - {when: y > 3, set: {x: "x + chart[face]"}}""",
    "none kept": "- {roll: d3, count: 2, keep: {lowest: 0}, tally: {x: 1 // (die - 1)}}",
    "more kept than rolled": "- {roll: d3, count: 2, keep: {highest: 5}, list: x}",
    "one die again": "- {roll: d4, count: 3, reroll: die < 3, reroll_limit: 1, into: x}",
    "two dice again, and the lowest kept": """
        - {roll: d3, count: 4, reroll: die != 2, reroll_limit: 2, keep: {lowest: 2}, list: x}""",
    "every face again": "- {roll: d3, count: 3, reroll: die > 0, reroll_limit: 2, into: x}",
    "words, in the order declared": "- {roll: omen, count: 3, keep: {highest: 2}, list: x}",
    "sums far apart": "- {roll: d4, count: 5, tally: {x: 1000 * die * die * die - 7 / die}}",
    "a re-roll that opens": "- {roll: d4, count: 3, reroll: 'chart[die] > 0', into: x}",
    "a limited re-roll that opens": """
        - {roll: d4, count: 3, reroll: 'chart[die] > 0', reroll_limit: 1, into: x}""",
    "a tally that opens only if its die is kept": """
        - {roll: d4, count: 3, keep: {highest: 1}, tally: {x: 'chart[die]'}}""",
    "tallies that open at two rules": """
        - {roll: d4, count: 3, tally: {x: 'rest[die] + chart[die]', y: 'chart[5 - die]'}}""",
    "a chain that opens at two rules": """
        - {roll: d4, count: 3, tally: {hits: 'chart[die] > 0'}}
        - {roll: d4, count: hits, tally: {x: 'rest[die]'}}""",
    "a chain whose single die is no whole count": """
        - {roll: d2, count: 2, tally: {hits: die > 0}}
        - {roll: d3, count: hits / 2, into: x}""",
    "an unknown cell that nobody asks about": """
        - {roll: d4, into: x}
        - set: {y: '1 + chart[x]'}""",
    "an error that an open result hides": """
        - {roll: d4, into: x}
        - set: {y: 'chart[x]'}
        - {roll: d2, count: abs(x - 2) - 1, list: z}
        - set: {y: 1 / (x - 2)}""",
    "an error that no run meets": """
        - {roll: d4, list: z}
        - set: {x: 'sum(6 // (d - 1) for d in z) if z[0] > 1 else need(3)'}""",
    "a loop that reaches its limit": """
        - set: {x: 0}
        - {while: x < 3, limit: 2, steps: [{roll: d3, into: x}]}""",
    "a value from an earlier round, wanted only after a stop": """
        - set: {x: 0}
        - repeat: 3
          steps:
            - {roll: d3, into: y}
            - {when: y == 1, stop: procedure}
            - set: {x: y}
        - set: {x: 9}""",
    "rounds that come round again": """
        - {roll: d3, count: 3, into: n}
        - set: {x: 0, y: n % 2}
        - repeat: n
          steps:
            - {roll: d2, into: a}
            - {when: x > 1, steps: [{roll: d3, into: a}]}
            - set: {x: (x + a + y) % 4}""",
    "rounds that come round again, and open": """
        - set: {x: 1}
        - {repeat: 7, steps: [{roll: d2, into: a}, {set: {x: 'rest[min(x + a, 4)] + a - 1 + chart[x]'}}]}""",
    "rounds that never repeat": """
        - set: {x: 0}
        - {repeat: 8, steps: [{roll: d2, into: a}, {set: {x: 2 * x + a}}]}""",
    "a decision for each die": """
        - {roll: d3, count: 2, list: dice}
        - set: {x: 0}
        - for: d
          in: dice
          steps:
            - choose: spend
              options:
                - {id: take, for: {n: range(d)}, when: n > 0, steps: [{set: {x: x + n}}]}
                - {id: leave, steps: [{stop: loop}]}""",
}

REFUSED = {
    "a conflict that nobody asks about": ("conflict", "- {roll: d4, into: x}\n- set: {y: need(x)}"),
    "a conflict in an unwanted tally": ("conflict", "- {roll: d4, into: x, tally: {y: need(die)}}"),
    "a negative count": ("negative-count", "- {roll: d4, into: x}\n- {roll: d2, count: x - 2, into: y}"),
    "a fraction of a die": (
        "not-whole",
        "- {roll: d2, count: 3, tally: {y: die > 1}}\n- {roll: d2, count: y / 2, into: x}",
    ),
    "a fraction of a round": (
        "not-whole",
        "- {roll: d4, into: x}\n- {repeat: x / 2, steps: [{set: {y: 1}}]}",
    ),
    "a negative number kept": ("negative-count", "- {roll: d4, keep: {highest: -1}, into: x}"),
    "a sum of dice past a call's bound": (
        "out-of-range",
        "- {roll: d2, count: 4, tally: {wounds: die > 1}}\n- {call: save, take: {x: failed}}",
    ),
    "no legal choice": (
        "no-legal-choice",
        "- {roll: d4, into: x}\n- {choose: act, options: [{id: go, when: x > 1}]}",
    ),
    "a number that runs away unasked": (
        "limit",
        "- {roll: d2, into: x}\n- set: {y: x}\n- {repeat: 9, steps: [{set: {y: y * y}}]}",
    ),
}

EXPLODING = """
    - set: {x: 0, y: 6}
    - {while: y == 6, steps: [{roll: d6, into: y}, {set: {x: x + y}}]}"""
EXPLODING_POOL = """
    - set: {x: 0, dice: 20}
    - while: dice > 0
      steps:
        - {roll: d6, count: dice, tally: {hits: die >= 5, dice: die == 6}}
        - set: {x: x + hits}"""
WANDERING = """
    - set: {x: 0, y: 0, z: 20}
    - while: z > 18
      steps:
        - {roll: d20, into: z}
        - {roll: d3, into: a}
        - set: {x: x + a, y: y + z % 2}
    - set: {x: x - y}"""
