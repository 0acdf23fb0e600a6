"""Help, fitted to the reader's screen. It works through any game's own `help` command."""
