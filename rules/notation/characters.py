"""Whole characters: a template, traits, gear, and a stat block's bare numbers."""

from scion.rules.mechanics.characters.editing import TakePregen, merged
from scion.rules.notation.gear import read_item, read_weapon
from scion.rules.notation.pasting import labelled
from scion.rules.notation.ratings import read_ratings
from scion.rules.notation.sheets import read_sheet
from scion.rules.notation.words import Words, damages, items
from scion.rules.state import Catalog, Character, Gear, Harm, Kind, Printed, Sheet, Weapon
from scion.rules.state.character import Habits
from scion.rules.state.derived import PRINTED_SOAK
from scion.rules.values import Unreadable, exactly, pick

STAT_BLOCK_WEAPON = Weapon("natural weapons", "Brawl", harm=Harm.BASHING, printed=True)
COVER_BY_PERCENT = {0: 0, 30: 1, 60: 2, 90: 3}
MOST_STAMINA = 12
SPELLINGS = {
    Printed.DODGE_DV: ("dodge dv", "dodge", "ddv", "dv"),
    Printed.PARRY_DV: ("parry dv", "parry", "pdv"),
    Printed.JOIN_BATTLE: ("join battle", "jb"),
    Printed.HARDNESS: ("hardness",),
    Printed.HEALTH_LEVELS: ("health levels", "health"),
    Printed.MASS: ("mass",),
    Printed.MANEUVER: ("maneuverability", "maneuver"),
    Printed.COVER: ("cover",),
}
LOWEST = {Printed.HEALTH_LEVELS: 1, Printed.MANEUVER: -20}


def read_character(name: str, text: str, catalog: Catalog) -> Character:
    """An NPC. The last weapon named is the one in hand.

    Further lines with a label, such as `Nature: Rebel`, are read as on a pasted sheet.
    """
    pasted = [line for line in text.splitlines()[1:] if ":" in line and len(labelled(line)) > 1]
    words = Words(item for line in text.splitlines() if line not in pasted for item in items(line))
    extra, hidden = words.flag("extra", "extras"), words.flag("hidden")
    base = _template(words, catalog)
    gear = _gear(base.gear, words, catalog)
    printed = _printed(words, catalog)
    natural = gear.weapons.get(STAT_BLOCK_WEAPON.name, STAT_BLOCK_WEAPON)
    weapon = read_weapon(natural.name, words, natural)
    if weapon != natural:
        if not (weapon.accuracy > 0 and weapon.damage):
            raise Unreadable(
                "A stat block's attack takes its pool and damage: attack 8, damage 6L."
            )
        gear = gear.using(weapon)
    sheet = merged(base.sheet, read_ratings(words.left, catalog, base.sheet).but(printed=printed))
    if pasted:
        sheet = merged(sheet, read_sheet("\n".join(pasted), catalog, sheet))
    return base.but(
        name=name,
        sheet=_with_stamina(sheet),
        kind=Kind.EXTRA if extra else base.kind,
        hidden=hidden or base.hidden,
        gear=gear,
    )


def read_object(name: str, text: str, catalog: Catalog) -> Character:
    thing = read_character(name, text, catalog.but(npcs=catalog.objects))
    if Printed.HEALTH_LEVELS not in thing.sheet.printed:
        raise Unreadable("An object takes its soak and health levels: soak 3B 1L, health 10.")
    soak = thing.sheet.printed
    # As with armor, what stops a blade stops worse.
    lethal = soak.get(Printed.LETHAL_SOAK, 0)
    unstated = {Printed.BASHING_SOAK: 0, Printed.LETHAL_SOAK: 0, Printed.AGGRAVATED_SOAK: lethal}
    return thing.but(kind=Kind.OBJECT, sheet=Sheet(printed=unstated | soak))


def read_pregen(key: str, typed: str, catalog: Catalog) -> TakePregen:
    name = pick(typed, catalog.pregens, "ready-made character")
    pregen = read_character(name, catalog.pregens[name], catalog)
    return TakePregen(key, name, pregen.sheet, pregen.gear)


def _template(words: Words, catalog: Catalog) -> Character:
    first = words.left[0] if words.left else "0"
    named = exactly(first, catalog.npcs)
    if not named and (any(map(str.isdigit, first)) or exactly(first, catalog.gear)):
        return Character("", kind=Kind.NPC, habits=Habits(auto_take=True))
    name = pick(words.left.pop(0), catalog.npcs, "template")
    others = {other: row for other, row in catalog.npcs.items() if other != name}
    return read_character(name, catalog.npcs[name], catalog.but(npcs=others))


def _gear(gear: Gear, words: Words, catalog: Catalog) -> Gear:
    names = [name for word in words.left if (name := exactly(word, catalog.gear))]
    words.left = [word for word in words.left if not exactly(word, catalog.gear)]
    for name in names:
        gear = gear.using(read_item(name, catalog.gear[name]))
    return gear


def _printed(words: Words, catalog: Catalog) -> dict[Printed, int]:
    printed = {}
    for stat, spellings in SPELLINGS.items():
        # WoD has an Ability, Dodge.
        names = [name for name in spellings if not exactly(name, catalog.abilities)]
        if (value := words.number(*names, low=LOWEST.get(stat, 0))) is not None:
            printed[stat] = value
    if Printed.COVER in printed:
        if printed[Printed.COVER] not in COVER_BY_PERCENT:
            raise Unreadable("Cover is 0, 30, 60 or 90 percent.")
        printed[Printed.COVER] = COVER_BY_PERCENT[printed[Printed.COVER]]
    if (soak := words.value("soak")) is not None:
        printed |= {PRINTED_SOAK[damage.harm]: damage.levels for damage in damages(soak)}
    return printed


def _with_stamina(sheet: Sheet) -> Sheet:
    """Knockdown and dying need a Stamina, for which a stat block's bashing soak can stand."""
    soak = sheet.printed.get(Printed.BASHING_SOAK)
    if soak and "Stamina" not in sheet.traits:
        return merged(sheet, Sheet({"Stamina": min(soak, MOST_STAMINA)}))
    return sheet
