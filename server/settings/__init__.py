"""Settings modules, for a game's own settings.py to import."""
