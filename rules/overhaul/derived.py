"""The overhaul's derived values. Bonus successes on a trait raise all that follow from it."""

from collections.abc import Iterable

from scion.rules.characters.character import Character, Kind
from scion.rules.characters.derived import inactive, wound_penalty
from scion.rules.characters.health import Harm
from scion.rules.characters.sheet import WILLPOWER, Printed
from scion.rules.combat.defense import Threat, shelter, unaware
from scion.rules.house_rules import HouseRules
from scion.rules.modifiers import Stat
from scion.rules.table import Table
from scion.rules.tally import Part, Tally, half_up

DASH_YARDS = 6


def bonus_successes(character: Character, *traits: str) -> list[Part]:
    """Epic successes, and those that modifiers give to these traits by name."""
    named = (
        Part(modifier.label, effect.amount)
        for modifier in character.all_modifiers
        for effect in modifier.effects
        if effect.stat is Stat.SUCCESSES and effect.on in traits and not modifier.pending
    )
    return [character.sheet.epic(traits[0]), *named]


def defense_bonus(character: Character) -> Part:
    gear = character.gear
    weapon = gear.weapon.defense if gear.wielded else 0
    return Part("Defense Bonus", max(0, weapon, gear.armor.lethal))


def dodge_dv(table: Table, key: str, threat: Threat = Threat()) -> Tally:
    character = table.felt(key)
    base = _physical(character, "Dodge", "Dexterity", "Athletics", Printed.DODGE_DV)
    causes = {
        "unexpected": unaware(table, key, threat),
        "grappled": character.total(Stat.GRAPPLED) > 0,
    }
    return _modified(table, key, base, threat, causes)


def soak_dv(table: Table, key: str, threat: Threat = Threat()) -> Tally:
    character = table.felt(key)
    base = _physical(character, "Soak", "Stamina", "Fortitude", Printed.LETHAL_SOAK)
    base = base.plus_all(character.parts(Stat.SOAK, threat.tags))
    causes = {
        "unexpected": unaware(table, key, threat),
        "aggravated": threat.harm is Harm.AGGRAVATED,
    }
    return _modified(table, key, base, threat, causes)


def defense_value(table: Table, key: str, threat: Threat = Threat()) -> Tally:
    """The higher of the two. Whoever cannot move has only Soak."""
    character = table.felt(key)
    still = character.kind is Kind.OBJECT or inactive(character, table.house)
    dodges = not (still or threat.undodgeable or character.total(Stat.DEFENSELESS) > 0)
    options = [dodge_dv(table, key, threat)] * dodges + [soak_dv(table, key, threat)]
    return max(options, key=lambda dv: dv.total)


def mental_dv(character: Character) -> Tally:
    options = (
        _halved(character, "Mental", attribute, "Integrity", WILLPOWER)
        for attribute in ("Intelligence", "Wits")
    )
    return _highest(options)


def move(character: Character, house: HouseRules) -> Tally:
    parts = [character.sheet.part("Dexterity"), *bonus_successes(character, "Dexterity")]
    slowed = [wound_penalty(character, house), *character.parts(Stat.MOVE)]
    return Tally().plus_all(parts + slowed).at_least(1)


def dash(character: Character, house: HouseRules) -> Tally:
    return move(character, house).plus("dashing", DASH_YARDS)


def climb_or_swim(character: Character, house: HouseRules) -> int:
    return half_up(move(character, house).total)


def jump_height(character: Character) -> Tally:
    traits = ("Strength", "Athletics")
    return Tally().plus_all(
        [*map(character.sheet.part, traits), *bonus_successes(character, *traits)]
    )


def _physical(
    character: Character, name: str, attribute: str, ability: str, printed: Printed
) -> Tally:
    if printed in character.sheet.printed:
        return Tally.of(f"{name}, stat block", character.sheet.printed[printed])
    options = (_halved(character, name, attribute, one) for one in (ability, "Brawl", "Melee"))
    return _highest(options).plus_all([defense_bonus(character)])


def _halved(character: Character, name: str, *traits: str) -> Tally:
    half = Tally.half_of(name, [character.sheet.part(trait) for trait in traits])
    return half.plus_all(bonus_successes(character, *traits))


def _highest(options: Iterable[Tally]) -> Tally:
    return max(options, key=lambda option: option.total)


def _modified(
    table: Table, key: str, base: Tally, threat: Threat, halvings: dict[str, bool]
) -> Tally:
    character = table.felt(key)
    dv = base.plus_all(
        [
            *shelter(table, key, threat),
            *character.parts(Stat.STUNT, threat.tags),
            *character.parts(Stat.DV, threat.tags),
            wound_penalty(character, table.house),
        ]
    ).at_least(0)
    causes = [cause for cause, applies in halvings.items() if applies]
    return dv.set_to(f"halved, {causes[0]}", half_up(dv.total)) if causes else dv
