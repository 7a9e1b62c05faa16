"""A field's type, worked out from its column, and each cell as a value of that type."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from engine import limits, logic, nodes
from site_builder.importing.cards.json_files import Written
from site_builder.importing.writing.yaml_text import Fields, Value

DASHES = ("-", "–", "—", "−")
_TRUTHS = {"yes": "true", "true": "true", "no": "false", "false": "false"}
_MEASURE = re.compile(
    r"(?P<number>[-+−]?(?:\d[\d.,' ]{0,30}?|\.\d{1,9})(?:/[1-9]\d?|[eE][-+]\d\d?)?) ?(?P<mark>[^\d.,/ ].*)?"
)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:([,' ])\d{3}(?:\1\d{3})*(?:\.\d+)?)")
_DICE = re.compile(r"(?i)([1-9]\d{0,3})? ?d([1-9]\d{0,3})(?: ?[-+] ?\d{1,5})?")
_UNITS = {**dict.fromkeys(('"', "”", "″", "''", "in", "inch", "inches"), "inches"), "mm": "mm"}
_LISTS = ("keywords", "traits", "tags", "types", "subtypes")
_MOST_OPTIONS = 60
_SHORT = 40


@dataclass(frozen=True)
class FieldType:
    type: str
    unit: str | None = None
    suffix: str | None = None
    none: str | None = None
    of: tuple[str, ...] = ()
    default: nodes.Node | None = None

    @classmethod
    def declared(cls, field: logic.Input) -> "FieldType":
        return cls(field.type, field.unit, field.suffix, field.none, field.of, field.default)

    def declaration(self) -> Fields:
        keys: Fields = {
            "type": self.type,
            "unit": self.unit,
            "suffix": self.suffix,
            "none": self.none and nodes.Scalar(self.none),
            "of": self.of,
            "items": {"type": "text"} if self.type == "list" else None,
        }
        blank: dict[str, Value] = {}
        if self.type in ("set", "list"):
            blank["default"] = []
        elif isinstance(self.default, str):
            blank["default"] = self.default
        return {**{key: value for key, value in keys.items() if value}, **blank}

    def __str__(self) -> str:
        words = {"int": "a whole number", "number": "a number", "bool": "yes or no", "list": "a list"}
        words |= {"choice": f"one of {len(self.of)} options", "set": f"any of {len(self.of)} options"}
        details = (
            self.unit and f" of {self.unit}",
            self.suffix and f" followed by {self.suffix}",
            self.none and f", with a dash for {self.none}",
        )
        return words.get(self.type, self.type) + "".join(filter(None, details))

    def read(self, written: Written) -> Written | None:
        """The value to write, or None for no value. Raises ValueError if it is not of this type."""
        if self.type in ("set", "list"):
            items = [self._option(item) for item in _items(written)]
            return (list(dict.fromkeys(items)) if self.type == "set" else items) or None
        text = written if isinstance(written, str) else ", ".join(written)
        if text in DASHES and text not in self.of:
            return "-" if self.none or "-" in self.of else None
        if not text:
            return None
        if self.type in ("int", "number"):
            return self._number(text)
        if self.type == "bool" and text.lower() in _TRUTHS:
            return nodes.Scalar(_TRUTHS[text.lower()])
        if self.type == "dice" and _is_dice(text):
            return nodes.Scalar(text.replace(" ", "").upper())
        if self.type in ("bool", "dice"):
            raise ValueError(text)
        return self._option(" ".join(text.split()))

    def hides(self, value: Written | None) -> bool:
        """Whether this is the very number that a dash stands for, and so would be shown as one."""
        return bool(self.none) and value != "-" and self._key(value) == self._key("-")

    def same(self, old: nodes.Node | None, new: Written | None) -> bool:
        """Whether they are one value, however each is spelt."""
        if isinstance(old, nodes.Fields):
            return False
        try:
            was = None if old is None else self.read(str(old) if isinstance(old, str) else [*map(str, old)])
        except ValueError:
            return False
        return self._key(was) == self._key(new)

    def _key(self, value: Written | None) -> object:
        if isinstance(value, list):
            return set(value) if self.type == "set" else value
        if value and self.type in ("int", "number"):
            return _measure(
                self.none if value == "-" and self.none else value.removesuffix(self.suffix or "")
            )[0]
        return value and (re.sub(r"^1D", "D", value) if self.type == "dice" else value)

    def _option(self, text: str) -> str:
        """`Crown` in a sheet is the game's `crown`."""
        return next((str(each) for each in self.of if each.casefold() == text.casefold()), text)

    def _number(self, text: str) -> str:
        value, digits, mark = _measure(text.removesuffix(self.suffix or "").strip())
        if (mark and _UNITS.get(mark) != (self.unit or "inches")) or (self.type == "int" and value % 1):
            raise ValueError(text)
        return nodes.Scalar(digits + (self.suffix or {"inches": '"', "mm": "mm"}.get(self.unit or "", "")))


def inferred(name: str, column: Sequence[Written]) -> FieldType:
    """Where a blank has a plain meaning it is the default, since a calculator needs every field of a card."""
    cells = [each for each in column if each and each not in DASHES]
    has_gaps = len(cells) < len(column)
    texts = [each for each in cells if isinstance(each, str)]
    if texts and len(texts) == len(cells):
        if all(text.lower() in _TRUTHS for text in texts):
            is_ticked = has_gaps and all(_TRUTHS[text.lower()] == "true" for text in texts)
            return FieldType("bool", default=nodes.Scalar("false") if is_ticked else None)
        if numeric := _numeric(texts, dashed=any(each in DASHES for each in column)):
            return numeric
        if all(map(_is_dice, texts)):
            return FieldType("dice")
    lists = [_items(each) for each in cells]
    options = _distinct([item for items in lists for item in items])
    wordlike = all(len(each) <= _SHORT and not re.search(r"[.!?]$|\([^)]*$", each) for each in options)
    several = sum(len(items) > 1 for items in lists)
    if len(texts) < len(cells) or (wordlike and (name in _LISTS or 5 * several > len(lists))):
        repeats = any(len(_distinct(items)) < len(items) for items in lists)
        return (
            FieldType("set", of=options)
            if 0 < len(options) <= _MOST_OPTIONS and not repeats
            else FieldType("list")
        )
    options = _distinct([" ".join(text.split()) for text in texts])
    few = len(options) < len(texts) and len(options) <= min(_MOST_OPTIONS, 2 + len(texts) // 2)
    if not few or any(len(each) > _SHORT for each in options):
        return FieldType("text", default=nodes.Scalar(""))
    if has_gaps:
        return FieldType("choice", of=(*options, "-"), default=nodes.Scalar("-"))
    return FieldType("choice", of=options)


def outliers(column: Sequence[Written]) -> list[int]:
    """Where the few cells are that keep a column from being numbers."""
    filled = {
        at: each for at, each in enumerate(column) if isinstance(each, str) and each not in ("", *DASHES)
    }
    odd = [at for at, text in filled.items() if not (_numeric([text], dashed=False) or _is_dice(text))]
    return odd if 2 * len(odd) < len(filled) else []


def is_doubtful(written: Written) -> bool:
    """`1,150` and `1.150` are each a thousand and more in one country, and one and a bit in another."""
    return isinstance(written, str) and bool(re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", written))


def _numeric(texts: list[str], *, dashed: bool) -> FieldType | None:
    try:
        values, _, marks = zip(*map(_measure, texts), strict=True)
    except ValueError:
        return None
    none = "0" if dashed and all(values) else None
    found = FieldType("number" if any(value % 1 for value in values) else "int", none=none)
    match list({_UNITS.get(mark, mark) for mark in marks if mark}):
        case []:
            return found
        case ["inches" | "mm" as unit]:
            return replace(found, type="number", unit=unit)
        case ["+"]:
            return replace(found, suffix="+", none=str(max(7, int(max(values)) + 1)) if dashed else None)
        case ["%"]:
            return replace(found, suffix="%")
        case _:
            return None


def _measure(text: str) -> tuple[Fraction, str, str]:
    """The number, its plain spelling, and what follows it. A code such as `007` is no number."""
    found = _MEASURE.fullmatch(text)
    if found is None or re.match(r"0\d", text):
        raise ValueError(text)
    digits = unicodedata.normalize("NFKC", found["number"]).replace("−", "-").removeprefix("+")
    if grouped := _GROUPED.fullmatch(digits):
        digits = digits.replace(grouped[1], "")
    elif re.fullmatch(r"-?\d{1,3}(?:\.\d{3})+,\d+|-?\d{1,3}(?:\.\d{3}){2,}", digits):
        digits = digits.replace(".", "")
    digits = digits.replace(",", ".")
    value = Fraction(digits)
    return value, digits if value % 1 else str(value), found["mark"] or ""


def _is_dice(text: str) -> bool:
    dice = _DICE.fullmatch(text)
    return (
        int(dice[1] or 1) * int(dice[2]) <= limits.DIE_FACES
        if dice
        else bool(re.fullmatch(r"0|[1-9][0-9]{0,4}", text))
    )


def _items(written: Written) -> list[str]:
    parts = re.split(r"[;|\n]|,(?!\d{3}\b)(?![^()]*\))", written) if isinstance(written, str) else written
    return [item for part in parts if (item := " ".join(part.split())) not in ("", *DASHES)]


def _distinct(words: list[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    return tuple(dict.fromkeys(first.setdefault(each.casefold(), each) for each in words))
