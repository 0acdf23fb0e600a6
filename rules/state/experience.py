"""What a character has earned, and spent it on."""

from scion.rules.values import Record


class Experience(Record):
    """One line of the ledger: earned if positive, spent if negative."""

    points: int
    reason: str


class Bought(Record):
    """What XP has added to a sheet, and creation therefore does not pay for."""

    traits: dict[str, int] = {}
    """The dots that each has gained."""
    powers: dict[str, int] = {}
    """The levels that each has gained: 1 for a Knack, and 0 for one that came free with a dot."""
    first: dict[str, int] = {}
    """The rating that each trait, or Boon that is rated in dots, had before XP raised it."""
