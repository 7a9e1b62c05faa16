"""A number or a date as a spreadsheet's format shows it: 2.10, +1, 1/2, 4+ or 1-3."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_NUMBER_PART = re.compile(rf"{_LITERAL}|(?P<digits>General|@|(?:[#0]+ +)?[?#]+/[?#\d]+|[#0?][#0?,.]*)")
_DATE_PART = re.compile(rf"(?i){_LITERAL}|(?P<unit>am/pm|m+|d+|h+|s+)")


def format_number(value: float, format_: str) -> str:
    sections = re.findall(rf"(?:{_LITERAL}|[^;])+", format_)
    bare = re.sub(_LITERAL, "", format_)
    if not sections or re.search(r"\[[<>=]", format_) or re.search(r"(?i)e[-+]", bare):
        return f"{value:.15g}"
    own = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    size = Decimal(f"{abs(value):.15g}") * (100 if "%" in re.sub(_LITERAL, "", sections[own]) else 1)
    if sum(bool(part["digits"]) for part in _NUMBER_PART.finditer(sections[own])) > 1:
        return f"{value:.15g}"
    text = _NUMBER_PART.sub(
        lambda part: _digits(size, part[0]) if part["digits"] else _literal(part[0]), sections[own]
    )
    return "-" * (value < 0 and not own) + text.strip()


def format_date(value: datetime.datetime | datetime.time, format_: str) -> str:
    """A whole date is written year first, since the order in which it shows depends on the computer."""
    bare = re.sub(_LITERAL, "", format_).lower()
    if isinstance(value, datetime.datetime) and "y" in bare:
        return value.date().isoformat()

    def shown(part: re.Match[str]) -> str:
        if not (unit := (part["unit"] or "").lower()):
            return _literal(part[0])
        minutes = ":" in part.string[max(part.start() - 1, 0) : part.end() + 1]
        codes = {"h": "%I" if "am/pm" in bare else "%H", "m": "%M" if minutes else "%m", "d": "%d", "s": "%S"}
        names = {"am/pm": "%p", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
        text = value.strftime(names.get(unit) or codes[unit[0]])
        return text.removeprefix("0") if len(unit) == 1 else text

    return _DATE_PART.sub(shown, format_.partition(";")[0])


def _literal(part: str) -> str:
    if part.startswith("[$"):
        return part[2:-1].partition("-")[0]
    return part[1:-1] if part[0] == '"' else part[1] if part[0] == "\\" else ""


def _digits(size: Decimal, pattern: str) -> str:
    if pattern in ("General", "@"):
        return f"{size.normalize():f}"
    if "/" in pattern:
        below = pattern.partition("/")[2]
        whole, rest = divmod(Fraction(size), 1) if " " in pattern else (0, Fraction(size))
        if below.isdigit():
            over, under = round(rest * int(below)), int(below)
        else:
            over, under = rest.limit_denominator(10 ** len(below[:9]) - 1).as_integer_ratio()
        if over % under == 0:
            return str(whole + over // under)
        return f"{whole or ''} {over}/{under}".strip()
    before, _, after = pattern.partition(".")
    rounded = size.quantize(Decimal(1).scaleb(-len(after[:30])), ROUND_HALF_UP, Context(prec=400))
    units, _, decimals = format(rounded, ",f" if "," in before else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    units = "" if units == "0" and set(before) == {"?"} else units.zfill(before.count("0"))
    return units + (f".{decimals}" if decimals else "")
