"""Consistent copies of a game's database."""
