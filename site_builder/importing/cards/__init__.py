"""Bringing in cards: files -> rows -> what each column is -> matched to the game -> edits."""
