"""A card as a reader sees it: its stat line, its picture, and the ways to its calculators."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine import CARD_ID, Game, InputDescription, Json, as_dice, base_size, entries
from engine.language.wording import base_words, display_value, humanize
from engine.messages import _, text
from site_builder import addresses
from site_builder.calculators import CardLink, card_links
from site_builder.pages.attachments import IMAGES
from site_builder.pages.book import EditionView

_LONG = 14
"""A value of more characters gets a line of its own."""


class Kind(NamedTuple):
    id: str
    title: str
    plural: str
    url: str


class Part(NamedTuple):
    """One item of a value. It may be another card."""

    words: str
    card: str | None = None


@dataclass(frozen=True)
class Stat:
    """`keys` is what a table sorts and filters it by: one number, or the options that it has."""

    name: str
    label: str
    parts: tuple[Part, ...]
    keys: tuple[str, ...]

    @property
    def words(self) -> str:
        return text(tuple(part.words for part in self.parts)) or "–"

    @property
    def is_long(self) -> bool:
        return len(self.words) > _LONG


@dataclass(frozen=True)
class Face:
    kind: Kind
    stats: tuple[Stat, ...]
    image: str | None

    @property
    def line(self) -> str:
        """The stats that it has, as plain text."""
        said = (_("{name} {value}", name=each.label, value=each.words) for each in self.stats if each.parts)
        return text(tuple(said))


def kind_of(game: Game, id_: str) -> Kind:
    written = next(kind for name, kind in game.info.kinds.items() if name == id_)
    title = written.title or humanize(id_).capitalize()
    return Kind(id_, title, written.plural or title, addresses.card_table(game.id, id_))


def values(game: Game, card: entries.Card) -> dict[str, Json]:
    """Each field that it gives, or that has a default."""
    given = game.card(card.id)
    pairs = ((each["name"], given.get(each["name"], each["default"])) for each in _fields(game, card.kind_))
    return {name: value for name, value in pairs if value is not None}


def face(view: EditionView, id_: str) -> Face:
    """It leaves out an `advanced` field that is at its default, unless the kind's table has it."""
    view = view if id_ in view.game.entries else view.book.last_seen[id_]
    card, game = view.entry(id_), view.game
    assert isinstance(card, entries.Card)
    given = values(game, card)
    wanted = {*game.card(id_), *(each["name"] for each in columns(game, card.kind_))}
    shown = (each for each in _fields(game, card.kind_) if each["name"] in wanted or not each["advanced"])
    stats = tuple(_stat(view, each, given.get(each["name"])) for each in shown)
    image = card.image and view.book.attachments.address(card.image, card.image.place, IMAGES)
    return Face(kind_of(game, card.kind_), stats, image)


def calculators_for(view: EditionView, id_: str) -> Sequence[CardLink]:
    return tuple(card_links(view.game, id_))


def columns(game: Game, kind: str) -> list[InputDescription]:
    fields = {each["name"]: each for each in _fields(game, kind)}
    chosen = next(each.columns for name, each in game.info.kinds.items() if name == kind)
    return [fields[name] for name in chosen] or [each for each in fields.values() if not each["advanced"]]


@lru_cache(maxsize=256)
def _fields(game: Game, kind: str) -> Sequence[InputDescription]:
    return game.card_fields(kind)


def _stat(view: EditionView, field: InputDescription, value: Json) -> Stat:
    is_blank = value in (None, "", "-") or ("none" in field and value == field["none"])
    items = [] if is_blank else value if isinstance(value, list) else [value]
    parts = tuple(_part(view, field["items"] or field, each) for each in items)
    return Stat(field["name"], field["label"], parts, tuple(_keys(field, items, parts)))


def _part(view: EditionView, field: InputDescription, value: Json) -> Part:
    if isinstance(value, dict) and (card := value.get(CARD_ID)):
        return Part(view.mention(card).name, card)
    if field.get("shaped") and isinstance(value, str) and ("x" in value or "hull" in value):
        return Part(base_words(value))
    symbol = view.book.symbols.spelling(value) if field["type"] in ("choice", "set") else None
    return Part(symbol or display_value(value, field))


def _keys(field: InputDescription, items: Sequence[Json], parts: Sequence[Part]) -> Iterator[str]:
    for value, part in zip(items, parts, strict=True):
        if field["type"] in ("int", "number"):
            yield f"{float(base_size(str(value)) if field.get('shaped') else Fraction(value)):.12g}"
        elif field["type"] == "dice":
            yield f"{float(as_dice(value).mean):.12g}"
        elif field["type"] == "bool":
            yield "yes" if value else "no"
        else:
            yield part.card or (str(value) if isinstance(value, str | int) else part.words)
