"""Ruleproof."""
