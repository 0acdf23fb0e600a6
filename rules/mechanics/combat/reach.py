"""How far apart people are, how fast they go, and what reaches whom. Nothing here moves anyone."""

from math import ceil

from scion.rules.mechanics.combat.holds import GRIPS
from scion.rules.mechanics.combat.paths import sign
from scion.rules.mechanics.system_interfaces import CombatSystem, combat_system
from scion.rules.state import Character, Condition, Table, Weapon
from scion.rules.state.character import cached_by_profile
from scion.rules.state.derived import inactive, weapon_range
from scion.rules.state.line import REACH, Course
from scion.rules.values import HouseRules, Refusal, Text
from scion.rules.values.names import counted

MOST_CLOSE_ATTACKERS = 5
THROWN_RANGE = 10
"""The Range of a thrown weapon that lists none."""
RANGE_BANDS = {1: 0, 2: 2, 4: 4}
"""The added difficulty up to each multiple of a weapon's Range."""


class OutOfReach(Refusal):
    """The target is too far off, or there is no room beside them."""


def distance(table: Table, key: str, other: str) -> int | None:
    """Return the yards between two, or None if nobody is placed or either only looks on."""
    if table.positions is None or not (table.has_joined(key) and table.has_joined(other)):
        return None
    return abs(table.position(key) - table.position(other))


def is_beside(table: Table, key: str, other: str) -> bool:
    return (distance(table, key, other) or 0) <= REACH


def why_stuck(table: Table, key: str) -> str:
    """Return what keeps someone where they are on this tick, as in "prone", if anything does."""
    seat, felt = table.seat(key), table.at_tick_start(key)
    if any(map(felt.is_under, GRIPS)):
        return "held"
    if inactive(felt, table.house):
        return "Inactive"
    if felt.is_under(Condition.PRONE):
        return "prone"
    return "a passenger" if seat.vehicle and not seat.driving else ""


def pace(table: Table, key: str) -> int:
    """Return the yards that someone can cover on this tick: their Move, unless they dash."""
    seat = table.seat(key)
    if key not in table.combatants or why_stuck(table, key):
        return 0
    if seat.driving and seat.course and seat.course.mph:
        return ceil(seat.course.mph / 2)
    stride = seat.stride if seat.has_moved(table.must_have_battle().tick) else None
    return max(0, move_yards(table, key) + (stride or 0))


def move_yards(table: Table, key: str) -> int:
    return _move(table.at_tick_start(key), combat_system(table, key), table.house)


@cached_by_profile
def _move(character: Character, system: CombatSystem, house: HouseRules) -> int:
    return system.move(character, house).total


def goal(table: Table, course: Course) -> int:
    """Return the position that a course leads to, or away from."""
    return table.position(course.target) if course.target else course.position


def heading(table: Table, key: str, course: Course) -> int:
    """Return the direction of a course along the line: 1, -1, or 0 at its end."""
    here = table.position(key)
    toward = sign(goal(table, course) - here)
    if toward or not course.away:
        return -toward if course.away else toward
    # From the very same yard, away is from the nearest others in sight, and enemies first.
    side = table.side_of(key)
    others = (
        (table.side_of(other) == side, abs(offset), other, sign(offset))
        for other in table.combatants
        if (offset := here - table.position(other)) and not table[other].hidden
    )
    return min(others, default=(1,))[-1]


def close_reach(table: Table, key: str, target: str) -> int:
    """Return how far a blow or a touch reaches toward a target, with any step that is left."""
    seat, toward = table.seat(key), heading(table, key, Course(target))
    set_off = table.battle is not None and seat.has_moved(table.battle.tick)
    taken = seat.step or (seat.course if set_off else None)
    spent = taken is not None and heading(table, key, taken) == -toward
    return REACH if spent else REACH + pace(table, key)


def stepped(table: Table, key: str, target: str) -> Table:
    """Return the table with someone's Move taken for the step to a target, or refuse.

    Outside a battle there is time to walk.
    """
    yards = distance(table, key, target)
    if yards is None or yards <= REACH or key not in table.combatants:
        return table
    if yards > (most := close_reach(table, key, target)):
        stuck = why_stuck(table, key)
        how = "with a step" if most > REACH else f"while {stuck or 'going the other way'}"
        raise too_far(table, key, target, yards, most, Text("reaches {} {}", most, how))
    seat = table.seat(key)
    if seat.step and abs(goal(table, seat.step) - table.position(key)) >= yards:
        return table
    seats = table.combatants | {key: seat.but(step=Course(target))}
    return table.but(battle=table.must_have_battle().but(combatants=seats))


def range_of(character: Character, weapon: Weapon) -> int | None:
    """Return a ranged weapon's Range in these hands, or None for one that has no limit."""
    if weapon.ability != "Thrown":
        return weapon_range(character, weapon) if weapon.range else None
    yards = weapon_range(character, weapon if weapon.range else weapon.but(range=THROWN_RANGE))
    return yards << character.effective_sheet.epic_dots("Strength")


def range_difficulty(character: Character, weapon: Weapon, yards: int) -> int | None:
    """Return what the distance adds to a ranged attack's difficulty, or None if it is too far."""
    if (listed := range_of(character, weapon)) is None:
        return 0
    return next((more for times, more in RANGE_BANDS.items() if yards <= times * listed), None)


def weapon_reach(table: Table, key: str, weapon: Weapon, target: str) -> int | None:
    """Return the most yards at which a weapon can be used just now, or None for any."""
    if not weapon.ranged:
        return close_reach(table, key, target)
    listed = range_of(table[key], weapon)
    return None if listed is None else max(RANGE_BANDS) * listed


def too_far(table: Table, key: str, target: str, yards: int, most: int, limit: Text) -> OutOfReach:
    """Return a refusal that gives the distance, the `limit`, and the line that closes the gap."""
    who, whom = table[key], table[target]
    gap = Text("{} is {} from {}, who {}.", whom, counted(yards, "yard"), who, limit)
    if yards != distance(table, key, target) or key not in table.combatants:
        return OutOfReach(gap)
    if stuck := why_stuck(table, key):
        way_out = {"prone": "stand", "a passenger": "dismount"}.get(stuck)
        return OutOfReach(Text.join([gap, way_out and Text("{} first.", order(who, way_out))]))
    if yards <= REACH + move_yards(table, key):
        return OutOfReach("{} {} turns back.", gap, order(who, "move toward", whom))
    dash = combat_system(table, key).dash(table.at_tick_start(key), table.house).total
    ticks = counted(ceil((yards - most) / dash), "tick")
    return OutOfReach("{} {} closes the gap in {}.", gap, order(who, "dash toward", whom), ticks)


def order(who: Character, *words: object) -> Text:
    """Return the `+act` line that would be typed for someone."""
    line = Text("+act {}", Text.join(words))
    return line if who.is_player else Text("+as {}={}", who, line)


def engaged(table: Table, target: str, newcomer: str | None = None) -> tuple[str, ...]:
    """Return those who attack someone at close quarters, in the order in which they came."""
    came = table.seat(target).close_attackers
    close = tuple(key for key in came if key in table.combatants and not table[key].hidden)
    return close if newcomer in (None, *close) else (*close, str(newcomer))


def has_room(table: Table, key: str, target: str) -> bool:
    return table.positions is None or len(engaged(table, target, key)) <= MOST_CLOSE_ATTACKERS


def unwatched(table: Table, key: str, newcomer: str | None = None) -> str | None:
    """Return the attacker whom someone surrounded cannot watch: their choice, or else the last."""
    chosen = table.seat(key).back_to
    if table.positions is None:
        return chosen
    around = engaged(table, key, newcomer)
    if len(around) < MOST_CLOSE_ATTACKERS:
        return None
    return chosen if chosen in around else around[-1]
