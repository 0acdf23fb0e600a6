"""A character's Fatebonds, and the Legend that may bring more."""

from scion.rules.values import Record


class Fatebond(Record):
    strength: int
    role: str = ""
    note: str = ""


class Fate(Record):
    bonds: dict[str, Fatebond] = {}
    """By the mortal's name."""
    scene: int = 0
    legend_spent: int = 0
    """In the scene or battle of that number."""

    def spent_in(self, scene: int | None) -> int:
        return self.legend_spent if scene == self.scene else 0
