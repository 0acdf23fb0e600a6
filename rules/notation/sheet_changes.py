"""The actions that put what was read onto a character. A Birthright becomes a relic or an ally."""

from collections.abc import Iterator

from scion.rules.engine import Action
from scion.rules.mechanics.characters.editing import SetTraits
from scion.rules.mechanics.characters.equipping import AddGear, RemoveGear
from scion.rules.mechanics.storytelling.saved_npcs import Forget
from scion.rules.notation.characters import listed_rating, read_ally
from scion.rules.notation.gear import find_item
from scion.rules.notation.sheet_paste.reading import Reading
from scion.rules.state import Catalog, Character, Sheet
from scion.rules.state.birthrights import (
    FOLLOWERS_IN_A_GROUP,
    Gift,
    ally_groups,
    birthrights,
    written,
)
from scion.rules.state.character import Birthright
from scion.rules.state.gear import AnyItem, Keepsake
from scion.rules.values import Refusal, exactly


def pasting_onto(
    key: str, character: Character, reading: Reading, catalog: Catalog
) -> list[Action]:
    """A stat block's own numbers and attacks are for an NPC alone."""
    sheet, items = reading.sheet, reading.gear
    if not character.is_player:
        sheet, items = sheet.but(printed=reading.printed), items + reading.attacks
    gear = (AddGear.of(key, item, custom=not _is_listed(item, catalog)) for item in items)
    return [*setting(key, character, sheet, catalog), *gear]


def setting(key: str, character: Character, changes: Sheet, catalog: Catalog) -> list[Action]:
    """Set what is given. A Birthright stays a line on the sheet only if it can be nothing more."""
    actions: list[Action] = []
    lines = {}
    for title, dots in changes.birthrights.items():
        gift = written(title, dots)
        made = _as_relic(key, character, gift, catalog)
        made = _as_allies(key, character, gift, catalog) if made is None else made
        actions += made or ()
        if made is None or title in character.sheet.birthrights:
            lines[title] = dots if made is None else 0
    changes = changes.but(birthrights=lines)
    return [SetTraits(key, changes), *actions] if changes != Sheet() or not actions else actions


def _is_listed(item: AnyItem, catalog: Catalog) -> bool:
    return item.name in catalog.gear and item == find_item(item.name, catalog)


def _as_relic(key: str, character: Character, gift: Gift, catalog: Catalog) -> list[Action] | None:
    items = {item.name: item for item in character.gear.owned}
    name = exactly(gift.name, items)
    if gift.kind is not Birthright.RELIC and (gift.kind or not name):
        return None
    if not gift.dots:
        return list(giving_up(key, character, name)) if name else []
    if name:
        item = items[name]
    elif listed := exactly(gift.name, catalog.gear):
        item = find_item(listed, catalog)
    else:
        item = Keepsake(gift.name)
    if item.relic == gift.dots and name:
        return []
    return [AddGear.of(key, item.but(relic=gift.dots), custom=True)]


def giving_up(key: str, character: Character, name: str) -> Iterator[Action]:
    """Remove an item for good. The first removal of a relic only loses it."""
    if any(item.name == name and item.relic for item in character.gear.carried):
        yield RemoveGear(key, name)
    yield RemoveGear(key, name)


def _as_allies(key: str, character: Character, gift: Gift, catalog: Catalog) -> list[Action] | None:
    if gift.kind is Birthright.GUIDE or not character.is_player:
        return None
    if name := exactly(gift.name, ally_groups(character)):
        held = next((one.dots for one in birthrights(character) if one.name == name), 0)
        if gift.dots not in (0, held):
            raise Refusal("To change the dots of {}, +ally/remove and +ally/add them.", name)
        return [] if gift.dots else [Forget(key, name, allies=True)]
    named = exactly(gift.name, catalog.npcs) or exactly(gift.name.removesuffix("s"), catalog.npcs)
    rating = listed_rating(named, catalog) if named else None
    if not rating or gift.kind not in (None, rating.kind) or gift.dots < rating.dots:
        return None
    count = FOLLOWERS_IN_A_GROUP * (gift.dots // rating.dots)
    group = f" x{count}" if rating.kind is Birthright.FOLLOWERS else ""
    return [read_ally(key, f"{gift.name}{group}={named}, {rating.kind} {gift.dots}", catalog)]
