import re

from evennia.commands.cmdhandler import CMD_LOGINSTART
from evennia.commands.cmdset import CmdSet
from evennia.commands.default import (
    cmdset_account,
    cmdset_character,
    cmdset_session,
    cmdset_unloggedin,
)

from scion.commands import MushCmdSet, ScionCmdSet
from scion.commands.help.overview import Overview
from scion.commands.mush import BETWEEN_PLAYERS
from scion.server.game import passwords
from scion.server.game import stock_commands as stock
from scion.server.game.help import Help
from scion.server.game.nicks import Nick
from scion.server.game.plain_table import PlainTable
from scion.server.game.unknown import Unknown

ONLY_LOOK = {"look", "inventory", "@time", "sessions", "info", CMD_LOGINSTART}
FOR_PLAYERS = ONLY_LOOK | {
    *("get", "drop", "give", "ic", "ooc", "chardelete", "quell"),
    *("encoding", "screenreader", "quit"),
}
"""Evennia's commands that players have unchanged. Any other is for staff."""

_RANK = re.compile("Helper|Builder|Admin|Developer|superuser")


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(ScionCmdSet)
        self.add(MushCmdSet)
        self.add([stock.Look, Nick, Help, Unknown])
        _restrict(self)


class AccountCmdSet(cmdset_account.AccountCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([*BETWEEN_PLAYERS, stock.Channel, stock.CreateCharacter, stock.Quit])
        self.add([passwords.Password, passwords.UserPassword])
        self.add([stock.Option, Nick, Help, Overview, Unknown])
        _restrict(self)


class SessionCmdSet(cmdset_session.SessionCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        _restrict(self)


class UnloggedinCmdSet(cmdset_unloggedin.UnloggedinCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([passwords.Connect, passwords.CreateAccount])
        self.add([stock.WelcomeHelp, stock.WelcomeWho, Unknown])
        _restrict(self)


def _restrict(cmdset: CmdSet) -> None:
    for command in cmdset.commands:
        if not type(command).__module__.startswith("evennia."):
            continue
        if command.key in FOR_PLAYERS:
            command.longest_line, command.styled_table = stock.LONGEST_LINE, PlainTable
            command.saves_through_evennia = command.key not in ONLY_LOOK
        elif not _RANK.search(command.lockhandler.get("cmd")):
            command.lockhandler.add("cmd:perm(Builder)")
