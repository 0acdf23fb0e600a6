"""What a visitor sees on connecting. Evennia shows any public string of this module."""

from django.conf import settings

WELCOME_SCREEN = f"""\
Welcome to |w{settings.SERVERNAME}|n.

  Make an account:  |wcreate <name> <password>|n
  Log in:           |wconnect <name> <password>|n

Once you are in, try |w+roll 7|n, and |whelp scion|n for the rest."""
