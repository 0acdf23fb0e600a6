"""The kinds of Birthright, and what an ally costs as one."""

from enum import StrEnum

from scion.rules.values import Record


class Birthright(StrEnum):
    RELIC = "Relic"
    CREATURE = "Creature"
    FOLLOWERS = "Followers"
    GUIDE = "Guide"


class AllyRating(Record):
    """What an ally costs as a Birthright. Followers cost this much for every five."""

    kind: Birthright
    dots: int
    template: str = ""
