"""Readers of what people type, shared by the commands and the data files."""
