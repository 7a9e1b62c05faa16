"""One game in one edition: what programs run, and what the site is written from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, wraps
from types import MappingProxyType
from typing import Concatenate, ParamSpec, TypeVar

from engine.browser import emit
from engine.browser.description import describe, describe_input
from engine.content.checks.stale_faqs import RuleChange, needs_review
from engine.content.models.base import Model
from engine.content.models.entries import Card, Entry, Preset, Procedure, Topic
from engine.content.models.game_info import GameInfo
from engine.content.parsing.nodes import Fields, Scalar, Translated
from engine.content.translations.originals import visible_texts
from engine.content.translations.translation import Share
from engine.language.compiler import Compiled
from engine.language.explanations import explanations
from engine.language.ir.descriptions import Description, InputDescription
from engine.language.ir.json_values import Json, plain
from engine.language.ir.program import Program
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data
from engine.language.literals.literal_reader import as_node
from engine.language.literals.presets import plain_preset
from engine.messages import Catalogue, current, using
from engine.problems import RuleproofError, refusal
from engine.runtime.odds import Odds, endless_mean, odds
from engine.runtime.odds.advice import BestPlayScript
from engine.runtime.odds.estimates import Estimate, estimate
from engine.runtime.replay.runner import replay
from engine.runtime.replay.trace import Replay
from engine.runtime.run_state import Run
from engine.verify.charts import Grid, grids
from engine.verify.examples.example_prover import ExampleRef
from engine.verify.examples.proof import Proof
from engine.verify.game_prover import Prover
from engine.verify.impact import changed_by
from engine.verify.situations.comparison import Difference
from engine.verify.translated_prover import TranslatedProver
from engine.verify.translations import translations
from engine.verify.words.checker import WordCheck
from engine.verify.words.report import game_words

P = ParamSpec("P")
T = TypeVar("T")
G = TypeVar("G", bound="Game")


def _in_its_language(method: Callable[Concatenate[G, P], T]) -> Callable[Concatenate[G, P], T]:
    """For whatever may compile or run, since that puts names into words which are then kept."""

    @wraps(method)
    def wrapper(game: G, /, *args: P.args, **keywords: P.kwargs) -> T:
        with using(game.catalogue(current())):
            return method(game, *args, **keywords)

    return wrapper


class Game:
    """One game in one edition."""

    _names: Mapping[str, str] = MappingProxyType({})

    def __init__(self, prover: Prover, edition: str) -> None:
        self._prover = prover
        self._compiler = prover.compiler(edition)
        folder = prover.folder
        self.id: str = str(folder.id)
        self.edition: str = str(edition)
        self.editions: tuple[str, ...] = tuple(map(str, folder.editions))
        self.info: GameInfo = folder.info
        self.topics: Mapping[str, Topic] = folder.topics
        self.entries: Mapping[str, Entry] = folder.editions[edition].entries

    def __repr__(self) -> str:
        return f"<Game {self.id}, edition {self.edition}>"

    def _situation(
        self, procedure: str, given: Mapping[str, Json] | None
    ) -> tuple[Compiled, dict[str, Data]]:
        compiled = self._compiler.compiled(procedure)
        written = as_node({} if given is None else given)
        if not isinstance(written, Fields):
            raise refusal("bad-value", "What is given must be a mapping of input to value.", written.place)
        return compiled, self._compiler.given(compiled.program, written)

    @_in_its_language
    def run(
        self,
        procedure: str,
        given: Mapping[str, Json] | None = None,
        dice: Iterable[Json] | None = None,
        *,
        choices: Sequence[str] | None = None,
        seed: int | None = None,
    ) -> Replay:
        """Runs once on these dice and choices. Left out, dice are random, and choices the best or first."""
        compiled, values = self._situation(procedure, given)
        script = BestPlayScript(compiled.program, None if dice is None else tuple(dice), choices, seed)
        return replay(compiled.program, values, script)

    @_in_its_language
    def odds(self, procedure: str, given: Mapping[str, Json] | None = None, of: str | None = None) -> Odds:
        """The exact chance of each value of the expression `of`, which is by default the last output."""
        return odds(*self._asked(procedure, given, of))

    def _asked(
        self, procedure: str, given: Mapping[str, Json] | None, of: str | None
    ) -> tuple[Program, dict[str, Data], Formula]:
        compiled, values = self._situation(procedure, given)
        if of is None and not compiled.program.outputs:
            raise refusal(
                "unknown-output", f"Procedure `{procedure}` has no outputs. Say what the odds are of."
            )
        question = self._compiler.question(compiled, compiled.program.outputs[-1].name if of is None else of)
        return compiled.program, values, question

    # The rest serves the site, and is not part of the promise to programs.

    @_in_its_language
    def estimate(self, procedure: str, given: Mapping[str, Json], of: str | None, seed: int) -> Estimate:
        return estimate(*self._asked(procedure, given, of), seed)

    @_in_its_language
    def endless_mean(self, procedure: str, given: Mapping[str, Json], of: str) -> Fraction | None:
        """The exact mean of a number whose odds have a tail, if it can be found."""
        with suppress(RuleproofError):
            return endless_mean(*self._asked(procedure, given, of), Run())
        return None

    @_in_its_language
    def plain_odds(self, procedure: str, of: str, found: Odds) -> list[tuple[Json, str]]:
        type_ = self._compiler.question(self._compiler.compiled(procedure), of).term.type
        return [(plain(value, type_), str(chance)) for value, chance in found.items()]

    @_in_its_language
    def javascript(self, procedure: str, *, odds: bool = True, places: bool = True) -> str:
        """An ES module for the browser's runtime.

        It is smaller without `odds`, and can then only be played; or without the `places` of refusals.
        """
        compiler = self._compiler
        compiled = compiler.compiled(procedure)

        def written() -> str:
            names = [each.name for each in compiled.program.outputs]
            questions = {name: compiler.question(compiled, name) for name in names} if odds else None
            lines = explanations(compiler, compiled)
            return emit.module(
                compiled.program, questions, lines, compiled.values, self._names, places=places and odds
            )

        return compiler.index.remember(("javascript", compiled, odds, places), written)

    @_in_its_language
    def describe(self, procedure: str) -> Description:
        """What a calculator is generated from."""
        return describe(self._compiler.compiled(procedure).program)

    @_in_its_language
    def rules_used(self, procedure: str) -> list[str]:
        return sorted(self._compiler.compiled(procedure).program.rules)

    @_in_its_language
    def presets(self, for_: str) -> dict[str, Json]:
        """By id, what each preset for this procedure, record, piece or `board` gives, as plain JSON."""
        return {str(each.id): plain_preset(self._compiler, each) for each in self._presets.get(for_, ())}

    @cached_property
    def _presets(self) -> dict[str, list[Preset]]:
        found: dict[str, list[Preset]] = {}
        for entry in self.entries.values():
            if type(entry) is Preset:
                found.setdefault(entry.for_, []).append(entry)
        return found

    @_in_its_language
    def card(self, id_: str) -> dict[str, Json]:
        """The fields that a card gives, as plain JSON. Editions that agree share the object."""
        index = self._compiler.index
        given: dict[str, Json] = index.remember(
            ("card", id_), lambda: plain_preset(self._compiler, index.entry(Scalar(id_), Card))
        )
        return given

    @_in_its_language
    def card_fields(self, kind: str) -> list[InputDescription]:
        """The description of each field that a kind of card has."""
        fields = self._compiler.declarations.card_fields(self.info.record_of(Scalar(kind)))
        return [describe_input(each) for each in fields.values()]

    @_in_its_language
    def charts(self, procedure: str) -> tuple[Grid, ...]:
        return grids(self._compiler, self._compiler.index.entry(Scalar(procedure), Procedure))

    @cached_property
    def _example_refs(self) -> dict[str, list[ExampleRef]]:
        found: dict[str, list[ExampleRef]] = {}
        for each in self._prover.example_refs(self.edition):
            for id_ in {each.id, each.faq.id if each.faq else each.id}:
                found.setdefault(id_, []).append(each)
        return found

    @_in_its_language
    def proofs(self, id_: str) -> tuple[Proof, ...]:
        """One for each example of this FAQ, or for this example. Editions that agree share the objects."""
        return tuple(self._prover.proof(self.edition, each) for each in self._example_refs.get(id_, ()))

    @_in_its_language
    def words(self, id_: str) -> WordCheck:
        """Which of an entry's Yes, No and numbers are checked, and the values that it prints."""
        return game_words(self._prover).of(self.edition, self.entries[id_])

    @_in_its_language
    def changed_by(self, rule: str, edition: str) -> Difference | None:
        """A situation whose answer changed when that edition revised, added or removed the rule."""
        return changed_by(self._prover, rule, edition)

    def doubts(self, faq: str) -> tuple[RuleChange, ...]:
        """What has happened to the rules under an unproved FAQ since it was last reviewed."""
        return needs_review(self._prover.folder, faq, self.edition)

    @property
    def language(self) -> str:
        """That of its texts. `info.language` is the one that it was written in."""
        return str(self.info.language)

    @property
    def languages(self) -> tuple[str, ...]:
        """The one that it was written in, and then those of its translations."""
        return tuple(dict.fromkeys((str(self.info.language), *self._prover.folder.translations)))

    @property
    def shares(self) -> dict[str, Share]:
        """By language, how much of it is translated."""
        return {language: each.share for language, each in translations(self._prover).items()}

    def untranslated(self, part: Model) -> tuple[Scalar, ...]:
        """The texts on the page of an entry, a topic or `info` that have no translation which holds."""
        return ()

    def catalogue(self, site: Catalogue) -> Catalogue:
        """The site's words, with this game's for the names in its logic."""
        return site


class TranslatedGame(Game):
    """It has the original's logic and proofs. A text with no translation that holds is the original's."""

    _prover: TranslatedProver

    def __init__(self, prover: TranslatedProver, edition: str) -> None:
        super().__init__(prover, edition)
        self._names = prover.translation.names

    @property
    def language(self) -> str:
        return self._prover.translation.language

    @property
    def shares(self) -> dict[str, Share]:
        return Game(self._prover.original, self.edition).shares

    def untranslated(self, part: Model) -> tuple[Scalar, ...]:
        return tuple(
            each.text for each in visible_texts(part, self.info) if not isinstance(each.text, Translated)
        )

    def catalogue(self, site: Catalogue) -> Catalogue:
        return self._prover.catalogue(site)

    @_in_its_language
    def words(self, id_: str) -> WordCheck:
        return self._prover.words(self.edition, self.entries[id_])
