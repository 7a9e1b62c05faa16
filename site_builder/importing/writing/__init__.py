"""Writes a plan to YAML files, whole or not at all."""
