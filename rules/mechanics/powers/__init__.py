"""Knacks and Boons."""
