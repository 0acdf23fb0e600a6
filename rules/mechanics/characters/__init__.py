"""What changes a character: the sheet, gear, points, modifiers and wounds."""
