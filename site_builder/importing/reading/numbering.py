"""Which of the lines that start with a number start a rule.

A wrapped line, a step in a list and a row of a table can all start with one. What sets rules apart
is that their numbers rise through the book, so the likeliest rising run of candidates is taken.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from typing import TypeAlias

from site_builder.importing.reading.drafts import Line
from site_builder.importing.reading.headings import ends_sentence, is_title, runs_on
from site_builder.importing.reading.questions import is_question

NUMBER = r"(?:[A-Z]\.?(?=\d{1,4}\.\d)|[A-Z]\.)?\d{1,4}(?:\.\d{1,4}){0,7}(?:\.?[a-z]{1,2}\b|\([a-z]\))?"
_START = re.compile(
    r"(?P<word>(?i:chapter|section|part|rule|article|law) |§ ?|(?P<bracket>\[)(?=\d+\.\d))?"
    rf"(?P<number>{NUMBER})(?(bracket)\])(?P<stop>[.):]?)"
    r"(?:\s+(?:[-–—]\s+)?|$|(?<=\d\.)(?=[A-Z][a-z]))"
)
_NOT_A_LETTER = re.compile(r"\d(?:st|nd|rd|th|mm|cm|in|ft|pt)$")

Rank: TypeAlias = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Start:
    """A line that may start a rule. `rest` is what follows the number."""

    index: int
    number: str
    rest: str
    rank: Rank
    marked: bool
    """Written with a stop or a word such as "Chapter", which a quantity never is."""

    @property
    def bare(self) -> bool:
        return self.number.isdigit()

    def holds(self, other: "Start") -> bool:
        return len(other.rank) > len(self.rank) and other.rank[: len(self.rank)] == self.rank


def start_of(text: str, index: int = 0) -> Start | None:
    text = text.strip()
    found = _START.match(text)
    if not found or _NOT_A_LETTER.search(found["number"]):
        return None
    number, marked = found["number"], bool(found["stop"] or found["word"])
    return Start(index, number, text[found.end() :], rank_of(number), marked)


def rank_of(number: str) -> Rank:
    """A number's place in the book. 402.1a is in 402.1, in 402, in chapter 4; 4.0 is chapter 4."""
    parts = [
        int(part) if part.isdigit() else int(part, 36) + (10_000 if part.isupper() else 0)
        for part in re.findall(r"\d+|[a-z]+|[A-Z]", number)
    ]
    if len(parts) == 2 and parts[1] == 0:
        parts.pop()
    return (parts[0] // 100, *parts) if 100 <= parts[0] < 10_000 else tuple(parts)


def rule_starts(lines: Sequence[Line]) -> tuple[list[Start], list[Start]]:
    """The lines that start rules, and those of them whose numbers are out of order."""
    candidates = list(_outside_lists(_as_cases(_counted_through(list(_candidates(lines)))), lines))
    weights = [
        _weight(start, following, lines) for start, following in zip_longest(candidates, candidates[1:])
    ]
    rising = _without_gaps(_best_increasing_run(candidates, weights), lines)
    strays = [
        start
        for start in sorted(set(candidates) - set(rising), key=lambda start: start.index)
        if not start.bare and not _before(start, lines) and start.rest[:1].isupper()
    ]
    return sorted(rising + strays, key=lambda start: start.index), strays


def _before(start: Start, lines: Sequence[Line]) -> str:
    return lines[start.index - 1].text.strip() if start.index else ""


def _candidates(lines: Sequence[Line]) -> Iterator[Start]:
    last: Start | None = None
    for index, line in enumerate(lines):
        start = start_of(line.text, index)
        if start is None or is_question(line.text):
            continue
        before = _before(start, lines)
        is_clause = last and last.rest[:1].islower() and not start.bare and _is_next(last.rank, start.rank)
        listed = before.endswith(("; and", "; or", ", and", ", or")) and (
            start.number[-1].isalpha() or is_clause
        )
        listed = listed or (is_clause and before.endswith(","))
        lower = start.rest[:1].islower() and not start.number.rstrip(")")[-1].isalpha()
        if before and not listed and (runs_on(before) or (lower and not before.endswith((":", ";")))):
            continue
        in_columns = "\t" in start.rest or "  " in line.text.strip()
        if start.marked or not start.bare or (is_title(start.rest) and not (before and in_columns)):
            last = start
            yield start


def _as_cases(starts: list[Start]) -> list[Start]:
    """In a book that goes 2.1, 2.11, 2.12, 2.2, a second digit is a level of its own."""
    has_cases = any(
        re.fullmatch(r"\d+\.[1-9]", a.number) and b.number == f"{a.number}1" for a, b in pairwise(starts)
    )
    if not has_cases or any(start.rank[1:] == (10,) for start in starts):
        return starts
    return [
        replace(start, rank=(*start.rank[:-1], *divmod(start.rank[-1], 10)))
        if re.fullmatch(r"\d+\.[1-9]\d", start.number)
        else start
        for start in starts
    ]


def _counted_through(starts: list[Start]) -> list[Start]:
    """In a book that counts on from 99, rule 100 is not the first of chapter 1."""
    heads = [start.number.partition(".")[0] for start in starts]
    if not {"98", "99", "100"} <= set(heads):
        return starts
    return [
        replace(start, rank=start.rank[1:]) if head.isdigit() and int(head) >= 100 else start
        for start, head in zip(starts, heads, strict=True)
    ]


def _outside_lists(starts: list[Start], lines: Sequence[Line]) -> Iterator[Start]:
    """Passes over "1. Roll. 2. Move." inside a rule, up to the first number that looks different."""

    def indent(start: Start) -> int:
        text = lines[start.index].text
        return len(text) - len(text.lstrip())

    def stands_out(start: Start) -> bool:
        return not _before(start, lines) and is_title(start.rest)

    def continues(steps: list[Start], start: Start) -> bool:
        alike = indent(start) >= indent(steps[0]) and stands_out(start) <= stands_out(steps[-1])
        return alike and int(start.number) == len(steps) + 1

    steps: list[Start] = []
    last: Start | None = None
    for start, following in zip_longest(starts, starts[1:]):
        opens = following and start.holds(following) and not (last and start.holds(last))
        if last and start.bare and not opens:
            if start.number == "1":
                steps = [start]
                continue
            if steps and continues(steps, start):
                steps.append(start)
                continue
        steps, last = [], start
        yield start


def _weight(start: Start, following: Start | None, lines: Sequence[Line]) -> int:
    before = _before(start, lines)
    apart = 6 if not before else 3 if ends_sentence(before) or start_of(before) else 1
    heads = following is not None and start.holds(following)
    return apart + 4 * heads + 2 * (not start.bare) + is_title(start.rest)


def _best_increasing_run(starts: list[Start], weights: list[int]) -> list[Start]:
    """The rising run of greatest weight, from a front of the best runs that end at each number."""
    ranks: list[Rank] = []
    front: list[tuple[int, Start]] = []
    previous: dict[Start, Start | None] = {}
    for start, weight in zip(starts, weights, strict=True):
        low = bisect_left(ranks, start.rank)
        total, previous[start] = front[low - 1] if low else (0, None)
        total += weight
        if ranks[low : low + 1] == [start.rank] and front[low][0] >= total:
            continue
        high = bisect_left(front, total + 1, low, key=lambda run: run[0])
        ranks[low:high], front[low:high] = [start.rank], [(total, start)]
    run = []
    last = front[-1][1] if front else None
    while last:
        run.append(last)
        last = previous[last]
    return run[::-1]


def _without_gaps(run: list[Start], lines: Sequence[Line]) -> list[Start]:
    """Drops a year, a price or a cited number that happens to fit between two rules, or after the last."""
    kept: list[Start] = []
    for start, following in zip_longest(run, run[1:]):
        last = kept[-1].rank if kept else ()
        before = _before(start, lines)
        continued = following is not None and (
            start.holds(following)
            or (len(following.rank) >= len(start.rank) and _is_next(start.rank, following.rank))
        )
        apart = not before or ends_sentence(before)
        if start.bare:
            sure = continued or (start.marked and _is_next(last, start.rank))
            sure = sure or (apart and start.marked and is_title(start.rest) and len(start.number) < 4)
        else:
            sure = (_is_next(last, start.rank) and (apart or bool(start.rest))) or continued
            sure = sure or (apart and not start.rest[:1].islower())
        if sure:
            kept.append(start)
    return kept


def _is_next(last: Rank, rank: Rank) -> bool:
    """Whether `rank` could follow `last` directly. Lettering may skip l and o, which look like digits."""
    for depth, (was, now) in enumerate(zip_longest(last, rank, fillvalue=0)):
        if now != was:
            opens = all(part % 100 <= 1 or part == int("a", 36) for part in rank[depth + 1 :])
            return opens and (0 < now - was <= 2 or (was == 0 and (now % 100 <= 1 or now == int("a", 36))))
    return False
