"""The rulebook, subject by subject. What it tells is data, and no text."""
