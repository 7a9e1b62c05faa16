"""A calculator for each procedure. Python publishes its files; `js/` builds it in the reader's browser."""

from site_builder.calculators.links import CardLink, card_links, preset_fragment
from site_builder.calculators.publishing import Calculators

__all__ = ["Calculators", "CardLink", "card_links", "preset_fragment"]
