"""Runs a program in Python: replay with a trace, exact odds and geometry."""
