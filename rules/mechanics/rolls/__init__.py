"""Rolls outside the order of attack."""
