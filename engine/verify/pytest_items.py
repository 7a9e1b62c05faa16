"""Makes a pytest test of each example in each edition, and one that the rest of the content is sound."""

import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from engine.content.folder import read_folder
from engine.problems import Problem
from engine.verify.conflict_search import find_conflicts
from engine.verify.examples.example_prover import ExampleRef
from engine.verify.game_prover import Prover
from engine.verify.translations import translation_problems
from engine.verify.words.report import game_words
from engine.views import trace_lines

_LOADED = pytest.StashKey[dict[Path, tuple[dict[str, Prover], list[Problem]]]]()


class RulebookWarning(UserWarning):
    """A warning about content. `-W error` makes it fail, as `check --strict` does."""


def _loaded(config: pytest.Config, content: Path) -> tuple[dict[str, Prover], list[Problem]]:
    loaded = config.stash.setdefault(_LOADED, {})
    if content not in loaded:
        here = config.invocation_params.dir
        folders, problems = read_folder(
            content.relative_to(here) if content.is_relative_to(here) else content
        )
        loaded[content] = {each.id: Prover(each) for each in folders}, problems
    return loaded[content]


class RulebookFile(pytest.File):
    def __init__(self, *, game_folder: Path, **more: Any) -> None:
        super().__init__(**more)
        self.game_folder = game_folder

    def collect(self) -> Iterator[pytest.Item]:
        game = self.game_folder.name
        provers, problems = _loaded(self.config, self.game_folder.parent)
        prover = provers.get(game)
        if self.path.parent == self.game_folder and self.path.stem == "game":
            others = [self.game_folder.parent / each for each in provers if each != game]
            ours = [
                each for each in problems if not any(map(self._whole(each.place.file).is_relative_to, others))
            ]
            yield ContentCheck.from_parent(self, name=f"{game}/is-sound", prover=prover, problems=ours)
        for edition in prover.folder.editions if prover else ():
            assert prover is not None
            here = [
                each
                for each in prover.example_refs(edition)
                if self._whole(each.example.place.file) == self.path
            ]
            total, seen = Counter(each.id for each in here), Counter[str]()
            for ref in here:
                seen[ref.id] += 1
                number = f"#{seen[ref.id]}" if total[ref.id] > 1 else ""
                name = f"{game}/{ref.id}{number}{f'[{edition}]' if prover.folder.info.editions else ''}"
                yield ExampleTest.from_parent(self, name=name, prover=prover, edition=edition, ref=ref)

    def _whole(self, file: str) -> Path:
        return self.config.invocation_params.dir / file


class ContentCheck(pytest.Item):
    """Fails on whatever `check` would report in this game, short of a failing example."""

    def __init__(self, *, prover: Prover | None, problems: list[Problem], **more: Any) -> None:
        super().__init__(**more)
        self.prover, self.problems = prover, problems

    def runtest(self) -> None:
        problems = [
            *self.problems,
            *(self.prover.static_problems + find_conflicts(self.prover) if self.prover else ()),
            *(translation_problems(self.prover) if self.prover else ()),
            *(game_words(self.prover).problems() if self.prover else ()),
        ]
        if errors := [str(each) for each in problems if each.severity == "error"]:
            pytest.fail("\n".join(errors), pytrace=False)
        for problem in (each for each in problems if not each.advisory):
            warnings.warn_explicit(problem.message, RulebookWarning, problem.place.file, problem.place.line)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class ExampleTest(pytest.Item):
    def __init__(self, *, prover: Prover, edition: str, ref: ExampleRef, **more: Any) -> None:
        super().__init__(**more)
        self.prover, self.edition, self.ref = prover, edition, ref

    def runtest(self) -> None:
        proof = self.prover.proof(self.edition, self.ref)
        if not proof.passed:
            report = list(map(str, proof.problems or self.prover.static_problems))
            report += (
                ["Trace:", *(f"  {line}" for _, line in trace_lines(proof.trace))] if proof.trace else []
            )
            pytest.fail(
                "\n".join(report) or "Part of this game cannot be read: see its `is-sound` test.", False
            )

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.ref.example.place.line - 1, self.name
