"""Each system's own attack, damage and derived values, behind one set of names."""

from collections.abc import Callable
from dataclasses import dataclass

from scion.rules.characters import derived
from scion.rules.characters.character import Character
from scion.rules.combat import damage, declaration, defense
from scion.rules.combat.battle import Strike
from scion.rules.combat.declaration import Declaration, Intent
from scion.rules.house_rules import HouseRules
from scion.rules.overhaul import attack as overhaul_attack
from scion.rules.overhaul import derived as overhaul_derived
from scion.rules.play import Play
from scion.rules.systems import OVERHAUL, SCION
from scion.rules.table import Table
from scion.rules.tally import Tally


@dataclass(frozen=True)
class Mechanics:
    attack_rolls: Callable[[Intent], list[Intent]]
    """An attack action as the rolls that it takes, in order."""
    declare_attack: Callable[[Table, str, Intent], Declaration]
    land: Callable[[Play, Strike], None]
    defense_value: Callable[[Table, str], Tally]
    move: Callable[[Character, HouseRules], Tally]
    dash: Callable[[Character, HouseRules], Tally]
    jump_height: Callable[[Character], Tally]


_MECHANICS = {
    SCION: Mechanics(
        lambda intent: [intent],
        declaration.declare_attack,
        damage.land,
        defense.defense_value,
        derived.move,
        derived.dash,
        lambda character: derived.jump_height(character.sheet),
    ),
    OVERHAUL: Mechanics(
        overhaul_attack.attack_rolls,
        overhaul_attack.declare_attack,
        overhaul_attack.land,
        overhaul_derived.defense_value,
        overhaul_derived.move,
        overhaul_derived.dash,
        overhaul_derived.jump_height,
    ),
}


def mechanics(table: Table, key: str) -> Mechanics:
    return _MECHANICS[table.system_for(key)]


def standing_dv(table: Table, key: str) -> Tally:
    """Someone's DV against an ordinary attack."""
    return mechanics(table, key).defense_value(table, key)
