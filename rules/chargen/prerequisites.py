"""What stands between a sheet and a Knack or a Boon."""

import re
from collections.abc import Collection, Iterator
from enum import StrEnum, auto

from scion.rules.notation.pantheons import pantheons
from scion.rules.notation.traits import purview_names, trait_names
from scion.rules.state import Catalog, Sheet
from scion.rules.state.powers import Power
from scion.rules.state.sheet import EPICS, LEGEND, base_name, is_rating
from scion.rules.values import Record, exactly

MAGIC = "Magic"
"""The Purview whose Boons are spells. Its rating is the level of the Boon of the same name."""
ARETE, ARETE_ABILITY = "Arete", 3
"""The Purview that is bought for an Ability, and the dots that the Ability needs."""
GODHOOD = 9
"""From this Legend, a Purview needs no relic."""
_RATED = re.compile(r"(.+) (\d\d?)")


class Need(StrEnum):
    """A kind of prerequisite, which says what an obstacle's `name` is."""

    RATING = auto()
    """A trait or a Purview, at `dots`."""
    POWER = auto()
    PANTHEON = auto()
    EARLIER_BOON = auto()
    """A Purview that is bought in order, and whose Boon of `dots` comes first."""
    RELIC = auto()
    """A Purview that a relic must give."""
    FICTION = auto()
    """Words that no sheet can answer, such as `a hideous face`."""


_NEEDS = {
    Need.PANTHEON: "the {name} pantheon",
    Need.RATING: "{name} {dots}",
    Need.EARLIER_BOON: "a Boon of {name} {dots}",
    Need.RELIC: "a relic for {name}",
}


class Obstacle(Record):
    need: Need
    name: str
    dots: int = 0

    def __str__(self) -> str:
        return _NEEDS.get(self.need, "{name}").format(name=self.name, dots=self.dots)


def obstacles(
    sheet: Sheet, name: str, power: Power, catalog: Catalog, relic_purviews: Collection[str] = ()
) -> list[Obstacle]:
    """Return each prerequisite of a power that a sheet does not meet, whether it has it or not."""
    if power.level:
        found = list(_to_a_boon(sheet, name, power, catalog, relic_purviews))
    else:
        found = list(_to_a_rating(sheet, power.source, 1)) if power.source in EPICS else []
    for needed in power.needs:
        found += _to_what_is_named(sheet, needed, catalog)
    return list(dict.fromkeys(found))


def _to_a_boon(
    sheet: Sheet, name: str, boon: Power, catalog: Catalog, relic_purviews: Collection[str]
) -> Iterator[Obstacle]:
    purview, level = boon.source, boon.level
    is_a_rating, ability = is_rating(name, boon), name.partition(" (")[2][:-1]
    owners = [title for title, one in pantheons(catalog).items() if one.purview == purview]
    yield from _to_a_rating(sheet, LEGEND, level + 1)
    if owners and sheet.pantheon not in owners:
        yield Obstacle(Need.PANTHEON, owners[0])
    if owners and level > 1 and not is_a_rating:
        held = {one.level for one in sheet.powers.values() if one.source == purview}
        if level - 1 not in held:
            yield Obstacle(Need.EARLIER_BOON, purview, level - 1)
    if is_spell(name, boon) and magic_rating(sheet) < level:
        yield Obstacle(Need.RATING, MAGIC, level)
    if purview == ARETE and is_a_rating and ability:
        yield from _to_a_rating(sheet, ability, ARETE_ABILITY)
    if purview and not owners and purview not in relic_purviews and sheet[LEGEND] < GODHOOD:
        yield Obstacle(Need.RELIC, purview)


def is_spell(name: str, power: Power) -> bool:
    return power.source == MAGIC and not is_rating(name, power)


def magic_rating(sheet: Sheet) -> int:
    """`sheet[MAGIC]` would count the spells themselves."""
    name = exactly(MAGIC, sheet.powers)
    return sheet.powers[name].level if name else 0


def _to_a_rating(sheet: Sheet, trait: str, dots: int) -> Iterator[Obstacle]:
    if sheet[sheet.best_of(trait)] < dots:
        yield Obstacle(Need.RATING, trait, dots)


def _to_what_is_named(sheet: Sheet, needed: str, catalog: Catalog) -> Iterator[Obstacle]:
    """One of a power's `needs`: a rating, another power, or else fiction."""
    rated = _RATED.fullmatch(needed)
    if rated and (trait := exactly(rated[1], trait_names(catalog) + purview_names(catalog))):
        yield from _to_a_rating(sheet, trait, int(rated[2]))
    elif not exactly(needed, [*map(base_name, sheet.powers), *sheet.powers]):
        entry = needed if needed in catalog.powers else exactly(needed, catalog.powers)
        yield Obstacle(Need.POWER, entry) if entry else Obstacle(Need.FICTION, needed)
