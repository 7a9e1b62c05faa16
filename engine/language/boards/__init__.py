"""Boards as values, and the checks on where things stand."""
