"""Rolls that are still open."""

from scion.rules.record import Record


class OpenRolls(Record):
    """A room's."""

    @property
    def cast(self) -> list[str]:
        """Those whom they name, who must be at the table whenever it is loaded."""
        return []


class Projects(Record):
    """A character's, which last across days."""
