"""What one page needs to know of an entry that stands on another."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine import entries, game_info, markup
from engine.language.wording import humanize
from engine.messages import Message, later, plater
from site_builder import addresses

KINDS = {
    "rule": later("Rule"),
    "card": later("Card"),
    "faq": later("Question"),
    "term": later("Term"),
    "example": later("Worked example"),
    "procedure": later("Procedure"),
    "preset": later("Preset"),
}
CHANGES = {
    "added": later("Added"),
    "revised": later("Revised"),
    "removed": later("Removed"),
    "superseded": later("Superseded"),
    "withdrawn": later("Withdrawn"),
}


class Status(NamedTuple):
    label: Message
    meaning: Message


STATUSES = {
    "official": Status(plater("status", "Official"), later("Stated in the game’s own rules.")),
    "ruling": Status(plater("status", "Ruling"), later("An official judge’s answer.")),
    "reported": Status(
        plater("status", "Reported"),
        later("From an account of the rules that is not known to be the publisher’s own."),
    ),
    "community": Status(
        plater("status", "Community"),
        later("From pages written by players, not from the publisher’s own text."),
    ),
    "interpretation": Status(
        plater("status", "Interpretation"), later("A commentator’s reading of the rules.")
    ),
    "inferred": Status(
        plater("status", "Inferred"), later("Worked out from the source, but not stated there.")
    ),
    "house": Status(plater("status", "House rule"), later("Not part of the published game.")),
    "open": Status(plater("status", "Open"), later("Nobody has answered this.")),
}
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


@dataclass(frozen=True, slots=True)
class Mention:
    """Only a numbered rule can lack a `title`, and only rules and FAQs have a `status`."""

    id: str
    kind: str
    number: str | None
    title: str | None
    status: str | None
    in_force: bool
    url: str
    standing: str | None = None
    """Its badge: its status, unless that is `official` and its source is not."""

    @property
    def name(self) -> str:
        """What a sentence calls it."""
        return self.title or self.number or self.id

    @property
    def heading(self) -> str:
        return " ".join(filter(None, (self.number, self.title)))


def mention(
    game: str, entry: entries.Entry, others: Mapping[str, entries.Entry], sources: Sequence[game_info.Source]
) -> Mention:
    number = entry.number if isinstance(entry, entries.Rule) else None
    title = entry.heading
    standing: str | None
    status = standing = entry.status if isinstance(entry, entries.Ruling) else None
    if status == "official":
        standing = next((each.standing for each in sources if each.id == entry.source), status)
    return Mention(
        id=entry.id,
        kind=entry.kind,
        number=number,
        title=heading(title, others) if title else None if number else humanize(entry.id).capitalize(),
        status="ruling" if standing == "ruling" else status,
        standing=standing,
        in_force=not ending(entry),
        url=addresses.entry(game, entry.id),
    )


def ending(entry: entries.Entry | None) -> str | None:
    """Why a rule or FAQ no longer holds, as a key of `CHANGES`."""
    if not isinstance(entry, entries.Ruling) or entry.in_force:
        return None
    return "superseded" if entry.superseded_by else "withdrawn"


def heading(title: str, others: Mapping[str, entries.Entry]) -> str:
    """A title is plain text, since it also stands in tabs, feeds and links. A `[[link]]` gives its words."""
    for mark in reversed(markup.marks(title)):
        if isinstance(mark, markup.Link):
            target = others.get(mark.id)
            named = target and (heading(target.heading or "", {}) or getattr(target, "number", None))
            title = title[: mark.start] + (mark.words or named or humanize(mark.id)) + title[mark.end :]
    return " ".join(_ESCAPE.sub(r"\1", title).split())
