"""What distance means for an attack: whether it can be made, with what, and how much harder."""

from collections.abc import Sequence

from scion.rules.engine import Play
from scion.rules.mechanics.combat import reach
from scion.rules.mechanics.combat.reach import OutOfReach, distance, too_far
from scion.rules.mechanics.hazards.sight import longest_shot, sight_difficulty
from scion.rules.mechanics.system_interfaces import Special, combat_system
from scion.rules.state import Blow, Declaration, Intent, Stat, Table, Tag, Weapon
from scion.rules.state.line import REACH
from scion.rules.values import Part, Text
from scion.rules.values.names import counted


def is_measured(table: Table, intent: Intent) -> bool:
    return table.positions is not None or intent.distance is not None


def yards_to(table: Table, key: str, intent: Intent, target: str) -> int | None:
    return distance(table, key, target) if intent.distance is None else intent.distance


def usual_weapon(table: Table, key: str, intent: Intent) -> Weapon:
    """Return the weapon in hand. If that falls short, an NPC takes one that reaches."""
    character = table.at_tick_start(key)
    held = character.gear.weapon
    if character.is_player or not is_measured(table, intent) or _reaches(table, key, intent, held):
        return held
    return next(iter(_others_that_reach(table, key, intent)), held)


def check_reach(
    table: Table, key: str, intent: Intent, weapons: Sequence[Weapon], specials: Sequence[Special]
) -> None:
    """Refuse a weapon's attack on someone who is too far off, or whom five attack already."""
    if not is_measured(table, intent) or any(one.any_distance for one in specials):
        return
    for target, weapon in zip(intent.targets, weapons, strict=True):
        try:
            table = _brought_to_bear(table, key, intent, target, weapon)
        except OutOfReach as refusal:
            others = [] if specials else _others_that_reach(table, key, intent)
            hints = (Text("Or name {}, which reaches.", one.name) for one in others[:1])
            raise OutOfReach(Text.join([refusal.text, *hints])) from None


def distance_difficulty(table: Table, blow: Blow) -> list[Part]:
    """Return what range and poor sight add to a blow's difficulty."""
    attacker, yards = table.at_tick_start(blow.attacker), blow.distance or 0
    if not blow.weapon.ranged:
        return sight_difficulty(attacker, max(1, min(yards, REACH)))
    harder = reach.range_difficulty(table[blow.attacker], blow.weapon, yards) or 0
    return [Part(f"range ({counted(yards, 'yard')})", harder), *sight_difficulty(attacker, yards)]


def close_in(play: Play, declaration: Declaration) -> None:
    """Take the step that a close attack needs, and so leave off crowding anyone else."""
    key, intent = declaration.blows[0].attacker, declaration.intent
    if not is_measured(play.table, intent):
        return
    for target, blow in zip(intent.targets, declaration.blows, strict=True):
        play.put(key, play[key].after_use((Stat.RANGE,), (Tag.ATTACK, *blow.tags)))
        steps = not blow.weapon.ranged and blow.distance is not None and intent.distance is None
        if steps and not _is_breaking_free(play.table, key, intent, target):
            play.table = reach.stepped(play.table, key, target)
    for other, seat in play.table.combatants.items() if play.table.positions is not None else ():
        if key in seat.close_attackers and other not in intent.targets:
            rest = tuple(one for one in seat.close_attackers if one != key)
            play.update_seat(other, close_attackers=rest)


def _brought_to_bear(table: Table, key: str, intent: Intent, target: str, weapon: Weapon) -> Table:
    """Refuse, or return the table with the step taken, which a second target must share."""
    yards = yards_to(table, key, intent, target)
    if yards is None or _is_breaking_free(table, key, intent, target):
        return table
    most = reach.weapon_reach(table, key, weapon, target)
    if not weapon.ranged and intent.distance is None:
        table = reach.stepped(table, key, target)
    elif most is not None and yards > most:
        raise too_far(
            table, key, target, yards, most, Text("reaches {} with {}", most, weapon.name)
        )
    if not (weapon.ranged or reach.has_room(table, key, target)):
        raise OutOfReach(
            "Five attack {} at close quarters already, and no more fit.", table[target]
        )
    helped = intent.power or intent.options.stunt or table[key].points.stunt_granted
    seen = longest_shot(table.at_tick_start(key)) if weapon.ranged and not helped else None
    if seen is not None and yards > seen:
        limit = Text("can see to shoot only {} without a stunt", seen)
        raise too_far(table, key, target, yards, seen, limit)
    return table


def _is_breaking_free(table: Table, key: str, intent: Intent, target: str) -> bool:
    """Someone caught from afar, as by a net, can still struggle."""
    specials = combat_system(table, key).specials
    escaping = any(Tag.ESCAPE in specials[name].tags for name in intent.specials)
    return escaping and table.seat_at_tick_start(target).holding == key


def _reaches(table: Table, key: str, intent: Intent, weapon: Weapon) -> bool:
    try:
        for target in intent.targets:
            table = _brought_to_bear(table, key, intent, target, weapon)
    except OutOfReach:
        return False
    return True


def _others_that_reach(table: Table, key: str, intent: Intent) -> list[Weapon]:
    """Return the carried weapons that are ready and reach: the surest first, then the deadliest."""
    yards = max(yards_to(table, key, intent, target) or 0 for target in intent.targets)
    ready = (
        one
        for one in table.at_tick_start(key).gear.weapons.values()
        if one.name not in table.seat(key).dropped and (one.rounds or not one.clip)
    )
    return sorted(
        (one for one in ready if not intent.power and _reaches(table, key, intent, one)),
        key=lambda one: (reach.range_difficulty(table[key], one, yards) or 0, -one.damage),
    )
