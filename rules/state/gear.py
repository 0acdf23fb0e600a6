from msgspec.json import encode

from scion.rules.state.effects import Tag
from scion.rules.state.health import Harm
from scion.rules.state.powers import Power
from scion.rules.values import Record, cached, fold, pick


class Item(Record, kw_only=True):
    """What any gear may be besides: a relic, or the seat of a power."""

    relic: int = 0
    purviews: tuple[str, ...] = ()
    improved: int = 0
    """The points by which its numbers pass those of the plain item."""
    power: Power | None = None

    @property
    def dots_used(self) -> int:
        uses = self.power.uses.values() if self.power else ()
        effects = sum(max(1, len(use.effects)) if use.always else 1 for use in uses)
        return len(self.purviews) + self.improved + effects


class Keepsake(Item):
    name: str


class Weapon(Item, dict=True):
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
    made_by: str = ""
    """The label of the modifier with which it vanishes, if a power made it."""

    @cached
    def ranged(self) -> bool:
        return self.ability in ("Marksmanship", "Thrown")

    @property
    def uses_strength(self) -> bool:
        return self.ability != "Marksmanship"

    @cached
    def tags(self) -> tuple[str, ...]:
        tags = [Tag.RANGED if self.ranged else Tag.CLOSE, self.ability, f"with {self.name}"]
        if self.ability == "Brawl":
            tags.append(Tag.TOUCH)
        if self in BARE_HANDS.values():
            tags.append(Tag.UNARMED)
        return tuple(tags)

    @property
    def rounds(self) -> int:
        return self.clip - self.fired


class Armor(Item):
    name: str
    bashing: int = 0
    lethal: int = 0
    mobility: int = 0
    bulletproof: bool = False


LIGHT = Weapon("unarmed", "Brawl", accuracy=1, harm=Harm.BASHING, defense=1, speed=4)
HEAVY = Weapon("heavy unarmed", "Brawl", accuracy=-1, damage=3, harm=Harm.BASHING, defense=-2)
CLINCH = Weapon("a clinch", "Brawl", harm=Harm.BASHING, speed=6, piercing=True)
BARE_HANDS = {"unarmed": LIGHT, "light": LIGHT, "heavy": HEAVY}


AnyItem = Weapon | Armor | Keepsake
_SHELVES = {Weapon: "weapons", Armor: "armors", Keepsake: "keepsakes"}


class Gear(Record, dict=True):
    weapons: dict[str, Weapon] = {}
    armors: dict[str, Armor] = {}
    wielded: str | None = None
    worn: str | None = None
    keepsakes: dict[str, Keepsake] = {}
    lost: "Gear | None" = None
    """Relics that have been taken."""

    @cached
    def fingerprint(self) -> bytes:
        return encode(self)

    @cached
    def has_powers(self) -> bool:
        return any(item.power for item in self.carried)

    @property
    def weapon(self) -> Weapon:
        return self.weapons[self.wielded] if self.wielded else LIGHT

    @property
    def armor(self) -> Armor:
        return self.armors[self.worn] if self.worn else Armor("no armor")

    @property
    def names(self) -> list[str]:
        return [*self.weapons, *self.armors, *self.keepsakes]

    @property
    def carried(self) -> list[AnyItem]:
        return [*self.weapons.values(), *self.armors.values(), *self.keepsakes.values()]

    @property
    def lost_relics(self) -> dict[str, AnyItem]:
        return {item.name: item for item in self.lost.carried} if self.lost else {}

    @property
    def owned(self) -> list[AnyItem]:
        return [*self.carried, *self.lost_relics.values()]

    @property
    def arms(self) -> dict[str, Weapon]:
        """Everything that can be attacked with, by the name that is typed for it."""
        return BARE_HANDS | self.weapons

    def find_weapon(self, typed: str) -> Weapon:
        return self.arms[pick(typed, self.arms, "weapon")]

    def adding(self, item: AnyItem) -> "Gear":
        """Return the gear with this item, in place of any of the same name."""
        shelf = _SHELVES[type(item)]
        gear = self if item.name in getattr(self, shelf) else self.without(item.name)
        return gear.but(**{shelf: getattr(gear, shelf) | {item.name: item}})

    def using(self, item: Weapon | Armor) -> "Gear":
        slot = "wielded" if isinstance(item, Weapon) else "worn"
        return self.adding(item).but(**{slot: item.name})

    def without(self, name: str) -> "Gear":
        kept = {
            shelf: {
                key: item for key, item in getattr(self, shelf).items() if fold(key) != fold(name)
            }
            for shelf in _SHELVES.values()
        }
        lost = self.lost and self.lost.without(name)
        return self.but(
            wielded=self.wielded if self.wielded in kept["weapons"] else None,
            worn=self.worn if self.worn in kept["armors"] else None,
            lost=lost if lost and lost.names else None,
            **kept,
        )

    def losing(self, name: str) -> "Gear":
        """Return the gear without this item. A lost relic is remembered."""
        gear = self.without(name)
        relic = next((item for item in self.carried if item.name == name and item.relic), None)
        return gear.but(lost=(gear.lost or Gear()).adding(relic)) if relic else gear
