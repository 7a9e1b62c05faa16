"""Dates as people write them. One that could be two days is refused, never guessed."""

import datetime
import re

from engine.problems import NOWHERE, Place, refusal

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +")
_TIME = re.compile(
    r"(?:t|,? +(?:at )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt|[-+][\d:]+)?$"
)
_FILLER = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:the|of)\b")


def parse_date(text: str, day_first: bool | None = None, place: Place = NOWHERE) -> datetime.date:
    """Reads `2026-05-15`, `15 May 2026`, `May 15th, 2026`, `15/5/2026` and their like.

    `day_first` only settles a date that could be read both ways.
    """
    typed = text[:60]
    bare = _FILLER.sub(" ", _TIME.sub("", _WEEKDAY.sub("", typed.strip().lower())))
    if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", bare):
        bare = "-".join(compact.groups())
    readings = _readings(re.findall(r"\d+|[^\W\d年月日]+", bare))
    if not readings:
        message = (
            f"`{typed}` is not a whole date. Write the year in full, the month and the day, like 2026-05-15."
        )
        raise refusal("bad-date", message, place)
    dates = list(dict.fromkeys(date for reading in readings if (date := _existing(*reading))))
    if not dates:
        message = f"There is no such date as `{typed}`. Write a real year, month and day, like 2026-05-15."
        raise refusal("bad-date", message, place)
    if len(dates) > 1 and day_first is None:
        choices = " or ".join(f"{date} ({date.day} {_MONTHS[date.month - 1].title()})" for date in dates)
        message = f"`{typed}` is ambiguous: the day or the month may come first. Write {choices}."
        raise refusal("ambiguous-date", message, place)
    return dates[0 if day_first else -1]


def _readings(parts: list[str]) -> list[tuple[int, int, int]]:
    """Each year, month and day that the parts could mean, the one with the day first before the other."""
    numbers = [part for part in parts if part.isdecimal()]
    years = [part for part in numbers if len(part) == 4]
    if len(parts) != 3 or len(years) != 1 or any(len(part) not in (1, 2, 4) for part in numbers):
        return []
    year, rest = int(years[0]), [int(part) for part in numbers if len(part) < 4]
    if len(rest) == 1:
        word = next(part for part in parts if not part.isdecimal())
        months = [number for number, name in enumerate(_MONTHS, 1) if len(word) > 2 and name.startswith(word)]
        return [(year, month, rest[0]) for month in months]
    if len(rest) == 2 and parts[0] == years[0]:
        return [(year, rest[0], rest[1])]
    return [(year, rest[1], rest[0]), (year, rest[0], rest[1])] if parts[2] == years[0] and rest else []


def _existing(year: int, month: int, day: int) -> datetime.date | None:
    try:
        return datetime.date(year, month, day)
    except ValueError:
        return None
