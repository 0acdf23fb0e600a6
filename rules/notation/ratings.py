"""Ratings: `str 3, dex=4, Epic Dex: 2, Science (Biology) 2`."""

import re

from scion.rules.state import LEGEND, WILLPOWER, Catalog, Sheet
from scion.rules.state.sheet import ATTRIBUTES, EPICS, HIGHEST_CHANGED
from scion.rules.values import Unreadable, fold, quoted

_RATING = re.compile(
    r"(?P<name>(?:\([^()]*\)|[^\d()-]|-(?!\d))+)(?P<dots>-?\d+(?: ?/ ?\d+)?)(?: dots?\b)?"
)
_IN_BRACKETS = re.compile(r"\( ?((?:epic[ :]*)?\d+) ?\)", re.IGNORECASE)


def rating_range(trait: str, catalog: Catalog, *, npc: bool = False) -> tuple[int, int]:
    low = int(trait in (*ATTRIBUTES, WILLPOWER))
    if trait in EPICS:
        return low, 10
    if npc and trait != LEGEND:
        return low, HIGHEST_CHANGED
    return low, 5 if trait in catalog.virtues else 10 if trait == WILLPOWER else 12


def split_ratings(item: str) -> list[tuple[str, str]]:
    """Each name and its dots, as typed: several if in columns, none if anything is left over."""
    rest, found = _IN_BRACKETS.sub(r" \1", item).strip(), []
    while match := _RATING.match(rest):
        found.append((match["name"].strip(" :=/-\u2013\u2014"), match["dots"]))
        rest = rest[match.end() :]
    # `dex +1` means a change by so much, and is no rating.
    are_ratings = all(fold(name) and not name.endswith("+") for name, _ in found)
    return found if are_ratings and not rest else []


def must_split_ratings(item: str) -> list[tuple[str, str]]:
    if ratings := split_ratings(item):
        return ratings
    raise Unreadable(not_a_rating(item))


def not_a_rating(text: str) -> str:
    return f"{quoted(text)} is not a trait and its dots, such as: dex 4."


def rated(ratings: dict[str, int], catalog: Catalog) -> Sheet:
    virtues = {trait: dots for trait, dots in ratings.items() if trait in catalog.virtues}
    return Sheet({trait: dots for trait, dots in ratings.items() if trait not in virtues}, virtues)
