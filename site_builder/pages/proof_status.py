"""How far a game's current rules and answers can be trusted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine import entries
from site_builder.pages.badges import proof_badge
from site_builder.pages.book import EditionView
from site_builder.pages.entry_summary import STATUSES, Mention


@dataclass(frozen=True)
class ProofStatus:
    """Of the rules and FAQs in force. A rule is proved if a passing example applies it."""

    proved: Sequence[Mention]
    unproved: Sequence[Mention]
    unreviewed: Sequence[Mention]
    by_status: Mapping[str, Sequence[Mention]]
    unbound: Sequence[Mention]
    """The proved answers whose wording is not checked."""


def proof_status(view: EditionView, order: Sequence[str]) -> ProofStatus:
    present = [view.mention(id_) for id_ in order if id_ in view.game.entries]
    live = [each for each in present if each.in_force]
    proofs = {each.id: view.real_proofs(each.id) for each in live}
    applied = {rule for found in proofs.values() for proof in found for rule in proof.applied}
    rulings = [each for each in live if each.status and not _is_only_data(view.entry(each.id))]
    answerable = [each for each in rulings if each.status != "open"]
    proved = {each.id for each in answerable if proofs[each.id] or each.id in applied}
    badges = {each.id: proof_badge(view, each.id) for each in answerable}
    return ProofStatus(
        proved=[each for each in answerable if each.id in proved],
        unproved=[each for each in answerable if each.id not in proved],
        unreviewed=[each for each in live if each.kind == entries.Faq.kind and view.unreviewed(each.id)],
        by_status={status: [each for each in rulings if each.standing == status] for status in STATUSES},
        unbound=[each for each in answerable if (badge := badges[each.id]) and badge.name == "example"],
    )


def _is_only_data(entry: entries.Entry) -> bool:
    """A card without logic has nothing that an example could prove."""
    return isinstance(entry, entries.Card) and not entry.has_effects
