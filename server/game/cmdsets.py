"""The commands of the complete game."""

from evennia.commands.default import cmdset_account, cmdset_character, cmdset_unloggedin

from scion.commands import MushCmdSet, ScionCmdSet
from scion.commands.mush import BETWEEN_PLAYERS
from scion.server.game import stock_commands as stock


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(ScionCmdSet)
        self.add(MushCmdSet)
        self.add(stock.Help)


class AccountCmdSet(cmdset_account.AccountCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([*BETWEEN_PLAYERS, stock.Channel, stock.CreateCharacter, stock.Help, stock.Quit])


class UnloggedinCmdSet(cmdset_unloggedin.UnloggedinCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([stock.WelcomeHelp, stock.WelcomeWho])
