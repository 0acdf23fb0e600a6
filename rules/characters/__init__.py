"""A character: the sheet, gear, health and points, and what changes them."""
