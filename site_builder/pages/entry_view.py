"""An entry, written once for every page and edition that shows it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from markupsafe import Markup

from engine import Proof, entries
from engine.language.wording import Line
from engine.messages import Message, later
from site_builder import addresses
from site_builder.pages.book import Book
from site_builder.pages.edition_writer import Variant, Writer, variants
from site_builder.pages.entry_summary import Mention
from site_builder.pages.history import Amendment, history
from site_builder.pages.rendering import macro

_NOTHING = Markup()
_EXCEPTIONS = {
    "holds": later("Part of the proof of"),
    "replaces": later("Replaces"),
    "changes": later("Changed by"),
    "cancels": later("Cancelled by"),
}
"""A reader who missed these could misread the entry, so they are not folded away with the rest."""
_RELATED = {
    "works-out": later("Calculator"),
    "shows": later("Worked examples"),
    "refers": later("Referred to by"),
}


@dataclass(frozen=True, slots=True)
class ProofHtml:
    setting: Markup
    picture: Markup
    outcome: Markup
    reasons: Markup
    timeline: Markup
    steps: Markup


@dataclass(frozen=True, slots=True)
class EntryHtml:
    """How an entry reads in some editions. Each kind of page shows the parts that suit it."""

    about: Mention
    text: Markup
    calculator: Markup = _NOTHING
    charts: Markup = _NOTHING
    credit: Markup = _NOTHING
    exceptions: Markup = _NOTHING
    related: Markup = _NOTHING
    uses: Markup = _NOTHING
    questions: Sequence[Markup] = ()
    logic: Sequence[Line] = ()
    proofs: Sequence[ProofHtml] = ()


@dataclass(frozen=True)
class Absence:
    """Some editions lack an entry, because `edition` removed it or else added it."""

    editions: Sequence[str]
    edition: str
    removed: bool


class EntryView:
    def __init__(self, book: Book, id_: str) -> None:
        self.id = id_
        self.about = book.last_seen[id_].mention(id_)
        self.current = book.last_seen[id_] is book.current
        self._book = book

    @property
    def editions(self) -> list[str] | None:
        """Those that have the entry, if some do not."""
        having = self._book.having(self.id)
        return [view.id for view in having] if len(having) < len(self._book.views) else None

    @property
    def absences(self) -> Iterator[Absence]:
        views, having = self._book.views, self._book.having(self.id)
        if earlier := views[: views.index(having[0])]:
            yield Absence([view.id for view in earlier], having[0].title, removed=False)
        if later := views[views.index(having[-1]) + 1 :]:
            yield Absence([view.id for view in later], later[0].title, removed=True)

    @cached_property
    def versions(self) -> list[Variant[EntryHtml]]:
        return variants(self._book.having(self.id), self._html)

    @property
    def own_page(self) -> list[Variant[EntryHtml]]:
        """Its versions and, for the editions that lack it, one with no badge, proof or calculator.

        A removed entry keeps its last words. One that is yet to come has none, as they are no answer there.
        """
        last, view = self.versions[0].content, self._book.last_seen[self.id]
        about = replace(last.about, in_force=False)
        link = macro("entry-view.html", "in_its_edition")(about, view, addresses.entry_to_root())
        gaps = [(list(gap.editions), gap.removed) for gap in self.absences]
        return [
            *(Variant(editions, EntryHtml(about, last.text + link)) for editions, removed in gaps if removed),
            *self.versions,
            *(Variant(editions, EntryHtml(about, link)) for editions, removed in gaps if not removed),
        ]

    @cached_property
    def names(self) -> list[Variant[str]]:
        return variants(self._book.having(self.id), lambda at: at.mention(self.id).name)

    @cached_property
    def amendments(self) -> list[Amendment]:
        return history(self._book, self.id)

    @cached_property
    def history(self) -> Markup:
        written = [(each, Writer(each.view)) for each in self.amendments]
        return macro("history.html", "history")(written)

    def _html(self, at: Writer) -> EntryHtml:
        entry = at.entry(self.id)
        procedure = entry if isinstance(entry, entries.Procedure) else None
        grids = at.charts(self.id) if procedure else ()
        ways = at.connections(self.id)
        return EntryHtml(
            about=at.mention(self.id),
            text=macro("entry.html", "text")(entry, at),
            calculator=at.calculator(self.id) if procedure and procedure.calculator else Markup(),
            charts=Markup().join(map(macro("parts.html", "chart"), grids)),
            credit=macro("entry.html", "credit")(entry, at),
            exceptions=_connections(ways, _EXCEPTIONS, at),
            related=_connections(ways, _RELATED, at),
            questions=_questions(entry, ways.get("asks", ()), at),
            uses=macro("cards.html", "calculators")(at.calculators_for(self.id), at)
            if isinstance(entry, entries.Card)
            else _NOTHING,
            logic=at.logic(self.id),
            proofs=tuple(
                _proof_html(proof, at, isinstance(entry, entries.Faq)) for proof in at.proofs(self.id)
            ),
        )


def _questions(entry: entries.Entry, ids: Sequence[str], at: Writer) -> tuple[Markup, ...]:
    """A card's are its rulings, so they are dated, and the latest comes first."""
    if not isinstance(entry, entries.Card):
        return tuple(macro("parts.html", "question")(id_, at) for id_ in ids)
    latest_first = sorted(ids, key=lambda id_: at.entry(id_).date or date.min, reverse=True)
    return tuple(macro("parts.html", "question")(id_, at, at.entry(id_).date) for id_ in latest_first)


def _connections(ways: Mapping[str, Sequence[str]], labels: Mapping[str, Message], at: Writer) -> Markup:
    return macro("entry.html", "connections")(ways, labels, at) if ways.keys() & labels else Markup()


def _proof_html(proof: Proof, at: Writer, titled: bool) -> ProofHtml:
    working = at.working(proof)
    return ProofHtml(
        setting=macro("proof.html", "setting")(proof, working, at, titled),
        picture=Markup(working.html.board),
        outcome=macro("proof.html", "outcome")(proof, working, at),
        reasons=Markup(working.html.reasons),
        timeline=Markup(working.html.timeline),
        steps=Markup(working.html.steps),
    )
