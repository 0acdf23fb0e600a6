"""The actions that put what was read onto a character. A Birthright becomes a relic or an ally."""

from scion.rules.engine import Action
from scion.rules.mechanics.characters.editing import SetTraits
from scion.rules.mechanics.characters.equipping import AddGear, RemoveGear, Wear, Wield
from scion.rules.mechanics.storytelling.saved_npcs import Forget
from scion.rules.notation.characters import listed_rating, read_ally
from scion.rules.notation.gear import find_item
from scion.rules.notation.sheet_paste.gear import item_called
from scion.rules.notation.sheet_paste.reading import Reading
from scion.rules.state import Catalog, Character, Sheet
from scion.rules.state.birthright_kinds import Birthright
from scion.rules.state.birthrights import (
    FOLLOWERS_IN_A_GROUP,
    Gift,
    ally_groups,
    birthrights,
    written,
)
from scion.rules.state.gear import AnyItem, Keepsake, Weapon
from scion.rules.values import Refusal, exactly


def pasting_onto(
    key: str, character: Character, reading: Reading, catalog: Catalog
) -> list[Action]:
    """A stat block's own numbers and attacks are for an NPC alone."""
    sheet = reading.sheet
    gear = [action for item in reading.gear for action in _getting(key, character, item, catalog)]
    for name in reading.in_use:
        gear += _using(key, character, name, reading)
    if not character.is_player:
        sheet = sheet.but(printed=reading.printed)
        gear += [AddGear.of(key, attack, custom=True) for attack in reading.attacks]
    relics = [item.name for item in reading.gear if item.relic]
    lines = (written(*line) for line in character.sheet.birthrights.items())
    replaced = {line.title: 0 for line in lines if exactly(line.name, relics)}
    changes, made = _with_birthrights(key, character, sheet, reading.templates, catalog)
    return _in_order(key, changes.but(birthrights=changes.birthrights | replaced), [*made, *gear])


def setting(key: str, character: Character, changes: Sheet, catalog: Catalog) -> list[Action]:
    """Set what is given. A Birthright stays a line on the sheet only if it can be nothing more."""
    return _in_order(key, *_with_birthrights(key, character, changes, {}, catalog))


def as_kept(item: AnyItem, character: Character) -> AnyItem:
    """Return what comes of pasting an item. One that is owned keeps its numbers and effects."""
    held = _owned(item.name, character)
    if held is None:
        return item
    kept = item.but(name=held.name, power=held.power) if isinstance(held, Keepsake) else held
    purviews = tuple(dict.fromkeys(held.purviews + item.purviews))
    return kept.but(
        relic=item.relic or held.relic, purviews=purviews, power=held.power or item.power
    )


def _in_order(key: str, changes: Sheet, actions: list[Action]) -> list[Action]:
    if changes == Sheet() and not actions:
        raise Refusal("The sheet is like that already.")
    return actions if changes == Sheet() else [SetTraits(key, changes), *actions]


def _with_birthrights(
    key: str, character: Character, changes: Sheet, templates: dict[str, str], catalog: Catalog
) -> tuple[Sheet, list[Action]]:
    actions: list[Action] = []
    lines = {}
    for title, dots in changes.birthrights.items():
        gift = written(title, dots)
        made = _as_relic(key, character, gift, catalog)
        if made is None:
            made = _as_allies(key, character, gift, templates.get(title), catalog)
        actions += made or ()
        if made is None or title in character.sheet.birthrights:
            lines[title] = dots if made is None else 0
    return changes.but(birthrights=lines), actions


def _owned(name: str, character: Character) -> AnyItem | None:
    items = {item.name: item for item in character.gear.owned}
    return items.get(exactly(name, items) or "")


def _getting(key: str, character: Character, item: AnyItem, catalog: Catalog) -> list[Action]:
    item = as_kept(item, character)
    if item == _owned(item.name, character):
        return []
    is_listed = item.name in catalog.gear and item == find_item(item.name, catalog)
    return [AddGear.of(key, item, custom=not is_listed)]


def _using(key: str, character: Character, name: str, reading: Reading) -> list[Action]:
    """Only new gear is taken up, so that a second paste leaves a change of weapons alone."""
    item = next((one for one in reading.gear if exactly(name, [one.name])), None)
    if item is None or isinstance(item, Keepsake) or _owned(name, character):
        return []
    return [(Wield if isinstance(item, Weapon) else Wear)(key, item.name)]


def _as_relic(key: str, character: Character, gift: Gift, catalog: Catalog) -> list[Action] | None:
    held = _owned(gift.name, character)
    if gift.kind is not Birthright.RELIC and (gift.kind or not held):
        return None
    if not gift.dots:
        return [RemoveGear(key, held.name, for_good=True)] if held else []
    item = held or item_called(gift.name, catalog)
    return _getting(key, character, item.but(relic=gift.dots), catalog)


def _as_allies(
    key: str, character: Character, gift: Gift, template: str | None, catalog: Catalog
) -> list[Action] | None:
    if gift.kind is Birthright.GUIDE or not character.is_player:
        return None
    if name := exactly(gift.name, ally_groups(character)):
        held = next((one.dots for one in birthrights(character) if one.name == name), 0)
        if gift.dots not in (0, held):
            raise Refusal("To change the dots of {}, +ally/remove and +ally/add them.", name)
        return [] if gift.dots else [Forget(key, name, allies=True)]
    singular = gift.name.removesuffix("s")
    named = template or exactly(gift.name, catalog.npcs) or exactly(singular, catalog.npcs)
    rating = listed_rating(named, catalog) if named else None
    if not rating or gift.kind not in (None, rating.kind) or gift.dots < rating.dots:
        return None
    groups = gift.dots // rating.dots  # Each must come to a whole number of dots.
    count = FOLLOWERS_IN_A_GROUP * (1 if gift.dots % groups else groups)
    group = f" x{count}" if rating.kind is Birthright.FOLLOWERS else ""
    return [read_ally(key, f"{gift.name}{group}={named}, {rating.kind} {gift.dots}", catalog)]
