"""Moved to `engine.language.wording`."""

from engine.language import wording

brief = display_value = wording.display_value
humanize, phrase = wording.humanize, wording.print_expression
