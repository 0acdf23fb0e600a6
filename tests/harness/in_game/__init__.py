"""Copied into each test game's folder, and imported there as `in_game`."""

MARKER = "<<caught up>>"
