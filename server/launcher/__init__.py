"""What the `scion` program does to a game folder, from outside the game's processes."""
