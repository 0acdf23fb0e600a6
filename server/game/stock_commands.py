"""Evennia's commands, where a newcomer would see their rough edges."""

import re
from collections.abc import Generator
from typing import Any

import evennia
from django.conf import settings
from evennia.commands.command import Command
from evennia.commands.default import account, comms, unloggedin
from evennia.utils.ansi import raw
from evennia.utils.utils import class_from_module

from scion.commands.help.screen import typed
from scion.rules.values import quoted
from scion.world.text.phrases import counted
from scion.world.text.scenes.speech import substitute

WELCOME_HELP = """\
You are not logged in yet.

  |024create <name> <password>|n   Make an account, with a character of that name.
  |024connect <name> <password>|n  Log in.
  |024who|n                        Count the players who are on.
  |024screenreader|n               Suit the game to a screen reader.
  |024encoding latin-1|n           Name your client's encoding, if it is not UTF-8.
  |024look|n                       See the welcome again.
  |024quit|n                       Leave."""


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


class CreateAccount(unloggedin.CmdUnconnectedCreate):
    """Evennia's shows the password to whoever can see the screen."""

    def func(self) -> Generator[str, str, None]:
        accounts = class_from_module(settings.BASE_ACCOUNT_TYPECLASS)
        # As `connect` reads them.
        parts = [part.strip() for part in self.args.split('"') if part.strip()]
        parts = parts[0].split(None, 1) if len(parts) == 1 else parts
        if len(parts) != 2:
            self.msg("Give a name and a password, without the <>: create <name> <password>")
            return
        name, password = accounts.normalize_username(parts[0]), parts[1]
        answer = yield f"Make an account and a character named {raw(quoted(name))}? [Y]/N?"
        if answer.strip().lower() in ("n", "no"):
            self.msg("No account was made.")
            return
        account, errors = accounts.create(
            username=name, password=password, ip=self.caller.address, session=self.caller
        )
        if account:
            log_in = typed(f"connect {name} <password>")
            self.msg(f"The account {name} was created. Welcome! Now log in: {log_in}")
        else:
            self.msg("\n".join(errors))


class Option(account.CmdOption):
    __doc__ = account.CmdOption.__doc__

    def msg(self, text: Any = None, **kwargs: Any) -> None:
        # Evennia shows a screen's size, and what is wrong with one, as Python does.
        text = re.sub(r"from '[^']*' to '(\|w)?\{0: (-?\d+)\}(\|n)?'", r"to \2", text)
        text = re.sub(r"\{0: (-?\d+)\}", r"\1", text)
        super().msg(re.sub(r"invalid literal for int.*", "give a whole number.", text), **kwargs)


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
