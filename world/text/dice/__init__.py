"""Rolls, odds and fairness."""
