"""Chances, worked out from the pools that the rules would roll. Nothing is sampled."""
