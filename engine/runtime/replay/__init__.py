"""Runs a program once, with a trace."""
