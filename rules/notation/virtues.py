"""Rows of Extremities, `Blind Devotion, 1 day a dot`."""

import re

from scion.rules.mechanics.characters.virtues import Extremity
from scion.rules.notation.hazards import read_duration
from scion.rules.notation.words import items, new_name
from scion.rules.state import Catalog
from scion.rules.values import Unreadable, exactly, fold, unknown

_A_DOT = re.compile(r" (?:a|per|for each) dot$", re.IGNORECASE)


def read_extremity(virtue: str, row: str, catalog: Catalog) -> Extremity:
    if not exactly(virtue, catalog.virtues):
        raise unknown(virtue, catalog.virtues, "Virtue")
    name, *times = items(row) or [""]
    if len(times) > 1:
        raise Unreadable("An Extremity has a name, and then how long it lasts: Fury, 1 day a dot.")
    time, each = _A_DOT.subn("", "".join(times))
    ticks = 0 if fold(time) in ("", "scene", "1scene") else read_duration(time)
    return Extremity(new_name(name, "Extremity"), ticks, bool(each))


def extremity_of(virtue: str, catalog: Catalog) -> Extremity:
    """The table has no row for a dark Virtue, or for one that a game has added."""
    rows = [row for name, row in catalog.extremities.items() if fold(name) == fold(virtue)]
    return read_extremity(virtue, rows[-1], catalog) if rows else Extremity(f"Extreme {virtue}")
