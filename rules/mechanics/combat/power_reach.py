"""Whom a power reaches: by touch, within a range, or within a radius of its user."""

from enum import auto

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.characters.power_costs import Casting
from scion.rules.mechanics.combat.reach import OutOfReach, distance, stepped, too_far
from scion.rules.state import Table
from scion.rules.state.effects import ALL, SUCCESSES, value_of
from scion.rules.state.line import REACH
from scion.rules.state.powers import Extent, names_in
from scion.rules.values import Refusal, Text
from scion.rules.values.names import counted

_LONGEST = 10**9


class PowerReachFact(Fact):
    POWER_OUT_OF_REACH = auto()


def power_yards(table: Table, casting: Casting, successes: int = ALL) -> int | None:
    """Return a power's range or radius, by default on the best roll. None if it has neither."""
    if (reach := casting.use.reach) is None or reach.extent is Extent.TOUCH:
        return None
    return value_of(reach.yards, casting.knowing(table, successes=successes), _LONGEST)


def in_reach(
    play: Play, casting: Casting, stated: int | None = None, successes: int | None = None
) -> tuple[str, ...]:
    """Return the targets in reach, and step to those who must be touched. Tell of the others.

    Before the roll, which gives the `successes`, a power that reaches none of them is refused.
    """
    reach, key = casting.use.reach, casting.user
    placed = play.table.positions is not None and key in play.table.combatants
    if reach is None or not (placed or stated is not None):
        return casting.targets
    if successes is not None and SUCCESSES not in names_in(reach.yards):
        return casting.targets
    most = power_yards(play.table, casting, ALL if successes is None else successes)
    refusals: dict[str, OutOfReach] = {}
    for target in casting.targets:
        try:
            play.table = _reaching(play.table, casting, target, most, stated)
        except OutOfReach as refusal:
            refusals[target] = refusal
    if successes is None and refusals.keys() >= set(casting.targets):
        raise refusals[min(refusals, key=lambda one: distance(play.table, key, one) or 0)]
    for target in refusals:
        play.note(PowerReachFact.POWER_OUT_OF_REACH, target, detail=casting.name)
    return tuple(target for target in casting.targets if target not in refusals)


def all_around(table: Table, casting: Casting) -> tuple[str, ...]:
    """Return everyone in sight within a power's radius; or nobody, if they have to be named."""
    use, key = casting.use, casting.user
    placed = table.positions is not None and key in table.combatants
    if not (placed and use.reach and use.reach.extent is Extent.RADIUS) or use.on_self:
        return ()
    most = power_yards(table, casting) or 0
    living = (one for one in table.combatants if not table.at_tick_start(one).health.dead)
    seen = (one for one in living if one != key and not table[one].hidden)
    if inside := tuple(one for one in seen if (distance(table, key, one) or 0) <= most):
        return inside
    raise Refusal(f"Nobody is within the {counted(most, 'yard')} that {casting.name} reaches.")


def _reaching(
    table: Table, casting: Casting, target: str, most: int | None, stated: int | None
) -> Table:
    key = casting.user
    if most is None and stated is None:
        return stepped(table, key, target)
    most = REACH if most is None else most
    if (yards := (distance(table, key, target) or 0) if stated is None else stated) > most:
        raise too_far(
            table, key, target, yards, most, Text("reaches {} with {}", most, casting.name)
        )
    return table
