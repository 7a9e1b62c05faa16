"""Proves content: examples, coverage and the impact of a change."""
