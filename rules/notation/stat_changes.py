"""Changes to someone's numbers: traits, and for an NPC also those of a stat block."""

import re

from scion.rules.notation.characters import read_character
from scion.rules.notation.gear import read_weapon
from scion.rules.notation.sheet_paste.reading import Reading
from scion.rules.notation.sheet_paste.stat_blocks import SPELLINGS, STAT_BLOCK_WEAPON
from scion.rules.notation.sheet_paste.typed import read_typed
from scion.rules.notation.words import Words, items
from scion.rules.state import Catalog, Character, Kind, Printed, Sheet, Weapon
from scion.rules.state.derived import PRINTED_SOAK
from scion.rules.values import Refusal, Unreadable, exactly, fold

NO_CHANGES = Reading(sheet=Sheet(), left_out=(), passed_over=(), printed={}, attacks=())
_OF_AN_ATTACK = ("attack", "accuracy", "acc", "damage", "dmg", "speed", "range")
_NUMBER = re.compile(r"([a-z ]+?)[ :=]*-?\d[\d abl/]*", re.IGNORECASE)
_NAMED = re.compile(r"([^()]+)\((.*)\)")


def read_changes(text: str, catalog: Catalog, character: Character) -> Reading:
    """Read `dex 4, dodge 5, attack 9, bite (damage 8L)`, for `pasting_onto` to lay on someone."""
    spellings = ["soak", *(name for names in SPELLINGS.values() for name in names)]
    printed = [name for name in spellings if not exactly(name, catalog.abilities)]
    numbers, rest = [], []
    attacks: dict[str, list[str]] = {}
    for item in () if character.is_player else items(text):
        number, named = _NUMBER.fullmatch(item), _NAMED.fullmatch(item)
        if number and exactly(number[1], printed):
            numbers.append(item)
        elif number and fold(number[1]) in _OF_AN_ATTACK:
            attacks.setdefault(_main_attack(character).name, []).append(item)
        elif named and (name := exactly(named[1], character.gear.weapons)):
            attacks.setdefault(name, []).extend(items(named[2]))
        else:
            rest.append(item)
    npc = not character.is_player
    if not (numbers or attacks):
        return read_typed(text, catalog, character.sheet, npc=npc).but(printed={}, attacks=())
    reading = read_typed(", ".join(rest), catalog, character.sheet, npc=npc) if rest else NO_CHANGES
    return reading.but(
        printed=read_character("", ", ".join(numbers), catalog).sheet.printed,
        attacks=tuple(_changed(character, name, stats) for name, stats in attacks.items()),
    )


def write_changes(changes: Reading, character: Character) -> str:
    """Write the numbers that are changed, as `read_changes` reads them."""
    sheet, printed = changes.sheet, changes.printed
    words = [f"{trait} {dots}" for trait, dots in (sheet.traits | sheet.virtues).items()]
    words += [f"{_spelled(stat)} {n}" for stat, n in printed.items() if stat in SPELLINGS]
    soaks = [f"{printed[one]}{harm.letter}" for harm, one in PRINTED_SOAK.items() if one in printed]
    words += [f"soak {' '.join(soaks)}"] if soaks else []
    for weapon in changes.attacks:
        was = _stats(character.gear.weapons.get(weapon.name, STAT_BLOCK_WEAPON))
        stats = ", ".join(one for one in _stats(weapon) if one not in was)
        is_main = weapon.name == _main_attack(character).name
        words.append(stats if is_main or not stats else f"{weapon.name} ({stats})")
    return ", ".join(filter(None, [*words, *sheet.powers]))


def write_npc(npc: Character, catalog: Catalog) -> str | None:
    """Write what `+npc` takes to make another like this one, if a line can say it."""
    made = {name: read_character("", name, catalog) for name in catalog.npcs}
    made[""] = Character("")
    lines = (_written_over(name, template, npc) for name, template in made.items())
    return next((line for line in sorted(lines, key=len) if _makes(line, npc, catalog)), None)


def _written_over(name: str, template: Character, npc: Character) -> str:
    sheet, weapons = npc.sheet, npc.gear.weapons
    traits = dict.fromkeys(template.sheet.traits, 0) | sheet.traits | sheet.virtues
    new = [item for item in npc.gear.carried if item not in template.gear.carried]
    changes = NO_CHANGES.but(
        sheet=Sheet(
            {one: dots for one, dots in traits.items() if template.sheet.traits.get(one) != dots},
            powers={one: p for one, p in sheet.powers.items() if one not in template.sheet.powers},
        ),
        printed=dict(
            one for one in sheet.printed.items() if one not in template.sheet.printed.items()
        ),
        attacks=tuple(one for one in weapons.values() if one.printed and one in new),
    )
    gear = [one.name for one in new if one not in changes.attacks]
    flag = "extra" if npc.kind is Kind.EXTRA else ""
    return ", ".join(filter(None, [name, write_changes(changes, template), *gear, flag]))


def _makes(line: str, npc: Character, catalog: Catalog) -> bool:
    def likeness(one: Character) -> object:
        weapons = {name: weapon.but(fired=0) for name, weapon in one.gear.weapons.items()}
        return one.kind, one.sheet.but(notes={}), one.gear.but(weapons=weapons, wielded=None)

    try:
        return likeness(read_character("", line, catalog)) == likeness(npc)
    except Refusal:
        return False


def _main_attack(character: Character) -> Weapon:
    """The attack that a bare `attack 9` means."""
    gear = character.gear
    unnamed = gear.weapons.get(STAT_BLOCK_WEAPON.name)
    return unnamed or (gear.weapon if gear.weapon.printed else STAT_BLOCK_WEAPON)


def _changed(character: Character, name: str, stats: list[str]) -> Weapon:
    words = Words(stats)
    weapon = read_weapon(name, words, character.gear.weapons.get(name, STAT_BLOCK_WEAPON))
    words.finish("number of an attack")
    if weapon.printed and not (weapon.accuracy > 0 and weapon.damage):
        raise Unreadable(
            "A stat block's attack takes its pool and damage: attack 8, damage 6L. For an attack "
            "with gear, change traits: dex 4, melee 3."
        )
    return weapon


def _stats(weapon: Weapon) -> list[str]:
    damage = f"damage {weapon.damage}{weapon.harm.letter}"
    numbers = f"attack {weapon.accuracy}", damage, f"speed {weapon.speed}", f"range {weapon.range}"
    return [weapon.ability.lower(), *numbers, *(["piercing"] if weapon.piercing else [])]


def _spelled(stat: Printed) -> str:
    return SPELLINGS[stat][0].replace(" dv", " DV")
