"""The special attacks, and which of them go together."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations

from scion.rules.characters.gear import Weapon
from scion.rules.characters.health import Harm
from scion.rules.refusals import Refusal


@dataclass(frozen=True)
class Special:
    title: str
    difficulty: int = 0
    more_at_range: int = 0
    dice: int = 0
    rounds: int = 0
    harmless: bool = False
    sets_aim: bool = False
    """It says what the attack is for, so that it goes with no other that does."""


SPECIALS = {
    "fierce": Special("fierce blow", difficulty=1),
    "flat": Special("flat of the blade", difficulty=1),
    "pull": Special("pulled blow", difficulty=1, sets_aim=True),
    "cripple": Special("crippling attack", difficulty=2, sets_aim=True),
    "disarm": Special("disarm", difficulty=2, more_at_range=2, harmless=True, sets_aim=True),
    "sweep": Special("sweep", harmless=True, sets_aim=True),
    "zorro": Special("Zorro", difficulty=2, harmless=True, sets_aim=True),
    "clinch": Special("clinch", harmless=True, sets_aim=True),
    "offroad": Special("off the road", difficulty=2, harmless=True, sets_aim=True),
    "push": Special("push", harmless=True, sets_aim=True),
    "grapple": Special("grapple", harmless=True, sets_aim=True),
    "break": Special("break a grapple", harmless=True, sets_aim=True),
    "bashing": Special("bashing", sets_aim=True),
    "burst": Special("short burst", dice=1, rounds=3),
    "longburst": Special("long burst", dice=2, rounds=10),
}
FIERCE_DAMAGE = {Harm.BASHING: 3, Harm.LETHAL: 2, Harm.AGGRAVATED: 2}
FLAT_DAMAGE = -2


def harmless(specials: Collection[str]) -> bool:
    return any(SPECIALS[name].harmless for name in specials)


def check_specials(specials: Collection[str], weapon: Weapon, *, two_attacks: bool) -> None:
    for first, second in combinations(specials, 2):
        if _conflict(first, second) or _conflict(second, first):
            raise Refusal(f"One attack cannot be both {first} and {second}. Choose one.")
    for name in ("burst", "clinch"):
        if two_attacks and name in specials:
            raise Refusal(f"A {SPECIALS[name].title} cannot be part of two attacks.")
    if any(SPECIALS[name].rounds for name in specials) and not weapon.autofire:
        raise Refusal(f"A burst needs an autofire weapon, and {weapon.name} is not one.")
    if "flat" in specials and (weapon.harm is Harm.BASHING or weapon.gun):
        raise Refusal(f"There is no flat of the blade on {weapon.name}.")


def _conflict(first: str, second: str) -> bool:
    one, other = SPECIALS[first], SPECIALS[second]
    return (
        (one.sets_aim and other.sets_aim)
        or (one.rounds > 0 and other.rounds > 0)
        or (first in ("fierce", "flat") and other.harmless)
        or (first, second) == ("fierce", "pull")
    )
