"""FAQs that may be out of date. One with a proof is checked by running it; the others need a person."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.content.editions import GameFolder
from engine.content.entries import Entry, Faq, Rule
from engine.problems import Problem

_MEANING = ("text", "tables", "defines", "changes", "cancels", "triggers")


@dataclass(frozen=True, slots=True)
class Doubt:
    """What happened to a rule under a FAQ, in an edition that the answer has not been read against."""

    rule: str
    edition: str
    what: Literal["revised", "removed", "superseded", "withdrawn"]


def needs_review(game: GameFolder, faq: str, edition: str) -> tuple[Doubt, ...]:
    """Why a FAQ, as it stands in an edition, is flagged: each rule's latest change. Empty if it is not."""
    entry = game.editions[edition].entries.get(faq)
    if not isinstance(entry, Faq) or entry.examples or not entry.in_force or not entry.rules:
        return ()
    editions = list(game.editions)
    now = editions.index(edition)
    revised = [each.edition for each in entry.revisions if each.edition in editions[: now + 1]]
    read = max(
        (editions.index(each) for each in (entry.since, entry.reviewed, *revised) if each in editions),
        default=0,
    )
    doubts: dict[str, Doubt] = {}
    for rule in entry.rules:
        versions = [game.editions[each].entries.get(rule) for each in editions[read : now + 1]]
        for old, new, each in zip(versions, versions[1:], editions[read + 1 :], strict=False):
            if old is not new and (what := _what_happened(old, new)):
                doubts[rule] = Doubt(str(rule), each, what)
        # Set on the rule itself, these belong to no edition, so only `reviewed` can answer them.
        if entry.reviewed is None and (what := _standing(versions[0])) and not _by_revision(versions[0]):
            doubts.setdefault(rule, Doubt(str(rule), edition, what))
    return tuple(doubts.values())


def _standing(rule: Entry | None) -> Literal["superseded", "withdrawn"] | None:
    if not isinstance(rule, Rule) or rule.in_force:
        return None
    return "superseded" if rule.superseded_by else "withdrawn"


def _by_revision(rule: Entry | None) -> bool:
    return rule is not None and any(
        {"superseded_by", "withdrawn"} & each.replaces.keys() for each in rule.revisions
    )


def _what_happened(
    old: Entry | None, new: Entry | None
) -> Literal["revised", "removed", "superseded", "withdrawn"] | None:
    """A new number, title or source leaves a rule's meaning as it was."""
    if not isinstance(old, Rule):
        return None
    if new is None:
        return "removed"
    if old.in_force and (standing := _standing(new)):
        return standing
    return "revised" if any(getattr(old, key) != getattr(new, key, None) for key in _MEANING) else None


def review_problems(game: GameFolder) -> Iterator[Problem]:
    """Warns for the current edition only, since an editor cannot act on the past."""
    current = list(game.editions)[-1]
    for entry in game.editions[current].entries.values():
        if isinstance(entry, Faq) and (doubts := needs_review(game, entry.id, current)):
            changes = "; ".join(f"`{doubt.rule}` was {doubt.what} in `{doubt.edition}`" for doubt in doubts)
            message = (
                f"The FAQ `{entry.id}` has no proof, and a rule under it has changed: {changes}. Read the "
                f"answer again, then revise it or add `reviewed: {current}`."
            )
            yield Problem("needs-review", message, entry.id.place, "warning")
