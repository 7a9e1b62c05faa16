"""Emits a program as JavaScript, and holds the small runtime that it needs."""

from pathlib import Path

RUNTIME = Path(__file__).parent / "js"
"""The runtime's ES modules. Pages import only its `index.js`."""
