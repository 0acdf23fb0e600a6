"""What a visitor sees on connecting. Evennia shows any public string of this module."""

from django.conf import settings

WELCOME_SCREEN = f"""\
Welcome to |h{settings.SERVERNAME}|n.

  Make an account:  |Ccreate <name> <password>|n
  Log in:           |Cconnect <name> <password>|n

Once you are in, try |C+roll 7|n, and |Chelp scion|n for the rest."""
