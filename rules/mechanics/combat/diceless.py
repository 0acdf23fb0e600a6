"""Diceless actions, taken alone or alongside a rolled one; and the reflexive Move."""

from collections.abc import Callable
from enum import auto

from scion.rules.engine import CharacterAction, Fact, Play
from scion.rules.mechanics.characters.equipping import reload
from scion.rules.mechanics.combat.footing import keep_footing, knock_down
from scion.rules.mechanics.combat.motion import (
    CAREFUL_YARDS,
    must_have_course,
    set_pace,
    steer,
    tell_course,
)
from scion.rules.mechanics.combat.reach import stepped
from scion.rules.mechanics.combat.turns import Pace
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import Condition, Kind, Printed, Stat, Table
from scion.rules.state.line import FEET_A_YARD, Course
from scion.rules.state.table import Aboard
from scion.rules.values import Record, Refusal, Tally, Text, pick

FAST = Pace(3, -2)


class DicelessFact(Fact):
    DASHED = auto()
    MOVED = auto()
    HALTED = auto()
    DREW = auto()
    STOOD = auto()
    JUMPED = auto()
    DROVE = auto()
    BOARDED = auto()
    DISMOUNTED = auto()


class Diceless(Record):
    name: str
    """A key of `DICELESS`."""
    thing: str = ""
    """The weapon's name, or the vehicle's key."""
    course: Course | None = None

    def do(self, play: Play, key: str, charge: Course | None = None) -> Pace:
        """Take the action. A dash with nowhere else to go follows the `charge` of its attack."""
        adrift = play.table.positions is not None and not play.table.seat(key).course
        if course := self.course or (charge if self.name == "dash" and adrift else None):
            steer(play, key, course, once=self.name == "jump")
        DICELESS[pick(self.name, DICELESS, "diceless action")](play, key, self.thing)
        return pace_of(play.table, key, self.name)


class Move(CharacterAction, tag="Move"):
    """The reflexive Move, made once a tick. A careful one is slower and risks no fall."""

    careful: bool = False
    course: Course | None = None
    """Where to go, on this tick and on each after it."""

    def perform(self, play: Play) -> None:
        key = self.who
        play.table.must_have_combatant(key)
        play.table.must_be_able(key)
        seat = play.table.seat(key)
        # A change of course on the same tick is no second risk.
        risked = seat.has_moved(play.battle.tick) and seat.course and not seat.course.careful
        if course := self.course or seat.course:
            steer(play, key, course := course.but(careful=self.careful))
        must_have_course(play, key, "move")
        set_off(play, key, ticks=1)
        yards = combat_system(play.table, key).move(play.table.at_tick_start(key), play.house)
        yards = yards.plus("careful", CAREFUL_YARDS if self.careful else 0)
        if course:
            tell_course(play, key, "move", yards.at_least(1), course)
        else:
            play.note(DicelessFact.MOVED, key, amount=yards.at_least(1).total)
        if not (self.careful or risked):
            with play.lagging(key):
                keep_footing(play, key)


class Halt(CharacterAction, tag="Halt"):
    """Give up one's course. Like a Move, it takes no turn."""

    def perform(self, play: Play) -> None:
        play.table.must_have_combatant(self.who)
        if play.table.seat(self.who).course is None:
            raise Refusal("{} is not going anywhere.", play[self.who])
        play.update_seat(self.who, course=None)
        play.note(DicelessFact.HALTED, self.who)


def pace_of(table: Table, key: str, name: str) -> Pace:
    return FAST if name in combat_system(table, key).fast_actions else Pace()


def jumps_feet(table: Table, key: str) -> bool:
    return table[key].effective_sheet.mortal and combat_system(table, key).mortals_jump_feet


def leap(play: Play, key: str, height: Tally) -> Tally:
    """Return a jump's height with the effects on it, which it uses up. It goes twice as far."""
    height = play[key].modified(height, Stat.JUMP).at_least(0)
    play.put(key, play[key].after_use((Stat.JUMP,)))
    across = height.plus("twice that across", height.total)
    if jumps_feet(play.table, key):
        across = across.set_to("in feet", across.total // FEET_A_YARD)
    set_pace(play, key, "jump", across, ticks=1)
    return height


def set_off(play: Play, key: str, ticks: int) -> None:
    """Spend the Move of some ticks. On the line it is made as each ends, and so can be changed."""
    must_be_free_to_move(play, key)
    tick = play.battle.tick
    if not play.table.seat(key).has_moved(tick):
        play.update_seat(key, moved=tick + ticks - 1, stride=None)
    elif play.table.positions is None:
        raise Refusal("{} has already moved on this tick.", play[key])


def must_be_free_to_move(play: Play, key: str) -> None:
    if play[key].is_under(Condition.PRONE):
        raise Refusal("{} is prone, and must first +act stand.", play[key])
    if play.table.at_tick_start(key).is_under(Condition.GRAPPLED):
        raise Refusal("{} is grappled, and must first +act break <holder>.", play[key])


def _dash(play: Play, key: str, _: str) -> None:
    set_off(play, key, FAST.speed)
    must_have_course(play, key, "dash")
    yards = combat_system(play.table, key).dash(play.table.at_tick_start(key), play.house)
    play.put(key, play[key].after_use((Stat.DASH,)))
    if not set_pace(play, key, "dash", yards, FAST.speed):
        play.note(DicelessFact.DASHED, key, amount=yards.total)


def _draw(play: Play, key: str, typed: str) -> None:
    gear, dropped = play[key].gear, play.table.seat(key).dropped
    at_hand = [name for name in (*dropped, gear.wielded, *gear.weapons) if name in gear.weapons]
    name = pick(typed or next(filter(None, at_hand), ""), gear.weapons, "carried weapon")
    play.update(key, gear=gear.but(wielded=name))
    play.update_seat(key, dropped=tuple(other for other in dropped if other != name))
    play.note(DicelessFact.DREW, key, detail=name)


def _stand(play: Play, key: str, _: str) -> None:
    if not play[key].is_under(Condition.PRONE):
        raise Refusal("{} is not prone.", play[key])
    play.put(key, play[key].without(Condition.PRONE))
    play.note(DicelessFact.STOOD, key)


def _drop(play: Play, key: str, _: str) -> None:
    knock_down(play, key)


def _jump(play: Play, key: str, _: str) -> None:
    must_be_free_to_move(play, key)
    height = leap(play, key, combat_system(play.table, key).jump_height(play[key]))
    unit = "feet" if jumps_feet(play.table, key) else "yards"
    if not (play.table.seat(key).step or play.table.seat(key).course):
        play.note(DicelessFact.JUMPED, key, amount=height.total, detail=unit)


def _drive(play: Play, key: str, vehicle: str) -> None:
    vehicle, fighting = _vehicle(play, key, vehicle), play.table.combatants
    for other, place in play.table.aboard.items():
        if place == Aboard(vehicle, driving=True):
            if other in fighting and key not in fighting:
                raise Refusal("{} is driven in the battle. +joinbattle first.", play[vehicle])
            with play.lagging(other):
                _put_aboard(play, other, Aboard(vehicle))
    _put_aboard(play, key, Aboard(vehicle, driving=True))
    play.note(DicelessFact.DROVE, key, vehicle)


def _ride(play: Play, key: str, vehicle: str) -> None:
    vehicle = _vehicle(play, key, vehicle)
    _put_aboard(play, key, Aboard(vehicle))
    play.note(DicelessFact.BOARDED, key, vehicle)


def _dismount(play: Play, key: str, _: str) -> None:
    aboard = play.table.aboard
    if (place := aboard.pop(key, None)) is None:
        raise Refusal("{} is on foot already.", play[key])
    play.table = play.table.with_aboard(aboard)
    play.note(DicelessFact.DISMOUNTED, key, place.vehicle)


def _put_aboard(play: Play, key: str, place: Aboard) -> None:
    play.table = play.table.with_aboard(play.table.aboard | {key: place})


def _vehicle(play: Play, key: str, named: str) -> str:
    table = play.table
    place = table.aboard.get(key)
    vehicle = named or (place and place.vehicle)
    if not vehicle:
        raise Refusal(Text("Name the vehicle. A storyteller brings one in with +object."))
    if key not in table.combatants and not (table.scene and table.has_joined(key)):
        raise Refusal("{} must first join the scene or the battle.", play[key])
    if play[key].kind is Kind.OBJECT:
        raise Refusal("{} is an object, and boards nothing.", play[key])
    if Printed.MASS not in play[vehicle].effective_sheet.printed or play[vehicle].health.dead:
        raise Refusal("{} is not a working vehicle.", play[vehicle])
    play.table = stepped(table, key, vehicle)
    return vehicle


DICELESS: dict[str, Callable[[Play, str, str], None]] = {
    "dash": _dash,
    "draw": _draw,
    "stand": _stand,
    "prone": _drop,
    "jump": _jump,
    "reload": reload,
    "drive": _drive,
    "ride": _ride,
    "dismount": _dismount,
}
TAKE_A_COURSE = ("dash", "jump")
NAMES_A_VEHICLE = ("drive", "ride")
WITH_A_VEHICLE = (*NAMES_A_VEHICLE, "dismount")
