"""The examples that `coverage` runs grow in line with the number of rules that change one value."""

import engine
from engine.verify import coverage
from engine.verify.coverage import mutants

HEAD = """
title: Topic
procedures:
  - {id: p, title: P, inputs: {kind: {type: int}}, steps: [{set: {x: speed}}], outputs: [x]}
rules:
  - {id: pace, title: Pace, text: Words., defines: {speed: 0}}
"""
RULE = "  - {id: rN, title: RN, text: Words., changes: [{value: speed, when: kind == N, to: N}]}\n"
EXAMPLE = "  - {id: eN, run: p, given: {kind: N}, expect: {x: N}}\n"


def test_each_alteration_needs_few_examples_however_many_reach_the_value(write_game, monkeypatch):
    rules = "".join(RULE.replace("N", str(n)) for n in range(1, 21))
    examples = "".join(EXAMPLE.replace("N", str(n)) for n in range(21))
    book = engine.load(write_game(f"{HEAD}{rules}examples:\n{examples}"))
    proved, prove = [], mutants.prove
    monkeypatch.setattr(mutants, "prove", lambda each, **how: proved.append(each) or prove(each, **how))
    monkeypatch.setattr(mutants.time, "process_time", lambda: 0)
    found = coverage.cover(list(book.provers.values()), lambda *_: None)
    assert found.caught == found.mutants > 100
    assert found.mutants < len(proved) < 2 * found.mutants
