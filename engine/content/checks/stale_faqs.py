"""FAQs that may be out of date. One with a proof is checked by running it; the others need a person."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

from engine.content.checks.rule_equality import card_changed, logic_changed, text_changed
from engine.content.editions import GameFolder
from engine.content.models.entries import Entry, Faq, Rule
from engine.problems import Problem

Fate: TypeAlias = Literal["revised", "removed", "superseded", "withdrawn"]


@dataclass(frozen=True, slots=True)
class RuleChange:
    """What happened to a rule under a FAQ, in an edition that the answer has not been read against."""

    rule: str
    edition: str
    what: Fate


def needs_review(game: GameFolder, faq: str, edition: str) -> tuple[RuleChange, ...]:
    """Why a FAQ, as it stands in an edition, is flagged: each rule's latest change. Empty if it is not."""
    entry = game.editions[edition].entries.get(faq)
    if not isinstance(entry, Faq) or entry.examples or not entry.in_force or not entry.rules:
        return ()
    editions = list(game.editions)
    now = editions.index(edition)
    revised = [each.edition for each in entry.revisions if each.edition in editions[: now + 1]]
    looks = [editions.index(each) for each in (entry.since, entry.reviewed, *revised) if each in editions]
    unread = editions[min(max(looks, default=0), now) : now + 1]
    doubts: dict[str, RuleChange] = {}
    for rule in map(str, entry.rules):
        versions = [game.editions[each].entries.get(rule) for each in unread]
        if entry.reviewed is None and (what := _ended_outside_editions(versions[0])):
            doubts[rule] = RuleChange(rule, edition, what)
        for each, (old, new) in zip(unread[1:], pairwise(versions), strict=True):
            if old is not new and (what := _what_happened(old, new)):
                doubts[rule] = RuleChange(rule, each, what)
    return tuple(doubts.values())


def _ended(rule: Rule) -> Fate | None:
    if rule.in_force:
        return None
    return "superseded" if rule.superseded_by else "withdrawn"


def _ended_outside_editions(rule: Entry | None) -> Fate | None:
    """An end that is written on the rule itself has no edition, so any `reviewed` answers it."""
    if not isinstance(rule, Rule):
        return None
    dated = any({"superseded_by", "withdrawn"} & each.replaces.keys() for each in rule.revisions)
    return None if dated else _ended(rule)


def _what_happened(old: Entry | None, new: Entry | None) -> Fate | None:
    if not isinstance(old, Rule):
        return None
    if not isinstance(new, Rule):
        return "removed"
    if old.in_force and not new.in_force:
        return _ended(new)
    return "revised" if text_changed(old, new) or logic_changed(old, new) or card_changed(old, new) else None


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
