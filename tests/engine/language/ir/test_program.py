"""Walkers trust what a step or a term declares, so it must leave out nothing that it holds."""

from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args

import engine
from engine.content.models.entries import Procedure
from engine.language.ir import program as p
from engine.language.ir.terms import Formula, Term, parts, subterms
from engine.language.ir.walk import find_all, steps_in

FIXTURES = Path(__file__).parents[3] / "fixtures"


def held(part, kind):
    """By its fields, and not looking inside what it finds or inside another step."""
    for each in part if isinstance(part, tuple) else (getattr(part, field.name) for field in fields(part)):
        if isinstance(each, kind):
            yield each
        elif isinstance(each, tuple) or (is_dataclass(each) and not isinstance(each, Formula | p.Step)):
            yield from held(each, kind)


def test_steps_and_terms_declare_all_that_they_hold():
    rulebooks = [engine.load(FIXTURES / name) for name in ("conformance", "cases")]
    compilers = [rulebook.game(id_)._compiler for rulebook in rulebooks for id_ in rulebook.games]
    programs = [
        compiler.compiled(id_).program
        for compiler in compilers
        for id_, entry in compiler.edition.entries.items()
        if type(entry) is Procedure
    ]
    steps = steps_in(programs)
    assert set(map(type, steps)) == set(get_args(p.Step)), "Use each kind of step in the fixtures."
    for step in steps:
        accesses = step.accesses()
        verdict = held(step.procedure.verdict, Formula) if isinstance(step, p.Call) else ()
        formulas = {each for access in accesses for each in access.formulas if each}
        assert formulas == set(held(step, Formula)) - set(verdict)
        assert {each for access in accesses for block in access.blocks for each in block} == set(
            held(step, p.Step)
        )
    terms = [term for formula in find_all(programs, Formula) for term in subterms(formula.term)]
    assert set(map(type, terms)) == set(get_args(Term))
    for term in terms:
        children = [getattr(term, field.name) for field in fields(term)]
        flat = [each for child in children for each in (child if isinstance(child, tuple) else [child])]
        assert list(parts(term)) == [each for each in flat if isinstance(each, Term)]
