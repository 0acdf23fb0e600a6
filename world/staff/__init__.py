"""Business between players and staff."""
