"""The pages around `/scion/` in the complete game. Another game keeps its own."""
