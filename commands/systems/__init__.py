"""The other dice systems, and choosing among them."""
