"""Falls, jumps, feats of strength, and getting over the ground."""
