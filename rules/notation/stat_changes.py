"""Changes to someone's numbers: traits, and for an NPC also those of a stat block."""

import re
from typing import TypeVar

from scion.rules.engine import Action
from scion.rules.mechanics.characters.editing import SetTraits
from scion.rules.mechanics.characters.equipping import AddGear
from scion.rules.notation.characters import read_character
from scion.rules.notation.gear import read_weapon
from scion.rules.notation.ratings import not_a_rating
from scion.rules.notation.sheet_paste.stat_blocks import SPELLINGS, STAT_BLOCK_WEAPON
from scion.rules.notation.sheet_paste.typed import read_typed
from scion.rules.notation.words import Words, items
from scion.rules.state import Catalog, Character, Kind, Printed, Sheet, Weapon
from scion.rules.state.derived import PRINTED_SOAK
from scion.rules.state.sheet import ATTRIBUTES, EPICS
from scion.rules.values import Record, Refusal, Unreadable, exactly, fold

_K = TypeVar("_K")
_V = TypeVar("_V")
_SHORT = {Printed.DODGE_DV: "dodge", Printed.PARRY_DV: "parry", Printed.HEALTH_LEVELS: "health"}
_OF_AN_ATTACK = ("attack", "accuracy", "acc", "damage", "dmg", "speed", "range")
_NUMBER = re.compile(r"([a-z ]+?)[ :=]*-?\d[\d abl/]*", re.IGNORECASE)
_NAMED = re.compile(r"([^()]+)\((.*)\)")


class Changes(Record):
    sheet: Sheet = Sheet()
    """What is to be laid over the present sheet."""
    attacks: tuple[Weapon, ...] = ()

    def actions(self, key: str) -> list[Action]:
        setting = [SetTraits(key, self.sheet)] if self.sheet != Sheet() else []
        return [*setting, *(AddGear.of(key, one, custom=True) for one in self.attacks)]


def read_changes(text: str, catalog: Catalog, character: Character) -> Changes:
    """Read `dex 4, dodge 5, attack 9, bite (damage 8L)`."""
    changes, rest = split_stat_block(text, catalog, character)
    if changes != Changes() and not rest:
        return changes
    reading = read_typed(rest, catalog, character.sheet, npc=not character.is_player)
    if reading.passed_over:
        raise Unreadable(not_a_rating(reading.passed_over[0]))
    return changes.but(sheet=reading.sheet.but(printed=changes.sheet.printed))


def split_stat_block(text: str, catalog: Catalog, character: Character) -> tuple[Changes, str]:
    """Take the changes to an NPC's bare numbers and attacks out of a text. Return the rest too."""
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
    if not (numbers or attacks):
        return Changes(), text
    sheet = Sheet(printed=read_character("", ", ".join(numbers), catalog).sheet.printed)
    changed = tuple(_changed(character, name, stats) for name, stats in attacks.items())
    return Changes(sheet, changed), ", ".join(rest)


def write_changes(changes: Changes, character: Character) -> str:
    """Write the numbers that are changed, as `read_changes` reads them."""
    sheet, printed = changes.sheet, changes.sheet.printed
    words = [f"{_short(trait)} {dots}" for trait, dots in (sheet.traits | sheet.virtues).items()]
    words += [
        f"{_SHORT.get(stat, stat.lower())} {n}" for stat, n in printed.items() if stat in SPELLINGS
    ]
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
    sheet, old = npc.sheet, template.sheet
    traits = dict.fromkeys(old.traits, 0) | sheet.traits | sheet.virtues
    new = [item for item in npc.gear.carried if item not in template.gear.carried]
    differing = Sheet(
        _unlike(traits, old.traits | old.virtues),
        printed=_unlike(sheet.printed, old.printed),
        powers=_unlike(sheet.powers, old.powers),
    )
    attacks = (one for one in npc.gear.weapons.values() if one.printed and one in new)
    changes = Changes(differing, tuple(attacks))
    gear = [one.name for one in new if one not in changes.attacks]
    flags = "extra" if npc.kind is Kind.EXTRA else "", "hidden" if npc.hidden else ""
    return ", ".join(filter(None, [name, write_changes(changes, template), *gear, *flags]))


def _unlike(new: dict[_K, _V], old: dict[_K, _V]) -> dict[_K, _V]:
    return {key: value for key, value in new.items() if old.get(key) != value}


def _makes(line: str, npc: Character, catalog: Catalog) -> bool:
    def likeness(one: Character) -> object:
        weapons = {name: weapon.but(fired=0) for name, weapon in one.gear.weapons.items()}
        gear = one.gear.but(weapons=weapons, wielded=None)
        return one.kind, one.hidden, one.sheet.but(notes={}), gear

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


def _short(trait: str) -> str:
    """`Epic Dexterity` is `epic dex`."""
    *epic, attribute = trait.lower().split()
    return " ".join([*epic, attribute[:3]]) if trait in (*ATTRIBUTES, *EPICS) else trait.lower()
