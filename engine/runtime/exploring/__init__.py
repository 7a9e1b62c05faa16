"""Finds every way in which a run can end, each with dice and choices that lead there.

Odds say how likely an ending is but forget how it came about. This forgets the likelihood instead,
so it can show a counterexample, and can tell which rules and events a run must or may meet.
"""

from engine.runtime.exploring.explorer import Ending, Explorer, Watch

__all__ = ["Ending", "Explorer", "Watch"]
