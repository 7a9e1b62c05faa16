"""Holds the words that a reader reads to the logic: an answer's Yes or No, and the numbers in prose."""
