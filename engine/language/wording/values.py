"""Plain JSON or YAML as text. `browser/js/wording.js` mirrors what a reader sees of it."""

import re
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction

from engine.language.boards.bases import base_spans
from engine.language.ir.descriptions import InputDescription, OutputDescription
from engine.language.ir.json_values import format_value
from engine.messages import Message, _, catalogue_key, current, later, number, pgettext, plater, text

_WORD = re.compile(r"[^\W_]+(?:[-_][^\W_]+)*")
_DICE = re.compile(r"(\d*)D(\d+(?:[+-]\d+)?)")
_ITEM = re.compile(r"[^\s,()][^,()]*")


def spaced(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")


def _translated(name: str) -> str | None:
    """What the game's translation calls a name or a value, if the current catalogue holds it."""
    known = current().translations
    forms = known.get(catalogue_key(name, "name")) or known.get(catalogue_key(spaced(name), "name"))
    return forms[0] if forms else None


def humanize(name: str) -> str:
    """A name or an id, as words."""
    return _translated(name) or spaced(name)


def label_for(name: str) -> str:
    words = humanize(name).strip()
    return words[:1].upper() + words[1:]


def dice_words(words: str) -> Message | str:
    """Dice such as `2D6+1`, with the language's letter. Other text stays as it is."""
    if not (found := _DICE.fullmatch(words)):
        return words
    letter = plater("the letter of a die, as in 2D6", "D")
    return Message("{count}{letter}{rest}", (("count", found[1]), ("letter", letter), ("rest", found[2])))


def localize(printed: str) -> str:
    """What `format_value` printed, in the reader's language."""
    own = {"yes": _("yes"), "no": _("no"), "none": _("none"), "unknown": _("unknown")}

    def item(found: re.Match[str]) -> str:
        if re.fullmatch(r"-?\d+\.\d+", words := found[0]):
            return number(words, grouped=False)
        return _translated(words) or own.get(words) or str(dice_words(words))

    return _translated(printed) or _ITEM.sub(item, printed)


def piece_namer(board: object) -> Callable[[str], str]:
    """Gives what turns the ids of a board's pieces into words in any text, as `views/piece-names.js` does."""
    ids = {id_.lower() for id_ in _ids_in(board)}

    def worded(word: re.Match[str]) -> str:
        id_ = word[0].lower()
        return word[0] if id_ not in ids else _translated(id_) or humanize(word[0])

    return lambda words: _WORD.sub(worded, words)


def _ids_in(part: object) -> Iterator[str]:
    if isinstance(part, Mapping):
        yield str(part.get("id", ""))
        for key in ("units", "models", "terrain"):
            for each in part.get(key) or ():
                yield from _ids_in(each)


def yes_or_no(truth: bool) -> Message:
    return later("yes") if truth else later("no")


def _decimal(value: object) -> str:
    """A fraction in the engine's JSON becomes a decimal if that is exact. An editor's figures stay."""
    if type(value) is str and re.fullmatch(r"-?\d{1,99}/[1-9]\d{0,6}", value):
        return format_value(Fraction(value)) if str(Fraction(value)) == value else value
    return format_value(value) if isinstance(value, int | Fraction | None) else str(value)


def format_literal(value: object) -> str:
    """A value as an editor would write it: `true`, `[6, 5]`."""
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{name}: {format_literal(part)}" for name, part in value.items())
        return "the board" if "units" in value else f"{{{pairs}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(format_literal, value))}]"
    return str(value).lower() if isinstance(value, bool) else _decimal(value)


def display_value(value: object, field: InputDescription | None = None) -> str:
    """A value in the reader's language. `field` describes its input, and lends its labels and unit."""
    if value is None:
        return _("unknown")
    if isinstance(value, bool):
        return str(yes_or_no(value))
    if isinstance(value, list | tuple):
        return text(tuple(_nested(item, field and (field["items"] or field)) for item in value)) or _("none")
    if isinstance(value, Mapping):
        return _record(value, field)
    kind, unit = (field["type"], field["unit"]) if field else (None, None)
    if field and kind in ("choice", "set"):
        return field["labels"].get(str(value)) or humanize(str(value))
    words = str(value) if kind == "text" else _decimal(value)
    words = _translated(words) or (words if kind == "text" else str(dice_words(words)))
    if kind != "text" and re.fullmatch(r"-?\d+\.\d+", words):
        words = number(words, grouped=False)
    if field and "none" in field and value == field["none"]:
        return "–"
    words += field.get("suffix", "") if field else ""
    return (
        _("{length}″", length=words)
        if unit == "inches"
        else _("{length} mm", length=words)
        if unit
        else words
    )


def base_words(shape: str) -> str:
    """A base that is not round, as `100 × 50 mm (Rectangle)`."""
    kinds = {"hull": pgettext("base", "Hull"), "rectangle": pgettext("base", "Rectangle")}
    kind = next((words for name, words in kinds.items() if name in shape), pgettext("base", "Oval"))
    length, width = (number(f"{each:.10g}", grouped=False) for each in base_spans(shape))
    size = _("{length} mm", length=_("{a} × {b}", a=length, b=width))
    return _("{name} {value}", name=size, value=_("({a})", a=kind))


def output_words(output: OutputDescription, value: object) -> str:
    """A value of a described output, in the first of its `words` that is for that value."""
    for line in output["words"] if value is not None else ():
        if (
            line["is"] in (None, value)
            and (line["min"] is None or Fraction(str(value)) >= Fraction(line["min"]))
            and (line["max"] is None or Fraction(str(value)) <= Fraction(line["max"]))
        ):
            return display_value(value).join(line["say"])
    return display_value(value)


def _record(value: Mapping[str, object], field: InputDescription | None) -> str:
    """A described record has only the fields that differ from their defaults."""
    if "units" in value and "terrain" in value:
        return _("the board")
    if field and field["type"] == "record":
        unusual = (each for each in field["fields"] if value.get(each["name"]) not in (None, each["default"]))
        parts, empty = (
            [(each["label"], display_value(value[each["name"]], each)) for each in unusual],
            _("usual"),
        )
    else:
        parts, empty = [(humanize(name), _nested(part, None)) for name, part in value.items()], _("none")
    between = pgettext("between the fields of a record", "; ")
    return between.join(_("{name} {value}", name=name, value=words) for name, words in parts) or empty


def _nested(value: object, field: InputDescription | None) -> str:
    words = display_value(value, field)
    return _("({a})", a=words) if isinstance(value, Mapping | list | tuple) and len(value) > 1 else words
