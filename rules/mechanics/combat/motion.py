"""Setting a course, and moving everyone together as the clock advances."""

from scion.rules.engine import Event, Play, Who
from scion.rules.mechanics.combat.holds import GRIPS, HoldFact, let_go, release
from scion.rules.mechanics.combat.paths import Leg, capped, destinations
from scion.rules.mechanics.combat.reach import (
    distance,
    goal,
    heading,
    is_beside,
    move_yards,
    order,
    pace,
)
from scion.rules.mechanics.combat.spots import follow_spots, nearest_spot, set_spots, spot_of
from scion.rules.state import Character, Condition, Table
from scion.rules.state.derived import inactive, incapacitated
from scion.rules.state.line import Course
from scion.rules.values import Refusal, Tally, Text

CAREFUL_YARDS = -2


class SetOff(Event, tag="SetOff"):
    who: Who
    gait: str
    """Such as `move`, `dash` or `jump`."""
    yards: Tally
    """What they cover in a tick."""
    course: Course
    target: Who | None = None
    spot: str = ""
    gap: int = 0
    """The yards to where the course leads, or leads away from."""


class Moved(Event, tag="Moved"):
    who: Who
    position: int
    spot: str = ""
    target: Who | None = None
    """Whom they are going toward or away from."""
    gap: int = 0
    arrived: bool = False


def steer(play: Play, key: str, course: Course, *, once: bool = False) -> None:
    """Set someone's course, or with `once` only their way on this tick."""
    table, seat = play.table, play.table.seat(key)
    table.must_have_positions()
    table.must_have_combatant(key)
    if course.target:
        table.must_be_in_the_fight(course.target)
        if not _can_follow(table, key, course.target):
            raise Refusal("{} can steer only by someone else who is in sight.", play[key])
    elif not heading(table, key, course):
        raise Refusal("{} is at {} already.", play[key], course.position)
    if seat.vehicle and not seat.driving:
        raise Refusal("{} is a passenger. {} first.", play[key], order(play[key], "dismount"))
    if course.mph and not seat.driving:
        raise Refusal("Miles an hour are for a driver, and {} drives nothing.", play[key])
    let_go(play, key, HoldFact.HOLD_GIVEN_UP)
    play.update_seat(key, **{"step" if once else "course": course})


def set_pace(play: Play, key: str, gait: str, yards: Tally, ticks: int) -> bool:
    """Have someone cover `yards` a tick in place of their Move. Tell it if they have a course."""
    if play.table.positions is None or key not in play.table.combatants:
        return False
    stride = yards.total - move_yards(play.table, key)
    play.update_seat(key, stride=stride, moved=play.battle.tick + ticks - 1)
    seat = play.table.seat(key)
    course = (seat.step or seat.course) if ticks == 1 else seat.course
    if not (course and yards.total):
        return False
    tell_course(play, key, gait, yards, course)
    return True


def tell_course(play: Play, key: str, gait: str, yards: Tally, course: Course) -> None:
    table = play.table
    yards = yards.set_to("in all", _yards(table, key, course))
    target = play.who(course.target) if course.target else None
    gap = abs(goal(table, course) - table.position(key))
    play.tell(SetOff(play.who(key), gait, yards, course, target, spot_of(table, course), gap))


def must_have_course(play: Play, key: str, gait: str) -> None:
    seat = play.table.seat(key)
    if play.table.positions is not None and key in play.table.combatants and not seat.course:
        raise Refusal(say_where(play[key], gait))


def say_where(who: Character, gait: str) -> Text:
    line = order(who, gait, "toward <who>")
    return Text("Say where: {}, away from <who>, or to <yards or spot>.", line)


def shove(play: Play, key: str, source: str, yards: int) -> None:
    """Move someone away from whoever caused it, as the tick ends if it bites only then."""
    table = play.table
    if distance(table, key, source) is None or table.seat_at_tick_start(key).vehicle:
        return
    offset = yards * heading(table, key, Course(source, away=True))
    if table.is_simultaneous and (key in play.lagged or key not in table.combatants):
        shoves = play.battle.shoves
        play.update_battle(shoves=shoves | {key: shoves.get(key, 0) + offset})
    else:
        relocate(play, {key: table.position(key) + offset})
        tell_moves(play, table)


def is_anyone_moving(table: Table) -> bool:
    return any(seat.course for seat in table.combatants.values())


def move_everyone(play: Play) -> None:
    """End a tick. Each goes by where all stood as it began, so no order among them matters."""
    _end_lost_courses(play)
    before, shoves = play.table, play.battle.shoves
    legs = {key: leg for key in before.combatants if (leg := _leg(before, key))}
    starts = {key: before.position(key) for key in before.characters}
    ends = destinations(starts, legs)
    for key, offset in shoves.items():
        if key in starts:
            ends[key] = ends.get(key, starts[key]) + offset
    for key in legs:
        if (seat := before.seat_at_tick_start(key)).driving and seat.vehicle:
            ends[seat.vehicle] = ends[key]
    if shoves:
        play.update_battle(shoves={})
    relocate(play, ends)
    for key, seat in before.combatants.items():
        if seat.course and _has_arrived(before, play.table, key, seat.course):
            play.update_seat(key, course=None, step=None)
        elif seat.step:
            play.update_seat(key, step=None)


def relocate(play: Play, moves: dict[str, int]) -> None:
    """Change positions, with all that follows: passengers, holds, crowds and spots."""
    before = play.table
    positions = (before.positions or {}) | moves
    positions |= {key: positions.get(one.vehicle, 0) for key, one in before.aboard.items()}
    if positions != before.positions:
        play.update_table(positions=positions)
    table = play.table
    for key, seat in table.combatants.items():
        held = seat.holding
        if held and is_beside(before, key, held) and not is_beside(table, key, held):
            release(play, key)
        close = tuple(one for one in seat.close_attackers if _still_crowds(table, one, key))
        if close != seat.close_attackers:
            play.update_seat(key, close_attackers=close)
    follow_spots(play)


def clear_line(play: Play) -> None:
    """Forget every position, spot and course, so that all are in reach again."""
    if play.table.positions is None and not play.table.spots:
        return
    play.update_table(positions=None)
    set_spots(play, {})
    for key in play.table.combatants:
        play.update_seat(key, course=None, step=None, stride=None)
    if play.table.battle:
        play.update_battle(shoves={})


def tell_moves(play: Play, before: Table) -> None:
    """Say where everyone now is who has moved or arrived since `before`."""
    table = play.table
    for key in table.characters:
        position, course = table.position(key), before.seat(key).course
        arrived = course is not None and table.seat(key).course is None
        if position == before.position(key):
            continue
        way = course or before.seat(key).step
        other = way.target if way and way.target and _can_follow(table, key, way.target) else None
        moved = Moved(play.who(key), position, nearest_spot(table, position))
        if other and not table[other].hidden:
            moved = moved.but(target=play.who(other), gap=distance(table, key, other) or 0)
        play.tell(moved.but(arrived=arrived))


def _leg(table: Table, key: str) -> Leg | None:
    seat = table.seat(key)
    course = seat.step or seat.course
    if course is None or (seat.step is None and _is_stopped(table, key)):
        return None
    yards = _yards(table, key, course)
    if course.away:
        return Leg(yards * heading(table, key, course))
    if course.target:
        return Leg(yards, course.target)
    return Leg(capped(course.position - table.position(key), yards))


def _yards(table: Table, key: str, course: Course) -> int:
    yards = pace(table, key)
    return max(1, yards + CAREFUL_YARDS) if course.careful and yards else yards


def _is_stopped(table: Table, key: str) -> bool:
    """Whether this very tick has felled or caught someone, or they have someone to hold."""
    character = table[key]
    caught = any(map(character.has, (Condition.PRONE, *GRIPS)))
    return caught or inactive(character, table.house) or table.seat(key).holding is not None


def _has_arrived(before: Table, after: Table, key: str, course: Course) -> bool:
    """A pursuer who has caught up keeps pace, until their target stops or turns on them."""
    if course.away or (target := course.target) is None:
        return not course.away and after.position(key) == course.position
    theirs = before.seat(target).step or before.seat(target).course
    meeting = theirs is not None and theirs.target == key and not theirs.away
    still = after.position(target) == before.position(target)
    return is_beside(after, key, target) and (still or meeting)


def _end_lost_courses(play: Play) -> None:
    table = play.table

    def is_lost(key: str, course: Course | None) -> bool:
        if course is None or (target := course.target) is None:
            return False
        return not _can_follow(table, key, target) or (course.away and table[target].health.dead)

    for key, seat in table.combatants.items():
        course = seat.course
        off_the_wheel = course and not seat.driving and (course.mph or seat.vehicle)
        fallen = course and incapacitated(table[key], table.house)
        if is_lost(key, course) or off_the_wheel or fallen:
            play.update_seat(key, course=None)
        if is_lost(key, seat.step):
            play.update_seat(key, step=None)


def _can_follow(table: Table, key: str, target: str) -> bool:
    """To follow someone who is hidden would give away where they are."""
    if target == key or target not in table.characters or not table.has_joined(target):
        return False
    hidden = table[target].hidden and table.player_of(key) is not None
    return not (hidden or target in table.seat(key).lost_track_of)


def _still_crowds(table: Table, key: str, target: str) -> bool:
    if key not in table.combatants or inactive(table[key], table.house):
        return False
    return is_beside(table, key, target) or table.seat(key).step == Course(target)
