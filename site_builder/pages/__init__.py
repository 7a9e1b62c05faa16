"""A rulebook as the files of a docs folder. Nothing here writes to disk."""
