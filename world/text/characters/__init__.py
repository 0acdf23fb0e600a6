"""Sheets, wounds and points."""
