"""Emits a program as JavaScript, beside the small runtime that runs it."""
