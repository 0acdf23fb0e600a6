"""What happened, as data. The words for it are the renderers' business."""

from enum import StrEnum

from scion.rules.dice import Roll
from scion.rules.record import Record


class Who(Record):
    """A character as they stood when something happened."""

    key: str
    name: str
    npc: bool = False
    hidden: bool = False
    storyteller: str | None = None


class Event(Record, tag=True, kw_only=True):
    """Stored under its class's name, so a released event keeps its name and fields."""

    audience: tuple[str, ...] | None = None
    """The keys of those who may see it besides staff; None for everyone."""

    @property
    def subjects(self) -> list[Who]:
        values = (getattr(self, field) for field in self.__struct_fields__)
        return [value for value in values if isinstance(value, Who)]


class DiceEvent(Event):
    """An event with dice in it: what `+rolls` lists and `+why` explains."""

    who: Who

    @property
    def chosen(self) -> bool:
        """Whether its roller chose to roll, or the rules rolled for them."""
        return True


class Fact(StrEnum):
    """The base of each subject's list of things that one sentence can tell."""


class Note(Event, tag="Note"):
    fact: str
    who: Who | None = None
    other: Who | None = None
    amount: int = 0
    detail: str = ""


class Rolled(DiceEvent, tag="Rolled"):
    roll: Roll
    traits: str = ""
    """The pool as it was asked for, if it had traits."""
    label: str = ""
    purpose: str = ""
    """What the rules called the roll for, if they did."""
    reflexive: bool = False

    @property
    def chosen(self) -> bool:
        return not self.reflexive
