"""The pages. They only read, and each shows a viewer what the game would."""
