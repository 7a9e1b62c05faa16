"""Procedures whose odds take more work than is allowed, each in its own way. The answer is `x`."""

_SET = "- set: {x: 0, y: 0}\n"

EXCESSES = {
    "a huge sum": "- {roll: d1000, count: 10000, into: x}",
    "huge weights": "- {roll: d6, count: 10000, into: x}",
    "a long list": "- {roll: d20, count: 30, list: x}",
    "a list of many coins": "- {roll: d2, count: 10000, list: x}",
    "many kept": "- {roll: d1000, count: 400, keep: {highest: 200}, into: x}",
    "few kept of very many": "- {roll: d1000, count: 10000, keep: {highest: 3}, into: x}",
    "many tallies": "- {roll: d20, count: 200, tally: {a: die, b: die * die, c: die % 7}}\n"
    "- set: {x: '[a, b, c]'}",
    "scattered sums": "- {roll: d100, count: 40, tally: {x: die * die * die * die * die}}",
    "fractions": "- {roll: d30, count: 12, tally: {x: 1 / die}}",
    "limited re-rolls": "- {roll: d6, count: 9000, reroll: die < 3, reroll_limit: 4000, into: x}",
    "many pools": _SET + "- {roll: d1000, into: n}\n- {roll: d20, count: n, into: x}",
    "a cross product": "- {roll: d1000, into: a}\n- {roll: d1000, into: b}\n- {roll: d1000, into: c}\n"
    "- set: {x: '[a, b, c]'}",
    "states that never merge": _SET + "- {repeat: 60, steps: [{roll: d6, into: a}, {set: {x: x * 7 + a}}]}",
    "fractions that never merge": _SET
    + "- {repeat: 60, steps: [{roll: d6, into: a}, {set: {x: x / 7 + a}}]}",
    "lists that never merge": "- set: {x: range(2000)}\n"
    "- {repeat: 60, steps: [{roll: d6, into: a}, {set: {x: 'x + [a]'}}]}",
    "long lists carried along": _SET + "- {roll: d100, into: n}\n- set: {z: range(9000 + n)}\n"
    "- {repeat: 10000, steps: [{roll: d2, into: a}, {set: {y: (y + a) % 2}}]}\n- set: {x: 'z[y] + z[-1]'}",
    "weights that grow": _SET
    + "- {repeat: 10000, steps: [{roll: d997, into: a}, {set: {x: (x + a * a) % 11}}]}",
    "nested loops": _SET + "- {repeat: 9999, steps: [{repeat: 9999, steps: [{set: {x: (x + 1) % 7}}]}]}",
    "nested rolling loops": _SET + "- repeat: 9999\n  steps:\n"
    "  - {while: y < 3, steps: [{roll: d6, into: y}, {set: {x: (x + y) % 3}}]}\n  - set: {y: 0}",
    "a walk that need not end": _SET + "- while: x * x + y * y < 10000\n  limit: 10000\n  steps:\n"
    "  - {roll: d3, into: a}\n  - {roll: d3, into: b}\n  - set: {x: x + a - 2, y: y + b - 2}",
    "a costly formula": "- {roll: d1000, into: n}\n"
    "- set: {x: 'sum(a * b % n for a in range(300) for b in range(300))'}",
    "a costly tally": "- {roll: d1000, tally: {x: 'sum(sum(range(a)) % die for a in range(999))'}}",
    "many choices": _SET + "- repeat: 9999\n  steps:\n  - choose: pick\n    options:\n"
    "    - {id: one, for: {a: range(300), b: range(300)}, when: a + b > x, steps: [{set: {x: x + 1}}]}\n"
    "    - {id: none}",
    "nested for": _SET
    + "- {for: a, in: range(9999), steps: [{for: b, in: range(9999), steps: [{set: {x: b}}]}]}",
}
