"""World of Darkness dice, rolled from the same sheets."""
