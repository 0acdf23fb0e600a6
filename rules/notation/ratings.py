"""Ratings: `str 3, dex=4, Epic Dex: 2, Science (Biology) 2`."""

import re
from collections.abc import Iterable

from scion.rules.notation.traits import find_trait
from scion.rules.notation.words import number
from scion.rules.state import LEGEND, WILLPOWER, Catalog, Sheet
from scion.rules.state.sheet import ATTRIBUTES, EPICS
from scion.rules.values import Unreadable, exactly, fold, quoted

SCALES = ("5", "10")
_RATING = re.compile(
    r"(?P<name>(?:\([^()]*\)|[^\d()-]|-(?!\d))+)(?P<dots>-?\d+(?: ?/ ?\d+)?)(?: dots?\b)?"
)
_IN_BRACKETS = re.compile(r"\( ?((?:epic[ :]*)?\d+) ?\)", re.IGNORECASE)
_SPECIALITY = re.compile(r"(\w+) ?(?::|- ) ?(\w.*)")


def rating_range(trait: str, catalog: Catalog) -> tuple[int, int]:
    if trait in catalog.virtues:
        return 0, 5
    if trait in EPICS:
        return 0, 10
    return (1, 10) if trait == WILLPOWER else (int(trait in ATTRIBUTES), 12)


def split_ratings(item: str) -> list[tuple[str, str]]:
    """Each name and its dots, as typed: several if in columns, none if anything is left over."""
    rest, found = _IN_BRACKETS.sub(r" \1", item).strip(), []
    while match := _RATING.match(rest):
        found.append((match["name"].strip(" :=/-\u2013\u2014"), match["dots"]))
        rest = rest[match.end() :]
    return found if not rest and all(fold(name) for name, _ in found) else []


def must_split_ratings(item: str) -> list[tuple[str, str]]:
    if ratings := split_ratings(item):
        return ratings
    raise Unreadable(f"{quoted(item)} is not a trait and its dots, such as: dex 4.")


def read_ratings(typed: Iterable[str], catalog: Catalog, current: Sheet = Sheet()) -> Sheet:
    return rated_sheet(
        (one for item in typed for one in must_split_ratings(item)), catalog, current
    )


def rated_sheet(typed: Iterable[tuple[str, str]], catalog: Catalog, current: Sheet) -> Sheet:
    """The ratings, to be laid over the `current` sheet."""
    ratings: dict[str, int] = {}
    trait = ""
    for name, text in typed:
        # In `Strength 3 (Epic 2)`, the Epic is that of the Attribute before it.
        follows = fold(name) == "epic" and trait in ATTRIBUTES
        trait = _trait(f"{name} {trait}" if follows else name, catalog, current)
        trait = exactly(trait, ratings) or trait
        dots = number(_rating(trait, text), trait, *rating_range(trait, catalog))
        if ratings.setdefault(trait, dots) != dots:
            raise Unreadable(f"{trait} is given twice, as {ratings[trait]} and as {dots}.")
    virtues = {trait: dots for trait, dots in ratings.items() if trait in catalog.virtues}
    return Sheet({trait: dots for trait, dots in ratings.items() if trait not in virtues}, virtues)


def _trait(name: str, catalog: Catalog, current: Sheet) -> str:
    if (match := _SPECIALITY.fullmatch(name)) and exactly(match[1], catalog.specialized):
        name = f"{match[1]} ({match[2]})"
    return find_trait(name, catalog, current, new=True)


def _rating(trait: str, text: str) -> str:
    """Of `Willpower 5/6`, the pool's size; of `Strength 3/5`, the dots out of five."""
    first, slash, second = (part.strip() for part in text.partition("/"))
    if not slash or first == second:
        return first
    if trait == WILLPOWER and second not in SCALES[1:]:
        return str(max(number(part, trait, 0, 10) for part in (first, second)))
    if trait not in (WILLPOWER, LEGEND) and second in SCALES:
        return first
    raise Unreadable(f"{trait} {quoted(text)} could mean either number. Give the rating alone.")
