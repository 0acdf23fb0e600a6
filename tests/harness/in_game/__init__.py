"""Copied into each test game's folder, and imported there as `in_game`."""

# Lines that the harness types, at any prompt.
MARKER = "<<caught up>>"
SAVE_WORLD = "<<save the world>>"
REWIND_WORLD = "<<rewind the world>>"
