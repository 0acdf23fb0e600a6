from evennia.commands.cmdset import CmdSet

from scion.commands.base import scion_commands


class ScionCmdSet(CmdSet):
    """Every Scion command."""

    key = "Scion"

    def at_cmdset_creation(self) -> None:
        self.add(list(scion_commands().values()))
