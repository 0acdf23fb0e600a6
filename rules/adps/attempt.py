"""What one side of a Resolution Roll asks for."""

from enum import StrEnum

from scion.rules.record import Record


class Attribute(StrEnum):
    BODY = "Body"
    MIND = "Mind"
    SPIRIT = "Spirit"


class Stake(Record):
    """What winning a conflict does to the loser."""

    track: Attribute | None = None
    """Where the stress goes; by default, to the Attribute that the winner rolled."""
    hindrance: str = ""
    """Inflicted in place of stress."""


class Attempt(Record):
    base: Attribute | int
    """An Attribute, or a number of dice."""
    trait: str = ""
    special: str = ""
    push: bool = False
    tokens: int = 0
    help: int = 0
    hindrances: int = 0
    """Those of the moment, besides any on the sheet."""
    stake: Stake | None = None
    """None outside a conflict."""
    label: str = ""

    @property
    def attribute(self) -> Attribute | None:
        return self.base if isinstance(self.base, Attribute) else None

    @property
    def traits(self) -> str:
        """What is rolled, by name: `Body + Climber`."""
        return " + ".join(filter(None, (self.attribute, self.trait, self.special)))


class Challenge(Record):
    """An attempt that waits for a player to answer with their own."""

    opponent_name: str
    attempt: Attempt
    private_to: tuple[str, ...] | None = None
