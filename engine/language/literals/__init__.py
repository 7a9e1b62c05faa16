"""Reads plain values, tables, presets and declarations as their types."""
