"""Inputs of type `deck`, which are lists that an editor writes as a count for each card."""

from engine import limits
from engine.content.models import logic
from engine.content.parsing.nodes import Fields, Items, Scalar
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.literals.scalars import number_in, read_number
from engine.problems import refusal


def card_names(written: logic.Input) -> tuple[Scalar, ...]:
    """Those under `of`, or else those that its default counts."""
    names = written.of or (tuple(written.default) if isinstance(written.default, Fields) else ())
    if not names:
        message = "A deck needs its cards. Write `default: {land: 24, spell: 36}`, or `of: [land, spell]`."
        raise refusal("bad-input", message, written.type.place)
    return names


def deck_input(name: str, choice: t.Choice, labels: dict[str, str]) -> Input:
    """Its cards are numbers if all of them can be."""
    numbers = [number for each in choice.options if (number := number_in(each)) is not None]
    if len(numbers) < len(choice.options):
        card = Input(name, choice, "", labels=labels)
        return Input(name, t.ListOf(choice), "", items=card, cards=choice.options)
    type_ = t.INT if all(isinstance(each, int) for each in numbers) else t.NUMBER
    labels = {str(number_in(option)): label for option, label in labels.items()}
    card = Input(name, type_, "", min=min(numbers), max=max(numbers), labels=labels)
    return Input(name, t.ListOf(type_), "", items=card, cards=tuple(dict.fromkeys(numbers)))


def counted_out(counts: Fields) -> tuple[Items, list[Scalar]]:
    """Each card as many times as its count says, and the cards of which there are none."""
    cards, absent = Items(), []
    cards.place = counts.place
    for card, written in counts.items():
        count = read_number(written, f"The count of `{card}`") if isinstance(written, Scalar) else None
        if not isinstance(count, int) or count < 0:
            raise refusal("bad-value", f"The count of `{card}` must be a whole number from 0.", written.place)
        cards += [card] * min(count, limits.LIST_ITEMS + 1 - len(cards))
        absent += [card] * (not count)
    return cards, absent
