"""Changes to what a character carries, holds and wears."""

from enum import auto

from scion.rules.engine import CharacterAction, Event, Fact, Play, User
from scion.rules.mechanics.characters.editing import sheet_readers
from scion.rules.state import Gear, Table, Weapon
from scion.rules.state.gear import BARE_HANDS, AnyItem, Armor, Keepsake
from scion.rules.state.who import Who
from scion.rules.values import MAX_KEPT, Refusal, Text, check_limit, exactly, pick

NOTHING = "none"


class GearFact(Fact):
    WEAPON_ADDED = auto()
    ATTACK_CHANGED = auto()
    ARMOR_ADDED = auto()
    KEEPSAKE_ADDED = auto()
    GEAR_REMOVED = auto()
    RELIC_LOST = auto()
    WIELDED = auto()
    PUT_AWAY = auto()
    WORN = auto()
    TAKEN_OFF = auto()
    RELOADED = auto()


def refuse_if_dropped(play: Play, key: str, weapon: Weapon) -> None:
    if weapon.name in play.table.seat_at_tick_start(key).dropped:
        raise Refusal(
            "{} has lost hold of {}. +act draw {} retrieves it, and so does the attack "
            "option draw.",
            play[key],
            weapon.name,
            weapon.name,
        )


def reload(play: Play, key: str, typed: str = "") -> None:
    gear = play[key].gear
    weapon = gear.find_weapon(typed) if typed else gear.weapon
    if not weapon.fired:
        raise Refusal("{} has nothing to reload in {}.", play[key], weapon.name)
    play.update(key, gear=gear.adding(weapon.but(fired=0)))
    play.note(GearFact.RELOADED, key, amount=weapon.clip, detail=weapon.name)


class GearShown(Event, tag="GearShown"):
    """The numbers of gear that is not from the table."""

    who: Who
    gear: Gear


class AddGear(CharacterAction, tag="AddGear"):
    weapon: Weapon | None = None
    armor: Armor | None = None
    keepsake: Keepsake | None = None
    custom: bool = False

    @classmethod
    def of(cls, who: str, item: AnyItem, *, custom: bool = False) -> "AddGear":
        """Stored JSON can tell the kinds apart only by their fields."""
        return cls(who, custom=custom).but(**{type(item).__name__.lower(): item})

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        if self.custom and table.is_approved(self.who):
            user.must_be_staff("add custom gear to an approved sheet")

    def perform(self, play: Play) -> None:
        for item, fact in (
            (self.weapon, GearFact.WEAPON_ADDED),
            (self.armor, GearFact.ARMOR_ADDED),
            (self.keepsake, GearFact.KEEPSAKE_ADDED),
        ):
            if item is None:
                continue
            if exactly(item.name, (NOTHING, *BARE_HANDS)):
                raise Refusal(f"The name {item.name} is taken by the rules. Choose another.")
            gear = play[self.who].gear.adding(item)
            check_limit(len(gear.names) + len(gear.lost_relics), MAX_KEPT, "items")
            one, is_npc = play[self.who], not play.table.player_of(self.who)
            play.grow(self.who, one.but(gear=gear))
            if item is self.weapon and item.name in one.gear.weapons and is_npc:
                readers = sheet_readers(play, self.who)
                play.note(GearFact.ATTACK_CHANGED, self.who, detail=item.name, audience=readers)
            else:
                play.note(fact, self.who, detail=item.name)
            if self.custom:
                play.tell(GearShown(play.who(self.who), Gear().adding(item)))


class RemoveGear(CharacterAction, tag="RemoveGear"):
    name: str
    for_good: bool = False
    """Otherwise a relic is only lost."""

    def perform(self, play: Play) -> None:
        gear = play[self.who].gear
        name = pick(self.name, [*gear.names, *gear.lost_relics], "carried item")
        play.update(self.who, gear=gear.without(name) if self.for_good else gear.losing(name))
        is_lost = name in play[self.who].gear.lost_relics
        play.note(GearFact.RELIC_LOST if is_lost else GearFact.GEAR_REMOVED, self.who, detail=name)


class Wield(CharacterAction, tag="Wield"):
    name: str

    def perform(self, play: Play) -> None:
        gear = play[self.who].gear
        if exactly(self.name, (NOTHING, "unarmed")):
            play.update(self.who, gear=gear.but(wielded=None))
            play.note(GearFact.PUT_AWAY, self.who)
            return
        weapon = gear.weapons[pick(self.name, gear.weapons, "carried weapon")]
        refuse_if_dropped(play, self.who, weapon)
        play.update(self.who, gear=gear.using(weapon))
        play.note(GearFact.WIELDED, self.who, detail=weapon.name)


class Wear(CharacterAction, tag="Wear"):
    name: str

    def perform(self, play: Play) -> None:
        gear = play[self.who].gear
        name = (
            None if exactly(self.name, [NOTHING]) else pick(self.name, gear.armors, "carried armor")
        )
        play.update(self.who, gear=gear.but(worn=name))
        play.note(GearFact.WORN if name else GearFact.TAKEN_OFF, self.who, detail=name or "")


class Reload(CharacterAction, tag="Reload"):
    """Reloading at leisure, outside battle."""

    name: str = ""

    def perform(self, play: Play) -> None:
        if self.who in play.table.combatants:
            raise Refusal(Text("Reloading in battle takes an action: +act reload."))
        reload(play, self.who, self.name)
