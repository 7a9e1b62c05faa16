"""Parses and type-checks expressions, and rewrites them as terms."""
