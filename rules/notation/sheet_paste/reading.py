"""The outcome of reading a sheet: what was understood, and what was left out."""

from scion.rules.state.gear import AnyItem, Weapon
from scion.rules.state.sheet import Printed, Sheet
from scion.rules.values.record import Record


class LeftOut(Record):
    text: str
    why: str = ""
    """The reason, which is empty if the text is simply not a trait."""
    meant: str = ""
    """The rating that it may be a slip for."""
    power: str = ""
    """The title of the power that it names, if the table lacks that."""


class Reading(Record):
    sheet: Sheet
    """The changes, to be merged into the present sheet."""
    left_out: tuple[LeftOut, ...]
    passed_over: tuple[str, ...]
    """Titles, names and the like, which are no fault even where all must be read."""
    printed: dict[Printed, int]
    attacks: tuple[Weapon, ...]
    gear: tuple[AnyItem, ...] = ()
    """Weapons and armor from the game's list, and relics of which more is said than their dots."""
    in_use: tuple[str, ...] = ()
    """The names of the gear that is said to be in hand or worn."""
    templates: dict[str, str] = {}
    """For a creature or followers among the sheet's Birthrights, the NPC that they are like."""
