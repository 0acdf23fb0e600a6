"""A fight played out many times, by the game's own engine."""
