"""Diceless actions, taken alone or alongside a rolled one; and the reflexive Move."""

from collections.abc import Callable
from enum import auto

from scion.rules.by_system import mechanics
from scion.rules.characters.derived import inactive
from scion.rules.characters.equipping import reload
from scion.rules.characters.sheet import Printed
from scion.rules.combat.holds import knock_down
from scion.rules.combat.turns import Pace, keep_footing
from scion.rules.events import Fact
from scion.rules.modifiers import GRAPPLED, PRONE
from scion.rules.names import pick
from scion.rules.play import Action, Play
from scion.rules.record import Record
from scion.rules.refusals import Refusal

FAST = Pace(3, -2)
CAREFUL_YARDS = -2


class DicelessFact(Fact):
    DASHED = auto()
    MOVED = auto()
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

    def do(self, play: Play, key: str) -> Pace:
        DICELESS[self.name](play, key, self.thing)
        return FAST if self.name in play.table.system_for(key).fast_actions else Pace()


class Move(Action, tag="Move"):
    """Reflexive, once a tick. A careful one is slower and risks no fall."""

    who: str
    careful: bool = False

    def perform(self, play: Play) -> None:
        character = play.table.felt(self.who)
        if self.who not in play.battle.combatants or inactive(character, play.house):
            raise Refusal(f"{character.name} is not up and about in this battle.")
        _set_off(play, self.who, ticks=1)
        yards = mechanics(play.table, self.who).move(character, play.house)
        yards = yards.plus("careful", CAREFUL_YARDS * self.careful)
        play.note(DicelessFact.MOVED, self.who, amount=yards.at_least(1).total)
        if not self.careful:
            keep_footing(play, self.who)


def _set_off(play: Play, key: str, ticks: int) -> None:
    _refuse_if_pinned_down(play, key)
    moved, tick = play.table.seat(key).moved, play.battle.tick
    if moved is not None and moved >= tick:
        raise Refusal(f"{play[key].name} has already moved on this tick.")
    play.update_seat(key, moved=tick + ticks - 1)


def _refuse_if_pinned_down(play: Play, key: str) -> None:
    if play[key].is_under(PRONE):
        raise Refusal(f"{play[key].name} is prone, and must first +act stand.")
    if play[key].is_under(GRAPPLED):
        raise Refusal(f"{play[key].name} is grappled, and must first +act break <holder>.")


def _dash(play: Play, key: str, _: str) -> None:
    _set_off(play, key, FAST.speed)
    yards = mechanics(play.table, key).dash(play.table.felt(key), play.house)
    play.note(DicelessFact.DASHED, key, amount=yards.total)


def _draw(play: Play, key: str, typed: str) -> None:
    gear, dropped = play[key].gear, play.table.seat(key).dropped
    at_hand = [name for name in (*dropped, gear.wielded, *gear.weapons) if name in gear.weapons]
    name = pick(typed or next(filter(None, at_hand), ""), gear.weapons, "carried weapon")
    play.update(key, gear=gear.but(wielded=name))
    play.update_seat(key, dropped=tuple(other for other in dropped if other != name))
    play.note(DicelessFact.DREW, key, detail=name)


def _stand(play: Play, key: str, _: str) -> None:
    if not play[key].modifier(PRONE.label):
        raise Refusal(f"{play[key].name} is not prone.")
    play.put(key, play[key].without(PRONE.label))
    play.note(DicelessFact.STOOD, key)


def _drop(play: Play, key: str, _: str) -> None:
    knock_down(play, key, lagging=False)


def _jump(play: Play, key: str, _: str) -> None:
    _refuse_if_pinned_down(play, key)
    height = mechanics(play.table, key).jump_height(play[key])
    unit = "feet" if play[key].sheet.mortal else "yards"
    play.note(DicelessFact.JUMPED, key, amount=height.total, detail=unit)


def _drive(play: Play, key: str, vehicle: str) -> None:
    vehicle = _vehicle(play, key, vehicle)
    for other, seat in play.table.combatants.items():
        if seat.vehicle == vehicle and seat.driving:
            play.update_seat(other, driving=False)
    play.update_seat(key, vehicle=vehicle, driving=True)
    play.note(DicelessFact.DROVE, key, vehicle)


def _ride(play: Play, key: str, vehicle: str) -> None:
    vehicle = _vehicle(play, key, vehicle)
    play.update_seat(key, vehicle=vehicle, driving=False)
    play.note(DicelessFact.BOARDED, key, vehicle)


def _dismount(play: Play, key: str, _: str) -> None:
    vehicle = play.table.seat(key).vehicle
    if vehicle is None:
        raise Refusal(f"{play[key].name} is on foot already.")
    play.update_seat(key, vehicle=None, driving=False)
    play.note(DicelessFact.DISMOUNTED, key, vehicle)


def _vehicle(play: Play, key: str, named: str) -> str:
    vehicle = named or play.table.seat(key).vehicle
    if not vehicle:
        raise Refusal("Name the vehicle. A storyteller brings one in with +object.")
    if Printed.MASS not in play[vehicle].sheet.printed or play[vehicle].health.dead:
        raise Refusal(f"{play[vehicle].name} is not a working vehicle.")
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
NAMES_A_VEHICLE = ("drive", "ride")
