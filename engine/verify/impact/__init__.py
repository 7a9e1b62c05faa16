"""What a change to the rules changes, and what two rules would disagree about."""

from engine.verify.impact.blame import changed_by
from engine.verify.impact.report import Impact, compare
from engine.verify.impact.rule_conflicts import SampledSearch, conflicts, sampled_searches
from engine.verify.situations.comparison import Difference

__all__ = ["Difference", "Impact", "SampledSearch", "changed_by", "compare", "conflicts", "sampled_searches"]
