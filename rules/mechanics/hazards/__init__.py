"""The world against a body: falls, poison, disease, hardship, and the time that heals."""
