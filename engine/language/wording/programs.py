"""The words that a program takes with it to the browser."""

from collections.abc import Iterator

from engine.language.ir import program as p
from engine.language.ir.terms import Formula
from engine.language.ir.types import BOOL, NOTHING
from engine.language.ir.walk import find_all
from engine.language.wording.expressions import wording_table


def program_wording(program: p.Program) -> dict[str, object]:
    """For every text that a trace may hold: conditions, what loops go by, and what is assigned to."""
    return wording_table(text for part in find_all([program], object) for text in _texts(part))


def _texts(part: object) -> Iterator[str]:
    if isinstance(part, Formula) and part.term.type in (BOOL, NOTHING):
        yield part.text
    elif isinstance(part, p.Program):
        yield from (goal.text for goal in part.goals)
    elif isinstance(part, p.Assignment) and part.label:
        yield part.label
    elif isinstance(part, p.Repeat | p.For):
        yield (part.count if isinstance(part, p.Repeat) else part.items).text
