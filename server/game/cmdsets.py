"""The commands of the complete game."""

from evennia.commands.default import cmdset_account, cmdset_character, cmdset_unloggedin

from scion.commands import MushCmdSet, ScionCmdSet
from scion.commands.help.overview import Overview
from scion.commands.mush import BETWEEN_PLAYERS
from scion.server.game import stock_commands as stock
from scion.server.game.help import Help
from scion.server.game.unknown import Unknown


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(ScionCmdSet)
        self.add(MushCmdSet)
        self.add([Help, Unknown])


class AccountCmdSet(cmdset_account.AccountCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([*BETWEEN_PLAYERS, stock.Channel, stock.CreateCharacter, stock.Quit])
        self.add([stock.Option, Help, Overview, Unknown])


class UnloggedinCmdSet(cmdset_unloggedin.UnloggedinCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([stock.CreateAccount, stock.WelcomeHelp, stock.WelcomeWho, Unknown])
