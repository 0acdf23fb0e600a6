"""The `scion` program, and the complete game that it runs."""
