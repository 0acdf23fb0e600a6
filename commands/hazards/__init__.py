"""Hazards, movement and the passing of time."""
