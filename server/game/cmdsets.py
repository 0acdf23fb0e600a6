"""The commands that a character has in the complete game."""

from evennia.commands.default import cmdset_character

from scion.commands import MushCmdSet, ScionCmdSet


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(ScionCmdSet)
        self.add(MushCmdSet)
