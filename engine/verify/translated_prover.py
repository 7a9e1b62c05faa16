"""A game in another language, which borrows the original's proofs and only tells their runs anew."""

from collections.abc import Mapping
from dataclasses import replace

from engine.content.languages import number_marks
from engine.content.models.entries import Entry, Faq
from engine.content.parsing.nodes import Translated
from engine.content.prose_claims import first_words, numbers_in
from engine.content.translations.claims import figures, openings, paired
from engine.content.translations.originals import NAME
from engine.content.translations.translation import Translation
from engine.language.ir.dice import is_dice
from engine.language.wording.values import localize
from engine.messages import Catalogue, catalogue_key
from engine.runtime.replay.runner import replay
from engine.runtime.replay.script import Script
from engine.verify.examples.example_prover import ExampleRef
from engine.verify.examples.proof import Proof
from engine.verify.game_prover import Prover
from engine.verify.translations import translations
from engine.verify.words.checker import WordCheck
from engine.verify.words.entry_words import Statement
from engine.verify.words.report import game_words


class TranslatedProver(Prover):
    """Use it only while its `catalogue` is the current one."""

    def __init__(self, original: Prover, translation: Translation) -> None:
        super().__init__(translation.folder())
        self.original, self.translation = original, translation
        self._sources = {
            (edition, id(ours)): theirs
            for edition in self.folder.editions
            for ours, theirs in zip(self.example_refs(edition), original.example_refs(edition), strict=True)
        }
        self._translated_proofs: dict[object, Proof] = {}
        self._catalogues: dict[Catalogue, Catalogue] = {}

    def catalogue(self, site: Catalogue) -> Catalogue:
        if site not in self._catalogues:
            names = {catalogue_key(name, NAME): [words] for name, words in self.translation.names.items()}
            decimal, group = number_marks(self.translation.language)
            ours = replace(site, translations={**site.translations, **names}, decimal=decimal, group=group)
            self._catalogues |= {site: ours, ours: ours}
        return self._catalogues[site]

    def proof(self, edition: str, ref: ExampleRef) -> Proof:
        proof = self.original.proof(edition, self._sources[edition, id(ref)])
        if not proof.passed or not (prepared := self.prepared(edition, ref)):
            return replace(proof, example=ref.example)
        if prepared not in self._translated_proofs:
            run, program, given = proof.replay, prepared.program, prepared.cases[0].given
            run = run and replay(program, given, Script(ref.example.faces, run.choices))
            claims = []
            for each in proof.claims:
                # A verdict that holds of every roll is read from any one run.
                said = each.kind == "verdict" and (run or replay(program, given, Script(seed=0))).verdict
                claims.append(replace(each, expected=said, actual=said) if said else each)
            self._translated_proofs[prepared] = replace(
                proof,
                example=ref.example,
                replay=run,
                claims=tuple(claims),
                outputs=_localized(proof.outputs),
            )
        return self._translated_proofs[prepared]

    def words(self, edition: str, entry: Entry) -> WordCheck:
        source = self.original.folder.editions[edition].entries[entry.id]
        checked = game_words(self.original).of(edition, source)
        texts = zip((source.heading, source.body), (entry.heading, entry.body), strict=True)
        ours = {id(old): new for old, new in texts if isinstance(new, Translated)}
        statements = [
            self._statement(each, ours[id(each.within)]) if id(each.within) in ours else each
            for each in checked.statements
        ]
        quotes = {old.text: new.text for old, new in zip(checked.statements, statements, strict=True)}
        if isinstance(entry, Faq) and id(source.body) in ours:
            # With no Yes or No to quote, a page quotes how the answer opens.
            opens = first_words(entry.answer)
            quotes = dict.fromkeys(checked.unbound, opens) | quotes
        unbound = tuple(quotes.get(each, each) for each in checked.unbound)
        return replace(
            checked, printed=_localized(checked.printed), statements=tuple(statements), unbound=unbound
        )

    def _statement(self, statement: Statement, words: Translated) -> Statement:
        """The same Yes, No or number, as the translation writes it."""
        source, language = self.folder.info.language, self.translation.language
        was, now = openings(statement.within, words, source, language)
        if was and was.start == statement.start:
            return replace(statement, within=words, text=now.text if now else first_words(words), start=0)
        whole = next(
            (each for each in numbers_in(statement.within, source) if each.start == statement.start), None
        )
        pairs = paired(figures(statement.within, source), figures(words, language))
        found = {
            new.number.start
            for old, new in pairs.items()
            if whole and whole.start <= old.number.start < whole.end
        }
        for each in numbers_in(words, language):
            if (
                whole
                and (each.form == "ratio") == (whole.form == "ratio")
                and found & {*range(each.start, each.end)}
            ):
                return replace(statement, within=words, text=each.text, start=each.start)
        in_words = any(map(str.isalpha, statement.text)) and not is_dice(statement.text)
        text = localize(str(whole.value)) if whole and in_words else statement.text
        return replace(statement, within=words, text=text, start=len(words) + statement.start)


def in_language(prover: Prover, language: str) -> Prover:
    """The same object for all who ask. It is the original if the game has no such translation."""
    original = prover.original if isinstance(prover, TranslatedProver) else prover
    if language not in original.folder.translations or language == original.folder.info.language:
        return original
    return original.compiler(next(iter(original.folder.editions))).index.remember(
        ("translated", original, language),
        lambda: TranslatedProver(original, translations(original)[language]),
    )


def _localized(printed: Mapping[str, str]) -> dict[str, str]:
    return {name: localize(words) for name, words in printed.items()}
