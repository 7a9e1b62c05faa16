"""Which badge an answer or example has earned, and the sentence that says what was checked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine import entries, markup
from engine.messages import Message, later, nlater
from site_builder.pages.book import EditionView
from site_builder.pages.entry_summary import Status

PROOFS = {
    "verified": Status(
        later("Verified"),
        later(
            "The rules were run on examples, and confirm the words that are quoted under this answer. "
            "The rest of its wording is an editor’s."
        ),
    ),
    "example": Status(
        later("Example checked"),
        later(
            "The rules were run on an example, which passed. The wording beside it is not held to the result."
        ),
    ),
    "unproved": Status(
        later("No proof"), later("No example puts this to the test. It rests on its words alone.")
    ),
}


@dataclass(frozen=True)
class ProofBadge:
    """`name` is a key of `PROOFS`."""

    name: Literal["verified", "example", "unproved"]
    checked: Message | None = None


def proof_badge(view: EditionView, id_: str) -> ProofBadge | None:
    """Only an example or a FAQ has one, and not an open question, which has no answer to prove."""
    entry = view.entry(id_)
    if not isinstance(entry, entries.Faq | entries.Example):
        return None
    if view.mention(view.holder(id_) or id_).status == "open":
        return None
    count = len(view.real_proofs(id_))
    if not count:
        return ProofBadge("unproved")
    words = view.game.words(id_)
    if words.unbound:
        return ProofBadge("example", _unchecked(count, words.unbound))
    # A number in a question, in a caption or among the inputs says nothing of whether the answer is right.
    own = (each for each in words.statements if each.within is entry.body)
    held = {each.start: each.text for each in own if not each.is_given}
    marks = (each for each in markup.marks(entry.body or "") if isinstance(each, markup.Placeholder))
    held |= {each.start: view.outputs(id_)[each.name] for each in marks}
    if held:
        return ProofBadge("verified", _confirmed(count, [held[at] for at in sorted(held)], words.both_sides))
    if isinstance(entry, entries.Example):
        return ProofBadge("verified", later("Running the rules gives the result that is shown."))
    passes = nlater(
        "{n} example passes, but the wording of the answer is not checked.",
        "{n} examples pass, but the wording of the answer is not checked.",
        count,
    )
    return ProofBadge("example", passes)


def _quoted(words: Sequence[str]) -> tuple[Message, ...]:
    return tuple(later("“{words}”", words=each) for each in dict.fromkeys(words))


def _unchecked(count: int, words: Sequence[str]) -> Message:
    return nlater(
        "{n} example passes, but nothing checks these words: {words}.",
        "{n} examples pass, but nothing checks these words: {words}.",
        count,
        words=_quoted(words),
    )


def _confirmed(count: int, words: Sequence[str], both_sides: bool) -> Message:
    if both_sides:
        return nlater(
            "Running the rules on {n} example shows the exception, and confirms these words: {words}.",
            "Running the rules on {n} examples shows the exception, and confirms these words: {words}.",
            count,
            words=_quoted(words),
        )
    return nlater(
        "Running the rules on {n} example confirms these words: {words}.",
        "Running the rules on {n} examples confirms these words: {words}.",
        count,
        words=_quoted(words),
    )
