"""What a storyteller runs: scenes, NPCs and rulings."""
