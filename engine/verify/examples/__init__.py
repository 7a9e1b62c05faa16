"""Proves examples."""
