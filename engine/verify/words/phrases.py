"""Matches each key under `numbers` to the numbers that it quotes from an entry's texts."""

import re
from collections.abc import Iterator, Sequence

from engine.content.prose_claims import Number, readable


def quoted_by(phrase: str, text: str, numbers: Sequence[Number]) -> Iterator[list[int]]:
    """For each place where the phrase stands whole in the text, the positions of its numbers."""
    words = readable(phrase).split()
    # A number's own edges are tested below, so that `6` can quote "6s" and `4` can quote "S4".
    pattern = r"\s*".join(map(re.escape, words))
    for found in re.finditer(f"(?=({pattern}))", readable(text), re.IGNORECASE) if words else ():
        start, end = found.span(1)
        touched = [at for at, each in enumerate(numbers) if each.start < end and start < each.end]
        if touched and start <= numbers[touched[0]].start and numbers[touched[-1]].end <= end:
            yield touched
