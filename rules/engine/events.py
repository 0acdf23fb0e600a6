"""What happened, as data. The words for it are the renderers' business."""

from collections.abc import Iterable
from enum import StrEnum
from typing import ClassVar

from scion.rules.state.who import Who
from scion.rules.values import Record, Roll


class Event(Record, tag=True, kw_only=True):
    """Stored under the tag that it declares."""

    calls_staff: ClassVar[bool] = False
    """Staff are told of it wherever they are."""
    is_news: ClassVar[bool] = False
    """Those of its audience who are not connected are told of it when they return."""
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

    @property
    def own_rolls(self) -> list[tuple[str, Roll]]:
        """What its roller might reroll, each with the purpose that its dice were drawn for."""
        return []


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

    @property
    def own_rolls(self) -> list[tuple[str, Roll]]:
        return [(self.purpose, self.roll)]


class TurnCame(Event, tag="TurnCame"):
    """Whom the battle waits for. Renderers must not name the hidden among them."""

    tick: int
    up: tuple[Who, ...] = ()


def audience_of(events: Iterable[Event]) -> tuple[str, ...] | None:
    """Whoever could see any of them."""
    audiences = [event.audience for event in events]
    if None in audiences:
        return None
    return tuple(dict.fromkeys(key for audience in audiences for key in audience or ()))
