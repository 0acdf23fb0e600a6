"""The overhaul: a fan's one-roll combat, on the same sheets and ticks."""
