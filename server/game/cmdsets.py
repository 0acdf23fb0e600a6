"""The commands that a character has in the complete game."""

from evennia.commands.default import cmdset_character


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
