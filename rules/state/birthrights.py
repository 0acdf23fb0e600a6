"""A character's Birthrights, which are their relics and allies, and what is only written down."""

import re
from collections import Counter
from math import ceil
from string import digits

from scion.rules.state.birthright_kinds import Birthright
from scion.rules.state.character import Character
from scion.rules.state.gear import AnyItem
from scion.rules.values import Record, fold

MOST_DOTS = 5
FOLLOWERS_IN_A_GROUP = 5
_TITLE = re.compile(r"([^(]*?) ?(?:\((.*)\))?")
_KINDS = {fold(kind): kind for kind in Birthright} | {"follower": Birthright.FOLLOWERS}


class Gift(Record):
    """One Birthright."""

    kind: Birthright | None
    name: str
    dots: int
    written_as: str = ""
    """Its key in `Sheet.birthrights`, if that is all there is of it."""

    @property
    def title(self) -> str:
        return self.written_as or f"{self.kind} ({self.name})"

    def stands_for(self, held: "Gift") -> bool:
        return self.kind in (None, held.kind) and fold(self.name) == fold(held.name)


def written(title: str, dots: int) -> Gift:
    """Read `Relic (Bronze torc)`, `Guide` or `Tidehook`."""
    match = _TITLE.fullmatch(title)
    if match and (kind := _KINDS.get(fold(match[1]))):
        return Gift(kind, match[2] or title, dots, title)
    return Gift(None, title, dots, title)


def relics(character: Character) -> list[AnyItem]:
    """Lost ones count, since they can come back."""
    return [item for item in character.gear.owned if item.relic]


def relic_purviews(character: Character) -> set[str]:
    """A Purview on gear that has no dots is a fault of that gear, and not of its Boons."""
    return {one for item in character.gear.owned for one in item.purviews}


def ally_groups(character: Character) -> dict[str, list[Character]]:
    """Return the allies by the name that they share: `hoplite` for hoplite1 to hoplite5."""
    groups: dict[str, list[Character]] = {}
    for name, one in character.kept.items():
        if one.ally:
            groups.setdefault(name.rstrip(digits), []).append(one)
    return groups


def purchases(kind: Birthright, allies: int) -> int:
    """Return how many times an ally's price is paid, for so many of them."""
    return ceil(allies / FOLLOWERS_IN_A_GROUP) if kind is Birthright.FOLLOWERS else allies


def birthrights(character: Character) -> list[Gift]:
    """Return each Birthright once. A relic or an ally takes the place of a line of its name."""
    held = [Gift(Birthright.RELIC, item.name, item.relic) for item in relics(character)]
    for name, group in ally_groups(character).items():
        for rating, count in Counter(one.rating for one in group if one.rating).items():
            held.append(Gift(rating.kind, name, rating.dots * purchases(rating.kind, count)))
    lines = (written(*line) for line in character.sheet.birthrights.items())
    return held + [line for line in lines if not any(map(line.stands_for, held))]
