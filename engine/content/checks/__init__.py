"""Checks across a game's entries."""
