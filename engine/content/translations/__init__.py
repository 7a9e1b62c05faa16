"""A game in other languages: its texts, the PO files that translate them, and the checks between the two."""
