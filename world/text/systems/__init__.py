"""The other dice systems."""
