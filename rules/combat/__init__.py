"""Battle by ticks. `attack`, `defense`, `strikes` and `damage` follow the order of attack."""
