"""Holds a game's odds to the naive enumerator's."""

from dataclasses import dataclass
from functools import cached_property

import pytest

import engine
from engine.language.literals.literal_reader import as_node
from engine.language.plan import plan
from engine.language.plan.walk import every_step
from engine.runtime.odds import odds
from tests.engine.language.plan.invariants import checking_each_pass
from tests.engine.runtime.odds.generator import GAME, Generator
from tests.engine.runtime.odds.naive import TooMany, enumerate_runs


@dataclass
class Case:
    """One procedure on one set of inputs."""

    game: engine.Game
    procedure: str = "main"
    given: dict | None = None
    every_choice: bool = False
    patience: int = 200_000

    def __post_init__(self):
        self.compiler = self.game._compiler
        self.compiled = self.compiler.compiled(self.procedure)
        self.program = self.compiled.program
        self.inputs = self.compiler.given(self.program, as_node(self.given or {}))

    @cached_property
    def runs(self):
        return enumerate_runs(
            self.program, self.inputs, every_choice=self.every_choice, patience=self.patience
        )

    def question(self, of):
        return self.compiler.question(self.compiled, of)

    def steps(self, of):
        """Every step of the plan, however deep."""
        return list(every_step(plan(self.program, self.question(of))))

    def odds(self, of, **options):
        return odds(self.program, self.inputs, self.question(of), every_choice=self.every_choice, **options)

    @checking_each_pass()
    def judge(self, of):
        """Asserts that the odds are the enumerator's, or the refusal one that it meets. Gives either."""
        chances, open_at, problems = self.runs.answers(self.question(of))
        if problems:
            with pytest.raises(engine.RuleproofError) as refused:
                self.odds(of)
            assert refused.value.problems[0] in problems
            return refused.value.problems[0]
        found = self.odds(of)
        assert (dict(found), found.open_at, found.unresolved) == (chances, open_at, self.runs.unresolved)
        assert list(found) == sorted(found)
        assert sum(found.values()) + found.open + found.unresolved == 1
        return found


def random_case(write_game, seed, kind=Generator):
    """A random game and inputs, or None if there are too many runs to enumerate."""
    generator = kind(seed)
    game = engine.load(write_game(generator.topic(), getattr(kind, "game", GAME))).game("game")
    case = Case(game, "main", generator.given(), every_choice=generator.chance(0.5), patience=4_000)
    try:
        return case.runs and case
    except TooMany:
        return None
