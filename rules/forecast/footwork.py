"""Where a fighter goes on the line: in to strike, or back to keep shooting."""

from collections.abc import Iterable

from scion.rules.forecast.matchups import Matchups
from scion.rules.forecast.trial import Trial
from scion.rules.mechanics.combat.actions import Miscellaneous
from scion.rules.mechanics.combat.diceless import Diceless, Halt, Move
from scion.rules.mechanics.combat.reach import distance, move_yards, range_of
from scion.rules.mechanics.combat.spots import spots_at
from scion.rules.mechanics.hazards.sight import sight_difficulty
from scion.rules.state import Table, Weapon
from scion.rules.state.line import REACH, Course

TICKS_TO_NEXT_TURN = 5


def close_in(trial: Trial, key: str, course: Course | None) -> bool:
    """Take a turn to dash along a course, or to be free to. Return whether that was possible."""
    ways = Diceless("dash", course=course), Diceless("stand"), Diceless("dismount")
    return any(trial.attempt(Miscellaneous(who=key, diceless=way)) for way in ways)


def keep_range(
    trial: Trial, matchups: Matchups, key: str, target: str, weapon: Weapon, enemies: Iterable[str]
) -> None:
    """After an attack, set the Move that suits its weapon."""
    table = trial.table
    if weapon.ranged:
        course = _for_shooting(table, matchups, key, target, weapon, enemies)
    else:
        course = Course(target) if _is_getting_away(table, key, target) else None
    if course != table.seat(key).course:
        trial.attempt(Move(key, course=course) if course else Halt(key))


def _is_getting_away(table: Table, key: str, target: str) -> bool:
    theirs = table.seat(target).course
    return theirs is not None and (theirs.away or theirs.target != key)


def _for_shooting(
    table: Table, matchups: Matchups, key: str, target: str, weapon: Weapon, enemies: Iterable[str]
) -> Course | None:
    """Hold a spot. In the open, get within Range, and there back away from whoever must close."""
    if any(table.spots[name].conditions for name in spots_at(table, table.position(key))):
        return None
    yards, listed = distance(table, key, target) or 0, range_of(table[key], weapon)
    closers = [one for one in enemies if matchups[one, key].close]
    if yards > (listed or yards) or sight_difficulty(table[key], max(yards, REACH)):
        return None if target in closers else Course(target)
    nearest = min(closers, key=lambda one: distance(table, key, one) or 0, default=None)
    if nearest is None:
        return None
    # Only so far that the next shot is still within Range, if the target stands still.
    room = listed is None or yards + TICKS_TO_NEXT_TURN * move_yards(table, key) <= listed
    return Course(nearest, away=True) if room or table.seat(target).course == Course(key) else None
