"""Bringing in a rulebook or a list of questions that was written somewhere else.

file -> sections or rows -> drafts -> matched to the game -> linked -> edits -> checked -> written
"""
