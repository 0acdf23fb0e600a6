"""The sheet that is filled in by clicking. Each click submits the actions of a command."""
