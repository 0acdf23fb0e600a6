"""Steps four to seven of an attack: raw damage, Hardness, soak, and what else the blow does."""

from enum import auto

from scion.rules.characters.character import Kind
from scion.rules.characters.derived import hardness, health_track, incapacitated, soak
from scion.rules.characters.health import Damage, Harm
from scion.rules.characters.wounds import damaged, wound
from scion.rules.combat.battle import Blow, Strike
from scion.rules.combat.holds import knock_down, take_hold
from scion.rules.dice import Pool, Roll
from scion.rules.events import DiceEvent, Fact, Who
from scion.rules.house_rules import HouseRules
from scion.rules.limits import MAX_DICE
from scion.rules.modifiers import PRONE, Stat, Tag
from scion.rules.play import Play
from scion.rules.rolls.pool import AGILITY, ENDURE, Request, better
from scion.rules.rolls.rolling import roll_reflexively
from scion.rules.table import Table
from scion.rules.tally import Tally

STAY_UP = [Request(ENDURE, difficulty=2), Request(AGILITY, difficulty=2)]
THRESHOLD_TO_DIRECT_A_WEAPON = 5
RAW_DICE_A_YARD = 3


class DamageFact(Fact):
    DISARMED = auto()
    DISARMED_AT_WILL = auto()
    NOTHING_TO_DISARM = auto()
    FLOURISH = auto()
    RUN_OFF_THE_ROAD = auto()
    KNOCKED_BACK = auto()


class Damaged(DiceEvent, tag="Damaged"):
    target: Who
    harm: Harm
    pool: Pool
    soak: Tally
    roll: Roll | None = None
    """None against an object, or if Hardness stopped it."""
    stopped_by: Tally | None = None
    levels: Tally = Tally()

    @property
    def chosen(self) -> bool:
        return False


def damage_pool(blow: Blow, threshold: int, house: HouseRules) -> Pool:
    raw = blow.damage.plus("threshold", threshold).at_least(0)
    # A hit that has been shown must be able to land, so its dice are capped and not refused.
    raw = raw.set_to("the dice limit", min(raw.total, MAX_DICE))
    return Pool(raw, blow.damage_bonus).for_damage(house)


def protection(table: Table, blow: Blow) -> tuple[Tally, Tally]:
    """The target's Hardness and soak. An object's Hardness is its soak."""
    target = table[blow.target]
    soaked = soak(target, blow.harm, blow.weapon)
    return (soaked if target.kind is Kind.OBJECT else hardness(target, blow.harm)), soaked


def land(play: Play, strike: Strike) -> None:
    blow, lagging = strike.blow, strike.tick == play.battle.tick
    pool = damage_pool(blow, strike.threshold, play.house)
    if "clinch" in blow.specials:
        take_hold(play, blow.attacker, blow.target, lagging=lagging)
    elif "sweep" in blow.specials:
        knock_down(play, blow.target, lagging=lagging)
    elif "disarm" in blow.specials:
        directed = strike.threshold >= THRESHOLD_TO_DIRECT_A_WEAPON
        fact = DamageFact.DISARMED_AT_WILL if directed else DamageFact.DISARMED
        disarm(play, blow, fact, feet=pool.dice.total)
    elif "zorro" in blow.specials:
        play.note(DamageFact.FLOURISH, blow.attacker, blow.target)
    elif "offroad" in blow.specials:
        play.note(DamageFact.RUN_OFF_THE_ROAD, blow.attacker, blow.target)
    else:
        if deal_damage(play, blow, pool, lagging=lagging):
            _check_knockdown(play, blow.target, pool.dice.total, lagging=lagging)
        _recoil(play, blow)


def deal_damage(play: Play, blow: Blow, pool: Pool, *, lagging: bool = True) -> bool:
    """Apply Hardness, roll, soak and wound. False if Hardness stopped it all."""
    key, blow = blow.target, blow.but(harm=play.amended("harm") or blow.harm)
    hard, soaked = protection(play.table, blow)
    event = Damaged(play.who(blow.attacker), play.who(key), blow.harm, pool, soaked)
    if hard.total and pool.dice.total <= hard.total:
        event = event.but(stopped_by=hard)
    elif play[key].kind is Kind.OBJECT:
        event = event.but(levels=Tally.of("raw damage", pool.dice.total + pool.bonus.total))
    else:
        roll = Roll(pool, play.draw(blow.attacker, "damage", pool.dice.total))
        event = event.but(roll=roll, levels=Tally.of("successes", roll.successes))
    levels, maiming = _held_back(play, blow, event.levels.plus("soak", -soaked.total).at_least(0))
    levels = play.fixed("damage", levels)
    play.tell(event.but(levels=levels))
    play.put(key, play[key].after_use((Stat.SOAK, Stat.HARDNESS), (blow.harm,)))
    play.update_seat(key, shown=play.table.seat(key).showing(blow.soak_kind))
    wound(play, key, Damage(levels.total, blow.harm), lagging=lagging, maiming=maiming)
    return event.stopped_by is None


def disarm(play: Play, blow: Blow, fact: Fact, feet: int = 0) -> None:
    key = blow.target
    gear = play[key].gear
    if gear.wielded is None:
        play.note(DamageFact.NOTHING_TO_DISARM, key)
        return
    play.update(key, gear=gear.but(wielded=None))
    play.update_seat(key, dropped=(*play.table.seat(key).dropped, gear.wielded))
    play.note(fact, blow.attacker, key, amount=feet, detail=gear.wielded)


def stays_up(play: Play, key: str) -> bool:
    request = better(play.table, key, STAY_UP, (Tag.REFLEXIVE,))
    return roll_reflexively(play, key, request, "stay standing").succeeded


def _held_back(play: Play, blow: Blow, levels: Tally) -> tuple[Tally, bool]:
    """The levels that the attacker lets through, and whether they maim in place of killing."""
    target = play[blow.target]
    fatal = damaged(play, blow.target, Damage(levels.total, blow.harm)).dying
    maiming = "cripple" in blow.specials and fatal and levels.total > 0
    most = blow.most_levels or (1 if "pull" in blow.specials else levels.total)
    if maiming:
        most = min(most, max(0, len(health_track(target, play.house)) - 1 - target.health.total))
    return levels.set_to("held back", min(levels.total, most)), maiming


def _check_knockdown(play: Play, key: str, raw_dice: int, *, lagging: bool) -> None:
    target = play[key]
    standing = not (target.modifier(PRONE.label) or incapacitated(target, play.house))
    on_foot = target.kind is not Kind.OBJECT and play.table.seat(key).vehicle is None
    heavy = raw_dice > target.sheet["Stamina"] + target.sheet["Fortitude"]
    if play.house.knockdown and heavy and standing and on_foot and not stays_up(play, key):
        if play.house.knockback:
            play.note(DamageFact.KNOCKED_BACK, key, amount=raw_dice // RAW_DICE_A_YARD)
        knock_down(play, key, lagging=lagging)


def _recoil(play: Play, blow: Blow) -> None:
    """A ramming vehicle takes its damage as dice, though it is an object."""
    vehicle = play.table.seat(blow.attacker).vehicle
    if vehicle is None or blow.recoil.total <= 0:
        return
    pool = Pool(blow.recoil).for_damage(play.house)
    roll = Roll(pool, play.draw(blow.attacker, "recoil", pool.dice.total))
    soaked = soak(play[vehicle], Harm.BASHING)
    levels = Tally.of("successes", roll.successes).plus("soak", -soaked.total).at_least(0)
    who, target = play.who(blow.attacker), play.who(vehicle)
    play.tell(Damaged(who, target, Harm.BASHING, pool, soaked, roll, levels=levels))
    wound(play, vehicle, Damage(levels.total, Harm.BASHING))
