"""Weapons and armor."""

from scion.rules.state.health import Harm
from scion.rules.values import Record, fold, pick


class Weapon(Record):
    name: str
    ability: str = "Melee"
    accuracy: int = 0
    damage: int = 0
    harm: Harm = Harm.LETHAL
    defense: int = 0
    speed: int = 5
    piercing: bool = False
    gun: bool = False
    autofire: bool = False
    range: int = 0
    clip: int = 0
    """0 where nobody counts the shots."""
    fired: int = 0
    printed: bool = False
    """From a stat block: Accuracy is the whole pool, and Damage includes Strength and the 1."""

    @property
    def ranged(self) -> bool:
        return self.ability in ("Marksmanship", "Thrown")

    @property
    def uses_strength(self) -> bool:
        return self.ability != "Marksmanship"

    @property
    def rounds(self) -> int:
        return self.clip - self.fired


class Armor(Record):
    name: str
    bashing: int = 0
    lethal: int = 0
    mobility: int = 0
    bulletproof: bool = False


LIGHT = Weapon("unarmed", "Brawl", accuracy=1, harm=Harm.BASHING, defense=1, speed=4)
HEAVY = Weapon("heavy unarmed", "Brawl", accuracy=-1, damage=3, harm=Harm.BASHING, defense=-2)
CLINCH = Weapon("a clinch", "Brawl", harm=Harm.BASHING, speed=6, piercing=True)
BARE_HANDS = {"unarmed": LIGHT, "light": LIGHT, "heavy": HEAVY}


class Gear(Record):
    weapons: dict[str, Weapon] = {}
    armors: dict[str, Armor] = {}
    wielded: str | None = None
    worn: str | None = None

    @property
    def weapon(self) -> Weapon:
        return self.weapons[self.wielded] if self.wielded else LIGHT

    @property
    def armor(self) -> Armor:
        return self.armors[self.worn] if self.worn else Armor("no armor")

    @property
    def names(self) -> list[str]:
        return [*self.weapons, *self.armors]

    @property
    def carried(self) -> list[Weapon | Armor]:
        return [*self.weapons.values(), *self.armors.values()]

    @property
    def arms(self) -> dict[str, Weapon]:
        """All that can be attacked with, by what is typed for it."""
        return BARE_HANDS | self.weapons

    def find_weapon(self, typed: str) -> Weapon:
        return self.arms[pick(typed, self.arms, "weapon")]

    def adding(self, item: Weapon | Armor) -> "Gear":
        """With the item, in place of any of the same name."""
        if isinstance(item, Weapon) and item.name in self.weapons:
            return self.but(weapons=self.weapons | {item.name: item})
        if isinstance(item, Armor) and item.name in self.armors:
            return self.but(armors=self.armors | {item.name: item})
        rest = self.without(item.name)
        if isinstance(item, Weapon):
            return rest.but(weapons=rest.weapons | {item.name: item})
        return rest.but(armors=rest.armors | {item.name: item})

    def using(self, item: Weapon | Armor) -> "Gear":
        slot = "wielded" if isinstance(item, Weapon) else "worn"
        return self.adding(item).but(**{slot: item.name})

    def without(self, name: str) -> "Gear":
        weapons = {key: item for key, item in self.weapons.items() if fold(key) != fold(name)}
        armors = {key: item for key, item in self.armors.items() if fold(key) != fold(name)}
        return Gear(
            weapons,
            armors,
            wielded=self.wielded if self.wielded in weapons else None,
            worn=self.worn if self.worn in armors else None,
        )
