"""How an Evennia character reaches its sheet and results, and is shown them."""
