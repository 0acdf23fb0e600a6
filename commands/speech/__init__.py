"""say, pose, @emit and ooc as MUSH players know them."""
