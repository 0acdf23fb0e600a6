"""Sheets, gear, health, points and modifiers."""
