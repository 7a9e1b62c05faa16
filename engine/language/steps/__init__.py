"""Rewrites an editor's steps as the program's."""
