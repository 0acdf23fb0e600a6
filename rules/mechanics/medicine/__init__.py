"""Treating wounds, poisons and diseases. In battle each is a miscellaneous action."""
