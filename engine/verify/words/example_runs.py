"""Measures what a binding names, in the runs of one example."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import Any

from engine.content.models.entries import Example
from engine.content.models.markup import place_in
from engine.content.parsing.nodes import Scalar
from engine.language.compiler import Compiler
from engine.language.expressions.conversions import number, truth
from engine.language.index import Same
from engine.language.literals.scalars import number_in
from engine.problems import RuleproofError, refusal
from engine.runtime.run_state import Run
from engine.verify.examples.cases import Case, cases_of
from engine.verify.examples.judge_assertions import AssertionJudge
from engine.verify.examples.run_cache import run_cache
from engine.verify.examples.stated_figures import NEGLIGIBLE
from engine.verify.examples.vacuity import is_constant, is_vacuous
from engine.verify.words.quantities import Quantity

_FUNCTION = re.compile(r"\s*(odds|mean|dice)\((.*)\)\s*", re.DOTALL)


def situation(**fields: Any) -> Example:
    """An example that asserts only what is among these fields."""
    return Example.model_construct(**{"id": Scalar(""), **fields})


class ExampleRuns:
    """Its results are shared by the editions in which nothing under them differs."""

    def __init__(self, compiler: Compiler, example: Example) -> None:
        self.compiler, self.example = compiler, example

    @property
    def judges(self) -> list[tuple[Case, AssertionJudge]]:
        def made() -> list[tuple[Case, AssertionJudge]]:
            program, run = self.compiler.compiled(self.example.run).program, Run()
            cases, runs = cases_of(self.compiler, program, self.example), run_cache(self.compiler)
            return [(case, AssertionJudge(program, self.example, case.given, run, runs)) for case in cases]

        return self.compiler.index.remember(("judges", Same(self.example)), made)

    @cached_property
    def can_run(self) -> bool:
        try:
            return bool(self.judges)
        except RuleproofError:
            return False

    def measure(self, source: Scalar) -> list[Quantity]:
        """Each different result, over every case and every roll that is not scripted."""
        key = ("measure", Same(self.example), str(source))
        return self.compiler.index.remember(key, lambda: list(dict.fromkeys(self._quantities(source))))

    def _quantities(self, source: Scalar) -> Iterator[Quantity]:
        function = None
        if called := _FUNCTION.fullmatch(source):
            function, source = called[1], Scalar.at(called[2], place_in(source, called.start(2)))
        if function == "dice":
            yield self._scripted_die(source)
            return
        then = {"odds": truth, "mean": number, None: None}[function]
        compiled = self.compiler.compiled(self.example.run)
        formula = self.compiler.question(compiled, source, then)
        if is_constant(formula.term):
            message = f"`{source}` is a constant, so it checks nothing. Name a value, or write `unchecked`."
            raise refusal("bad-binding", message, source.place)
        is_given = is_vacuous(compiled.program, formula)
        for _, judge in self.judges:
            spread = judge.spread(formula, of_script=not function, every_choice=not function)
            if spread.open or spread.unresolved >= NEGLIGIBLE:
                message = f"`{source}` is open or unresolved in some runs. Bind it in another situation."
                raise refusal("bad-binding", message, source.place)
            if function:
                mean = sum((value * chance for value, chance in spread.items()), Fraction())
                slack = spread.unresolved * max(1, *map(abs, spread))
                yield Quantity(mean, "odds" if function == "odds" else "mean", slack, is_given=is_given)
            else:
                trace = judge.replay.trace if judge.replay else ()
                yield from (Quantity(value, "value", trace=trace, is_given=is_given) for value in spread)

    def _scripted_die(self, position: Scalar) -> Quantity:
        dice, at = self.example.faces, number_in(position.strip())
        if not isinstance(at, int) or not 1 <= at <= len(dice):
            message = f"This example scripts {len(dice)} dice. `dice(1)` is the first of them."
            raise refusal("bad-binding", message, position.place)
        face = number_in(dice[at - 1])
        return Quantity(str(dice[at - 1]) if face is None else face, "value", is_given=True)
