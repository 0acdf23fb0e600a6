"""What the world is doing to a character."""

from scion.rules.characters.sheet import Sheet
from scion.rules.modifiers import Modifier
from scion.rules.record import Record


class Hazards(Record):
    def modifiers(self, sheet: Sheet) -> tuple[Modifier, ...]:
        return ()
