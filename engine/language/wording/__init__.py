"""Logic and values in a player's words. Logic is worded once, as messages that either runtime prints."""

from engine.language.wording.expressions import describe_expression, print_expression
from engine.language.wording.outline import Line, describe_logic
from engine.language.wording.values import (
    base_words,
    display_value,
    format_literal,
    humanize,
    label_for,
    localize,
    output_words,
    piece_namer,
)

__all__ = [
    "Line",
    "base_words",
    "describe_expression",
    "describe_logic",
    "display_value",
    "format_literal",
    "humanize",
    "label_for",
    "localize",
    "output_words",
    "piece_namer",
    "print_expression",
]
