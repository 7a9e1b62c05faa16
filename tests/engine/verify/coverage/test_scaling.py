"""The work of `coverage` grows in line with the number of rules that change one value."""

import pytest

import engine
from engine.language.compiler import Compiler
from engine.language.scope import Scope
from engine.verify import coverage
from engine.verify.coverage import mutants
from engine.verify.situations.fingerprints import Fingerprints

HEAD = """
title: Topic
procedures:
  - {id: p, title: P, inputs: {kind: {type: int}}, steps: [{set: {x: speed}}], outputs: [x]}
rules:
  - {id: pace, title: Pace, text: Words., defines: {speed: 0}}
"""
RULE = "  - {id: rN, title: RN, text: Words., changes: [{value: speed, when: kind == N, to: N}]}\n"
EXAMPLE = "  - {id: eN, run: p, given: {kind: N}, expect: {x: N}}\n"
CHAINED = RULE.replace("== N", ">= N, beats: [rM]")
LINKED = """
  - {id: step, title: Step, text: Words., defines: {stride(k): k + 1}}
  - {id: long, title: Long, text: Words., changes: [{value: speed, when: stride(kind) > 50, add: 1/2}]}
  - {id: halt, title: Halt, text: Words., cancels: [{rule: r3, when: stride(2) == kind + 9}]}
"""


def prover(write_game, count, rule=RULE, more=""):
    rules = "".join(
        (rule if n > 1 else RULE).replace("N", str(n)).replace("M", str(n - 1)) for n in range(1, count + 1)
    )
    examples = "".join(EXAMPLE.replace("N", str(n)) for n in range(count + 1))
    (found,) = engine.load(write_game(f"{HEAD}{rules}{more}examples:\n{examples}")).provers.values()
    return found


@pytest.mark.slow
@pytest.mark.parametrize("rule", [RULE, CHAINED], ids=["exclusive", "chained"])
def test_each_alteration_needs_few_examples_and_types_few_formulas(write_game, monkeypatch, rule):
    game = prover(write_game, 20, rule)
    proved, prove, typed, formula = [], mutants.prove, [], Scope.formula
    monkeypatch.setattr(mutants, "prove", lambda each, **how: proved.append(each) or prove(each, **how))
    monkeypatch.setattr(Scope, "formula", lambda *given: typed.append(given) or formula(*given))
    monkeypatch.setattr(mutants.time, "process_time", lambda: 0)
    found = coverage.cover([game], lambda *_: None)
    assert found.caught > 100
    assert found.mutants < len(proved) < 3 * found.mutants
    assert len(typed) < 14 * found.mutants  # The value has 41 formulas.


def test_an_alteration_compiles_as_if_nothing_were_remembered(write_game):
    tester, digests = mutants.MutationTester(prover(write_game, 9, CHAINED, LINKED)), set()
    for mutant in tester.mutants:
        for compiler in (tester.compilers(mutant) or {}).values():
            ours, fresh = compiler.compiled("p"), Compiler(compiler.edition).compiled("p")
            assert Fingerprints()(ours.program) == Fingerprints()(fresh.program), mutant.words
            assert (ours.notes.rules, ours.types) == (fresh.notes.rules, fresh.types)
            digests.add(Fingerprints()(ours.program))
    assert len(digests) > 70
