"""Positions, spots and courses: `60`, `wall=60, cover 60`, `toward the ogre`."""

import re
from contextlib import suppress

from scion.rules.notation.hazards import FARTHEST
from scion.rules.notation.modifiers import read_condition
from scion.rules.notation.pools import Find
from scion.rules.notation.words import Words, items, number
from scion.rules.state import Catalog, Table
from scion.rules.state.line import Course, Spot
from scion.rules.values import UnknownName, Unreadable, exactly, pick, quoted

FASTEST = 1000
"""The most miles an hour."""
_YARDS = re.compile(r"(?i)([+-]?\s*\d+)\s*(?:y|yds?|yards?)?")
_WAY = re.compile(r"(?i)(towards?|to|away(?:\s*from)?|from)(?![^\W\d])[\s:=]*(.*)")
_MPH = re.compile(r"(?i)(\d+)\s*mph")
_PLACE = re.compile(r"(?i)(?:[,;]|(?<==))\s*(?:place(?:d?\s+at\b)?|at)(?![^\W\d])[ :=]*([^,;\n%]*)")
_ARTICLE = re.compile(r"(?i)^(?:the|at|beside)\s+")


def read_distance(text: str) -> int:
    match = _YARDS.fullmatch(text.strip())
    return number(match[1] if match else text, "The range, in yards,", 0, FARTHEST)


def read_landmark(text: str, table: Table, find: Find) -> Course:
    """Read yards, a spot or someone's name, as the course that leads there."""
    text = text.strip()
    if _ARTICLE.match(text) and not exactly(text, table.spots):
        with suppress(UnknownName):  # A name may begin so.
            return Course(find(text))
        text = _ARTICLE.sub("", text)
    if match := _YARDS.fullmatch(text):
        return Course(position=number(match[1], "A position", -FARTHEST, FARTHEST))
    if not text:
        raise Unreadable("Give a number of yards, a spot, or someone's name.")
    if spot := exactly(text, table.spots):
        return Course(position=table.spots[spot].position)
    try:
        return Course(find(text))
    except UnknownName as nobody:
        with suppress(UnknownName):
            return Course(position=table.spots[pick(text, table.spots, "spot")].position)
        spots = f", or a spot: {', '.join(table.spots)}" if table.spots else ""
        raise UnknownName("{} A number of yards also serves{}.", nobody.text, spots) from None


def read_position(text: str, table: Table, find: Find) -> int:
    there = read_landmark(text, table, find)
    return table.position(there.target) if there.target else there.position


def read_course(words: Words, table: Table, find: Find) -> Course | None:
    """Take `toward <who>`, `away from <who>` or `to <yards or spot>`, and any `40 mph`."""
    ways = words.matching(_WAY)
    if len(ways) > 1:
        raise Unreadable(f"Go one way: {quoted(ways[0][0])} or {quoted(ways[1][0])}.")
    if not ways:
        return None
    course = read_landmark(ways[0][2], table, find)
    for speed in words.matching(_MPH):
        course = course.but(mph=number(speed[1], "Miles an hour", 1, FASTEST))
    return course.but(away=not ways[0][1].lower().startswith("to"))


def read_spot(text: str, table: Table, find: Find, catalog: Catalog) -> Spot:
    where, *typed = items(text) or [""]
    names = [pick(one, catalog.conditions, "condition") for one in typed]
    rows = (read_condition(catalog.conditions[name], catalog).but(title=name) for name in names)
    conditions = {row.label: row for row in rows}
    if len(conditions) < len(set(names)):
        raise Unreadable("A spot has one degree of each condition.")
    return Spot(read_position(where, table, find), tuple(conditions.values()))


def split_place(text: str) -> tuple[str, str | None]:
    """Take `place 60` or `at 60` out of an NPC's line. Return the rest, and what followed it."""
    found = _PLACE.findall(text)
    if len(found) > 1:
        raise Unreadable("place is given twice.")
    return _PLACE.sub("", text), found[0] if found else None
