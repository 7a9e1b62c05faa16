"""Whether each card has a kind, and each kind a record."""

from collections.abc import Iterator

from engine import limits
from engine.content.models.entries import Card
from engine.content.unchecked_game import UncheckedGame
from engine.problems import Problem

_PIECES = ("model", "unit", "terrain")


def card_problems(unchecked: UncheckedGame) -> Iterator[Problem]:
    info, log = unchecked.game.info, unchecked.log
    for kind in info.kinds:
        record = info.record_of(kind)
        if record not in (*info.records, *_PIECES) and record not in log.lost:
            message = (
                f"There is no record `{record}` for these cards. List their fields under `records`, "
                f"or name another `record`.{log.suggestion(record, info.records)}"
            )
            yield Problem("unknown-kind", message, record.place)
    cards = [spans[-1].entry for spans in unchecked.versions.values() if type(spans[-1].entry) is Card]
    if len(cards) > limits.CARDS:
        message = f"This game is past the limit of {limits.CARDS:,} cards. Split it into two games."
        yield Problem("limit", message, cards[limits.CARDS].place)
    for card in (span.entry for span in unchecked.spans):
        if isinstance(card, Card) and card.kind_ not in info.kinds and card.kind_ not in log.lost:
            advice = log.suggestion(card.kind_, info.kinds) or f" Add `{card.kind_}: {{}}` there."
            message = f"`game.yaml` lists no kind `{card.kind_}` under `kinds`.{advice}"
            yield Problem("unknown-kind", message, card.kind_.place)
