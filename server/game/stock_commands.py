"""Evennia's commands, where a newcomer would see their rough edges."""

from typing import Any

import evennia
from django.conf import settings
from evennia.commands.command import Command
from evennia.commands.default import account, comms, help, unloggedin
from evennia.utils.ansi import raw

from scion.rules.values.limits import MAX_NAME
from scion.world.text.phrases import counted
from scion.world.text.scenes.speech import substitute

WELCOME_HELP = """\
You are not logged in yet.

  |wcreate <name> <password>|n   Make an account, with a character of that name.
  |wconnect <name> <password>|n  Log in.
  |wwho|n                        Count the players who are on.
  |wscreenreader|n               Suit the game to a screen reader.
  |wencoding latin-1|n           Name your client's encoding, if it is not UTF-8.
  |wlook|n                       See the welcome again.
  |wquit|n                       Leave."""


class WelcomeHelp(unloggedin.CmdUnconnectedHelp):
    """Evennia's suggests a name with spaces, which it then refuses."""

    def func(self) -> None:
        contact = settings.STAFF_CONTACT_EMAIL
        self.msg(WELCOME_HELP + (f"\n\nFor support, write to {contact}" if contact else ""))


class WelcomeWho(Command):
    """Count the players who are connected."""

    key = "who"
    locks = "cmd:all()"

    def func(self) -> None:
        players = counted(evennia.SESSION_HANDLER.account_count(), "player is", "players are")
        self.msg(f"{players} connected. Log in to see who.")


class Help(help.CmdHelp):
    __doc__ = help.CmdHelp.__doc__

    def parse(self) -> None:
        super().parse()
        self.topic: str = self.topic[:MAX_NAME]  # Searching for a whole paste takes half a second.


class CreateCharacter(account.CmdCharCreate):
    __doc__ = account.CmdCharCreate.__doc__

    def msg(self, text: Any = None, **kwargs: Any) -> None:
        # Evennia sends its refusals as a list.
        super().msg("\n".join(map(str, text)) if isinstance(text, list) else text, **kwargs)


class Quit(account.CmdQuit):
    __doc__ = account.CmdQuit.__doc__

    def func(self) -> None:
        self.msg("Quitting. Hope to see you again soon.")
        # A reason would be shown to the player, and Evennia's is the word "quit".
        for session in self.account.sessions.all() if "all" in self.switches else [self.session]:
            self.account.disconnect_session_from_account(session, "")


class Channel(comms.CmdChannel):
    __doc__ = comms.CmdChannel.__doc__

    def msg_channel(self, channel: Any, message: str, **kwargs: Any) -> None:
        """As text, with a MUSH's substitutions."""
        if channel.access(self.caller, "send"):
            channel.msg(raw(substitute(message)) + "|n", senders=self.caller, **kwargs)
        else:
            super().msg_channel(channel, message, **kwargs)
