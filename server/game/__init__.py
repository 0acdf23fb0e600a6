"""What Evennia loads, by the names in the settings, inside the game's processes."""
