"""Rolls that take several people or several tries."""
