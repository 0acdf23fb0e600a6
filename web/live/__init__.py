"""What the play page and the battle page are sent over Evennia's websocket."""
