"""What the world is doing to a character."""

from scion.rules.characters.sheet import Sheet
from scion.rules.hazards.kinds import Hazard
from scion.rules.modifiers import Modifier, Until
from scion.rules.names import fold
from scion.rules.record import Record


class Mending(Record, array_like=True):
    """Progress toward healing a level. A change in the number of levels starts it afresh."""

    levels: int = 0
    progress: int = 0


class Hazards(Record):
    running: tuple[Hazard, ...] = ()
    bruises: Mending = Mending()
    wounds: Mending = Mending()

    def modifiers(self, sheet: Sheet) -> tuple[Modifier, ...]:
        if not self.running:
            return ()
        return tuple(
            Modifier(hazard.name, effects, Until.REMOVED)
            for hazard in self.running
            if (effects := hazard.effects(sheet))
        )

    def named(self, name: str) -> Hazard | None:
        return next((hazard for hazard in self.running if fold(hazard.name) == fold(name)), None)

    def replacing(self, name: str, hazard: Hazard | None) -> "Hazards":
        """With `hazard` in the place of the one of that name, or else after the rest."""
        running = {fold(kept.name): kept for kept in self.running} | {fold(name): hazard}
        return self.but(running=tuple(filter(None, running.values())))
