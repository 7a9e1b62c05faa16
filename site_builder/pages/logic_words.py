"""Moved to `engine.language.wording`."""

from engine.language.wording import Line as Line
