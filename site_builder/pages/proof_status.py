"""How far a game's current rules and answers can be trusted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine import entries
from site_builder.pages.book import View
from site_builder.pages.entry_summary import Mention


@dataclass(frozen=True)
class ProofStatus:
    """Of the rules and FAQs in force. A rule is proved if a passing example applies it."""

    proved: Sequence[Mention]
    unproved: Sequence[Mention]
    unreviewed: Sequence[Mention]
    by_status: Mapping[str, Sequence[Mention]]


def proof_status(view: View, order: Sequence[str]) -> ProofStatus:
    present = [view.mention(id_) for id_ in order if id_ in view.game.entries]
    live = [each for each in present if each.in_force]
    proofs = {each.id: view.proofs(each.id) for each in live}
    applied = {rule for found in proofs.values() for proof in found for rule in proof.applied}
    rulings = [each for each in live if each.status]
    answerable = [each for each in rulings if each.status != "open"]
    proved = {each.id for each in answerable if proofs[each.id] or each.id in applied}
    statuses = ("open", "inferred", "interpretation", "ruling", "house")
    return ProofStatus(
        proved=[each for each in answerable if each.id in proved],
        unproved=[each for each in answerable if each.id not in proved],
        unreviewed=[each for each in live if each.kind == entries.Faq.kind and view.unreviewed(each.id)],
        by_status={status: [each for each in rulings if each.status == status] for status in statuses},
    )
