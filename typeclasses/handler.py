"""`character.scion`."""

from typing import Any

from scion.rules import Character, Result
from scion.rules.characters.health import Health
from scion.rules.characters.sheet import Sheet
from scion.rules.play import Action
from scion.typeclasses.telling import announce
from scion.world import journal
from scion.world.sitting import key_of, reading, writing

RECENT = 20


class ScionHandler:
    """A character's Scion data. Every access reads the database, so it is never stale."""

    def __init__(self, character: Any) -> None:
        self._object = character

    @property
    def key(self) -> str:
        """What actions call this character."""
        return key_of(self._object)

    @property
    def character(self) -> Character:
        return reading(None, self._object).table[self.key]

    @property
    def sheet(self) -> Sheet:
        return self.character.sheet

    @property
    def health(self) -> Health:
        return self.character.health

    @property
    def rolls(self) -> list[Result]:
        """The latest results with dice in them, newest first."""
        return list(journal.rolls_of(self.key, RECENT))

    def play(self, *actions: Action) -> Result:
        """Perform actions in the character's room, save the result, and show it there."""
        room = self._object.location
        with writing(room, self._object) as sitting:
            result = sitting.play(*actions)
        announce(result, room)
        return result
