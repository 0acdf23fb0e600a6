"""The battlefield is a line, and a position on it a whole number of yards."""

from scion.rules.state.modifiers import Modifier
from scion.rules.values import Record

FEET_A_YARD = 3
REACH = 2
"""Within so many yards, one is beside someone, or at a spot."""


class Course(Record):
    """Where someone is going: toward or `away` from a `target`, or else from a `position`."""

    target: str | None = None
    position: int = 0
    away: bool = False
    careful: bool = False
    mph: int = 0
    """The speed of the vehicle that they drive."""


class Spot(Record):
    """A named position, whose conditions hold for whoever is there."""

    position: int
    conditions: tuple[Modifier, ...] = ()

    def covers(self, position: int) -> bool:
        return abs(position - self.position) <= REACH
