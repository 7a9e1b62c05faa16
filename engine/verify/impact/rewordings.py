"""Changes to what entries say: answers that are reversed, and words that only a person can judge."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.content.checks.rule_equality import has_logic
from engine.content.editions import Edition
from engine.content.models.entries import Entry, Example, Faq, Procedure, Rule, Ruling
from engine.content.prose_claims import opening
from engine.verify.game_prover import Prover
from engine.verify.impact.entry_changes import renames, title_of
from engine.verify.logic_digest import logic_key
from engine.verify.words.report import game_words


@dataclass(frozen=True)
class Rewording:
    """A proved entry whose words changed while its logic and proof did not. `id` is `game/id`."""

    id: str
    title: str
    before: str
    after: str


def _pairs(old: Edition, new: Edition) -> Iterator[tuple[Entry, Entry]]:
    """Each entry that differs and is still in force, as it was and as it is."""
    names = renames(old, new)
    for id_, was in old.entries.items():
        now = new.entries.get(names.get(id_, id_))
        if (
            now
            and now is not was
            and type(now) is type(was)
            and (not isinstance(now, Ruling) or now.in_force)
        ):
            yield was, now


def reversals(old: Edition, new: Edition) -> Iterator[tuple[Faq, str]]:
    """Each FAQ, as it was, whose Yes has become No or whose No has become Yes, with a sentence to say so."""
    for was, now in _pairs(old, new):
        if isinstance(was, Faq) and isinstance(now, Faq):
            first, second = opening(was.answer, old.info.language), opening(now.answer, new.info.language)
            if first and second and first.is_yes != second.is_yes:
                yield was, f'Its answer was "{first.text}", and is now "{second.text}".'


def _words(entry: Entry) -> list[str]:
    examples = (each for each in entry.examples if not each.id) if isinstance(entry, Faq) else ()
    return [
        " ".join((text or "").split()) for each in (entry, *examples) for text in (each.heading, each.body)
    ]


def _proof(entry: Entry) -> object:
    """A FAQ's `rules` are only cited, and an id is only a name."""
    if isinstance(entry, Faq):
        return [_proof(each) for each in entry.examples]
    return logic_key(entry.model_copy(update={"id": "", "title": ""}))


def rewordings(old: Edition, new: Prover, edition: str) -> Iterator[Rewording]:
    logic = game_words(new).logic(edition)
    for was, now in _pairs(old, new.folder.editions[edition]):
        changed = [pair for pair in zip(_words(was), _words(now), strict=False) if pair[0] != pair[1]]
        is_proved = changed and (
            isinstance(now, Example | Procedure)
            or (isinstance(now, Faq) and now.examples)
            or (isinstance(now, Rule) and (has_logic(now) or logic.is_carried_out(now.id)))
        )
        if is_proved and _proof(was) == _proof(now):
            before, after = (" ".join(side) for side in zip(*changed, strict=True))
            yield Rewording(f"{new.folder.id}/{now.id}", title_of(now), before, after)
