"""Running scenes and NPCs, and overruling."""
