"""Matches drafts with the game's entries, and plans the changes."""
