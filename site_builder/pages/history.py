"""What each edition did to an entry."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Literal, assert_never

from engine import Difference, entries
from engine.language.wording import display_value, humanize
from engine.messages import Message, later, text
from site_builder.pages.book import Book, EditionView
from site_builder.pages.cards import face
from site_builder.pages.edition_writer import Writer
from site_builder.pages.entry_summary import CHANGES, STATUSES, ending
from site_builder.word_diff import Span, word_diff

_LOGIC = later("Logic")
_WRITTEN_IN = {"Heading": "heading", "Text": "body", "Answer": "body"}
"""The parts that are one text of an entry, and which."""


@dataclass(frozen=True)
class Amendment:
    id: str
    kind: Literal["added", "revised", "removed"]
    view: EditionView
    note: str | None = None
    source: str | None = None
    diffs: tuple[tuple[Message, tuple[Span, ...]], ...] = ()
    """For each part that reads differently, its name and the words that changed."""
    untranslated: frozenset[str] = frozenset()
    """The ids of those names whose parts are compared in the original, since one side has no translation."""

    @property
    def field_diffs(self) -> tuple[Span, ...]:
        """A card's changed fields, on one line."""
        spans: list[Span] = []
        for name, own in (each for each in self.diffs if "field" in dict(each[0].args)):
            spans += Span("same", f"{' · ' * bool(spans)}{name} "), *own
        return tuple(spans)

    def situation(self) -> Difference | None:
        """One whose answer this changed. It is searched for only where there was logic to change."""
        entry = self.view.entry(self.id)
        if self.kind == "revised" and isinstance(entry, entries.Rule):
            worth_it = any(
                name == _LOGIC or {"table", "field"} & dict(name.args).keys() for name, _ in self.diffs
            )
        else:
            worth_it = bool(Writer(self.view).logic(self.id))
        return self.view.game.changed_by(self.id, self.view.id) if worth_it else None


def history(book: Book, id_: str) -> list[Amendment]:
    """The latest first."""
    found = (_amendment(id_, before, after) for before, after in pairwise(book.views))
    return [amendment for amendment in found if amendment][::-1]


def _amendment(id_: str, before: EditionView, after: EditionView) -> Amendment | None:
    old, new = before.game.entries.get(id_), after.game.entries.get(id_)
    if old is None or new is None:
        return None if old is new else Amendment(id_, "added" if new else "removed", after)
    if old is new and before.outputs(id_) == after.outputs(id_) and _stats(id_, before) == _stats(id_, after):
        return None
    was, now = dict(_parts(id_, before)), dict(_parts(id_, after))
    was[_LOGIC], now[_LOGIC] = _changed_logic(id_, before, after)
    untranslated = [
        name
        for name in was.keys() & now.keys()
        if was[name] != now[name]
        and name.id in _WRITTEN_IN
        and any(getattr(each, _WRITTEN_IN[name.id]) in after.book.untranslated for each in (old, new))
    ]
    for name in untranslated:
        was[name], now[name] = (dict(_parts(id_, view.original))[name] for view in (before, after))
    diffs = tuple(
        (name, word_diff(was.get(name, ""), now.get(name, "")))
        for name in now | was
        if was.get(name, "") != now.get(name, "")
    )
    revision = next((each for each in new.revisions if each.edition == after.id), None)
    if not diffs and not revision:
        return None
    note = revision.note if revision else None
    return Amendment(
        id_, "revised", after, note, new.source, diffs, frozenset(each.id for each in untranslated)
    )


def _parts(id_: str, view: EditionView) -> Iterator[tuple[Message, str]]:
    writer = Writer(view)
    entry, mention = writer.entry(id_), writer.mention(id_)
    yield later("Heading"), mention.heading
    yield later("Answer") if isinstance(entry, entries.Faq) else later("Text"), writer.plain_text(id_)
    if isinstance(entry, entries.Ruling):
        yield (
            later("Status"),
            str(CHANGES.get(ending(entry) or "", STATUSES[mention.standing or entry.status].label)),
        )
    match entry:
        case entries.Term():
            yield later("Also called"), text(entry.aliases)
        case entries.Preset():
            yield later("Values"), display_value(entry.given)
        case entries.Rule():
            yield from _stats(id_, view)
            for name, data in entry.tables.items():
                yield later("Table: {table}", table=humanize(name)), display_value(data)
        case entries.Procedure() | entries.Example() | entries.Faq():
            pass
        case _:
            assert_never(entry)


def _stats(id_: str, view: EditionView) -> list[tuple[Message, str]]:
    """A card's can change with no revision of its own, if it is `like` another."""
    stats = face(view, id_).stats if isinstance(view.entry(id_), entries.Card) else ()
    return [(later("{field}", field=each.label), each.words) for each in stats]


def _changed_logic(id_: str, before: EditionView, after: EditionView) -> tuple[str, str]:
    """Only the lines that differ, since a procedure has many."""
    old, new = (Writer(view).logic(id_) for view in (before, after))
    changes = [each for each in SequenceMatcher(None, old, new).get_opcodes() if each[0] != "equal"]
    was = (line.words for _, start, end, _, _ in changes for line in old[start:end])
    now = (line.words for _, _, _, start, end in changes for line in new[start:end])
    return "\n".join(was), "\n".join(now)
