"""Procedures that may roll for ever. Each figure is worked out by hand, or is a published one."""

from fractions import Fraction as F

RUIN = """
    - set: {y: 3}
    - {while: 0 < y < 10, steps: [{roll: d3, into: z}, {set: {y: y + (1 if z == 1 else -1)}}]}
    - set: {x: y == 10}"""
CRAPS = """
    - {roll: d6, count: 2, into: point}
    - set: {x: "point in [7, 11]"}
    - when: "point not in [2, 3, 7, 11, 12]"
      steps:
        - while: true
          steps:
            - {roll: d6, count: 2, into: y}
            - {when: y == 7, stop: loop}
            - {when: y == point, steps: [{set: {x: true}}, {stop: procedure}]}"""
NESTED = """
    - set: {y: 0}
    - while: y < 2
      steps:
        - set: {z: 4}
        - {while: z == 4, steps: [{roll: d4, into: z}]}
        - set: {y: z}
    - set: {x: y == 3}"""
COUNTED = """
    - set: {tries: 0, y: 0}
    - {while: y < 6, steps: [{roll: d6, into: y}, {set: {tries: tries + 1}}]}
    - set: {x: %s}"""
BY_HAND = """
    - set: {total: 0, y: 6}
    - {while: y == 6, steps: [{roll: d6, into: y}, {set: {total: total + y}}]}
    - set: {x: %s}"""
POOL_BY_HAND = """
    - set: {total: 0, dice: 3}
    - while: dice > 0
      steps:
        - {roll: d6, count: dice, tally: {hits: die >= 5, dice: die == 6}}
        - set: {total: total + hits}
    - set: {x: %s}"""
ACE = "- {roll: d6, explode: die == 6, into: total}\n- set: {x: '%s'}"
WILD = "- {roll: d8, explode: die == 8, into: y}\n" + ACE
KEPT = "- {roll: d%d, count: %d, explode: die == %d, keep: {%s}, into: total}\n- set: {x: %s}"

PIG = """
    - set: {banked: 0, held: 0, x: 1}
    - while: banked + held < 100
      steps:
        - choose: what
          minimise: x
          options:
            - id: roll
              steps:
                - {roll: d6, into: face}
                - set: {x: x + (face == 1), held: 0 if face == 1 else held + face}
            - {id: hold, when: held > 0, steps: [{set: {banked: banked + held, held: 0, x: x + 1}}]}"""

CHANCES = {
    "a gambler's ruin": (RUIN, F(2**3 - 1, 2**10 - 1)),
    "craps, which stops in two ways": (CRAPS, F(244, 495)),
    "a loop in a loop": (NESTED, F(1, 2)),
    "a constant beside a loop": (BY_HAND % "true", 1),
    "a constant beside an exploding die": (ACE % "true", 1),
    "a count of tries": (COUNTED % "tries > 30", F(5, 6) ** 30),
    "a die exploded by hand": (BY_HAND % "total >= 15", F(4, 216)),
    # No hit, or one: a 5, or a 6 and then a miss.
    "a pool exploded by hand": (POOL_BY_HAND % "total < 2", F(8, 27) + 3 * F(4, 9) * F(5, 18)),
    "a far threshold": (ACE % "total > 300", F(1, 6**50)),
    "a total that cannot come up": (ACE % "total == 12", 0),
    "a modifier": (ACE % "total - 4 >= 4", F(5, 36)),
    "a total taken away": (ACE % "max(0, 9 - total) == 0", F(4, 36)),
    "two raises": (ACE % "min(2, (total - 4) // 4) == 2", F(1, 36)),
    "the better of two": (WILD % "max(y, total) >= 9", 1 - F(7, 8) * F(32, 36)),
    "the sum of two": (WILD % "y + total > 3", 1 - F(3, 48)),
    "the best two of three": (KEPT % (10, 3, 10, "highest: 2", "total >= 15"), F(2349, 5000)),
    "the worst of three": (KEPT % (4, 3, 4, "lowest: 1", "total > 5"), F(3, 16) ** 3),
    "successes": (
        "- {roll: d4, count: 2, explode: die == 4, tally: {y: die > 6}}\n- set: {x: y == 2}",
        F(1, 64),
    ),
}

MEANS = {
    "tries": (COUNTED % "tries", 6),
    "a die exploded by hand": (BY_HAND % "2 * total - 1", F(37, 5)),
    "a pool exploded by hand": (POOL_BY_HAND % "total", F(6, 5)),
    "two exploding dice": (WILD % "total - y", F(21, 5) - F(36, 7)),
    # Of a mean of 21/5, armour takes 1, 2 or else 3.
    "damage past armour": (ACE % "max(0, total - 3)", F(21, 5) - F(15, 6)),
    "a die for each hit": (
        "- {roll: d2, count: 4, tally: {y: die > 1}}\n- {roll: d4, count: y, explode: die > 2, into: x}",
        10,
    ),
    # A d2 that explodes is 1, 3, 5 and so on, each half as likely as the last. The worse of two has 1/4.
    "the worse of two": (KEPT % (2, 2, 2, "lowest: 1", "total"), F(5, 3)),
    "the better of two": (KEPT % (2, 2, 2, "highest: 1", "total"), F(13, 3)),
}

ROLLS = [
    "{roll: d3, count: 2, explode: die == 3, into: y}",
    "{roll: d3, count: 3, explode: die == 3, keep: {highest: 2}, into: y}",
    "{roll: d3, count: 3, explode: die == 1, keep: {lowest: 2}, into: y}",
    "{roll: d4, count: 2, explode: die % 2 == 0, reroll: die == 1, into: y}",
    "{roll: d3, count: 2, explode: die == 3, reroll: die < 3, reroll_limit: 1, into: y}",
    "{roll: d3, count: 2, explode: die == 3, reroll: die == 1, keep: {highest: 1}, into: y}",
    "{roll: d3, count: 2, explode: die == 3, tally: {y: 2 * die - 1}}",
    "{roll: d3, count: 2, explode: die == 3, list: z}\n- set: {y: 'z[1] + len(z)'}",
    "{roll: d4, count: 2, explode: die == 3, reroll: 'chart[die] > 0', into: y}",
]
