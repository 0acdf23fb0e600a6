"""Ratings: `str 3, dex=4, Epic Dex: 2, Science (Biology) 2`."""

import re
from collections.abc import Iterable

from scion.rules.catalog import Catalog
from scion.rules.characters.sheet import ATTRIBUTES, EPICS, WILLPOWER, Sheet
from scion.rules.names import quoted
from scion.rules.notation.traits import find_trait
from scion.rules.notation.words import items, number
from scion.rules.refusals import Unreadable

_RATING = re.compile(r"(.*?[^\s:=\d-])[\s:=]*(-?\d+)")


def rating_range(trait: str, catalog: Catalog) -> tuple[int, int]:
    if trait in catalog.virtues:
        return 0, 5
    if trait in EPICS:
        return 0, 10
    return (1, 10) if trait == WILLPOWER else (int(trait in ATTRIBUTES), 12)


def read_sheet(text: str, catalog: Catalog, current: Sheet = Sheet()) -> Sheet:
    """The ratings in a text, to be laid over the `current` sheet."""
    if not items(text):
        raise Unreadable("Give traits and their dots, such as: str 3, dex 4, melee 2.")
    return read_ratings(items(text), catalog, current)


def read_ratings(typed: Iterable[str], catalog: Catalog, current: Sheet = Sheet()) -> Sheet:
    ratings: dict[str, int] = {}
    for item in typed:
        match = _RATING.fullmatch(item)
        if match is None:
            raise Unreadable(f"{quoted(item)} is not a trait and its dots, such as: dex 4.")
        trait = find_trait(match[1], catalog, current, new=True)
        dots = number(match[2], trait, *rating_range(trait, catalog))
        if ratings.setdefault(trait, dots) != dots:
            raise Unreadable(f"{trait} is given twice, as {ratings[trait]} and as {dots}.")
    virtues = {trait: dots for trait, dots in ratings.items() if trait in catalog.virtues}
    return Sheet({trait: dots for trait, dots in ratings.items() if trait not in virtues}, virtues)
