"""Hazards, movement and time."""
