"""Sheets as people type and post them. Known traits are found in the text, whatever its layout."""
