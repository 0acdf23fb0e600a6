"""Versions of Evennia's own commands that are changed to be clearer or safer for players."""

import re
from typing import Any

import evennia
from django.conf import settings
from evennia.commands.command import Command
from evennia.commands.default import account, comms, general, unloggedin
from evennia.comms.models import ChannelDB
from evennia.utils.ansi import raw

from scion.rules.values import quoted
from scion.rules.values.limits import MOST_ADDRESSED
from scion.server.game.plain_table import PlainTable
from scion.world.runtime.looking import npc_looked_at
from scion.world.runtime.messaging import tell
from scion.world.text.phrases import counted
from scion.world.text.storytelling.speech import substitute

LONGEST_LINE = 400
"""The limit on the length of Evennia's commands that take only names and settings."""
MOST_NICKS = 50

WELCOME_HELP = """\
You are not logged in yet.

  |024create <name> <password>|n   Make an account, with a character of that name.
  |024connect <name> <password>|n  Log in.
  |024who|n                        Count the players who are on.
  |024screenreader|n               Suit the game to a screen reader.
  |024encoding latin-1|n           Name your client's encoding, if it is not UTF-8.
  |024look|n                       See the welcome again.
  |024quit|n                       Leave."""


def has_room_for_a_nick(owner: Any) -> bool:
    """Return whether another nick or channel alias is allowed, and say so if it is not."""
    if full := len(owner.nicks.all()) >= MOST_NICKS:
        owner.msg(f"The limit is {MOST_NICKS} nicks. nick/delete <nick> makes room.")
    return not full


class WelcomeHelp(unloggedin.CmdUnconnectedHelp):
    """Replaces Evennia's help at login, which suggests a name that `create` would refuse."""

    saves_through_evennia = False

    def func(self) -> None:
        contact = settings.STAFF_CONTACT_EMAIL
        self.msg(WELCOME_HELP + (f"\n\nFor support, write to {contact}" if contact else ""))


class WelcomeWho(Command):
    """Count the players who are connected."""

    key = "who"
    locks = "cmd:all()"
    saves_through_evennia = False

    def func(self) -> None:
        players = counted(evennia.SESSION_HANDLER.account_count(), "player is", "players are")
        self.msg(f"{players} connected. Log in to see who.")


class Look(general.CmdLook):
    __doc__ = general.CmdLook.__doc__
    longest_line = LONGEST_LINE
    saves_through_evennia = False

    def func(self) -> None:
        # Evennia would not find an NPC that the room's description has just listed.
        npc = self.args and npc_looked_at(self.caller, self.args)
        if npc and not self.caller.search(self.args, quiet=True):
            tell(self.caller, npc)
        else:
            super().func()


class Option(account.CmdOption):
    __doc__ = account.CmdOption.__doc__
    styled_table = PlainTable
    longest_line = LONGEST_LINE

    def msg(self, text: Any = None, **kwargs: Any) -> None:
        # Evennia shows a screen's size, and what is wrong with one, as Python does.
        text = re.sub(r"from '[^']*' to '(\|w)?\{0: (-?\d+)\}(\|n)?'", r"to \2", text)
        text = re.sub(r"\{0: (-?\d+)\}", r"\1", text)
        super().msg(re.sub(r"invalid literal for int.*", "give a whole number.", text), **kwargs)


class CreateCharacter(account.CmdCharCreate):
    __doc__ = account.CmdCharCreate.__doc__
    longest_line = LONGEST_LINE

    def msg(self, text: Any = None, **kwargs: Any) -> None:
        # Evennia sends its refusals as a list.
        super().msg("\n".join(map(str, text)) if isinstance(text, list) else text, **kwargs)


class Quit(account.CmdQuit):
    __doc__ = account.CmdQuit.__doc__

    def func(self) -> None:
        self.session.update_session_counters()  # Or the last page would be taken for unread.
        self.msg("Quitting. Hope to see you again soon.")
        # A reason would be shown to the player, and Evennia's is the word "quit".
        for session in self.account.sessions.all() if "all" in self.switches else [self.session]:
            self.account.disconnect_session_from_account(session, "")


class Channel(comms.CmdChannel):
    __doc__ = comms.CmdChannel.__doc__
    styled_table = PlainTable
    # Evennia lets anyone make channels, without limit.
    locks = comms.CmdChannel.locks + ";manage:pperm(Builder)"

    def func(self) -> None:
        if len(self.lhslist) > MOST_ADDRESSED:
            self.msg(f"The limit is {MOST_ADDRESSED} channels in a line.")
        elif len(self.args if self.switches else self.lhs) > LONGEST_LINE:
            self.msg(
                f"The limit for {self.key} is {LONGEST_LINE} characters, but for what you say."
            )
        elif not (self.switches and self.rhs) or has_room_for_a_nick(self.caller):
            super().func()

    def search_channel(self, channelname: str, *args: Any, **kwargs: Any) -> Any:
        """Find a channel, preferring an exact name to another channel's alias."""
        found = ChannelDB.objects.filter(db_key__iexact=channelname.strip()).first()
        if not (found and found.access(self.caller, "listen")):
            return super().search_channel(channelname, *args, **kwargs)
        return found if kwargs.get("handle_errors", True) else [found]

    def create_channel(self, name: str, description: str, **kwargs: Any) -> tuple[Any, str]:
        for one in (name, *(kwargs.get("aliases") or ())):
            if ChannelDB.objects.channel_search(one.strip()):
                return None, raw(f"There is a channel called {quoted(one)} already.")
        return super().create_channel(name, description, **kwargs)

    def msg_channel(self, channel: Any, message: str, **kwargs: Any) -> None:
        """Send a message as plain text, with a MUSH's substitutions."""
        if channel.access(self.caller, "send"):
            channel.msg(raw(substitute(message)) + "|n", senders=self.caller, **kwargs)
        else:
            super().msg_channel(channel, message, **kwargs)
