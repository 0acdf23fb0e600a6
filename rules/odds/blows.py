"""The arithmetic of one or two blows on one target, in both combat systems."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import repeat
from typing import NamedTuple

from scion.rules.by_system import mechanics
from scion.rules.characters.character import Kind
from scion.rules.characters.derived import incapacitated, wound_penalty
from scion.rules.combat.battle import Blow
from scion.rules.combat.damage import damage_pool, protection
from scion.rules.modifiers import Stat
from scion.rules.odds.distribution import Distribution
from scion.rules.odds.pools import successes_of
from scion.rules.odds.rehearsal import Swing, after_wound
from scion.rules.odds.wounds import Toll, Victim, toll
from scion.rules.refusals import Refusal
from scion.rules.table import Table

NO_DAMAGE = Distribution.certain(0)


class Protection(NamedTuple):
    hardness: int
    soak: int


def chance_to_hit(swings: list[Swing]) -> float:
    each = [successes_of(swing.pool).at_least(_successes_to_hit(swing)) for swing in swings]
    if len(swings) > 1 and swings[0].blow.one_roll:
        return each[0] + (1 - each[0]) * each[1]
    return max(each)


def toll_of_shared_roll(swings: list[Swing], supposed_soak: int | None) -> Toll:
    """Scion 1e: one attack roll, and then a damage roll for each blow that hits."""
    first, last = swings[0], swings[-1]
    table, key, victim = first.table, first.blow.target, Victim(first, last)
    worn = table[key].after_use((Stat.SOAK, Stat.HARDNESS), (first.blow.harm,))
    struck = table.but(characters=table.characters | {key: worn})
    against_first = _protection(table, first, supposed_soak)
    against_last = [_protection(one, last, supposed_soak) for one in (table, struck)]
    mean = fell = 0.0
    for successes, chance in successes_of(first.pool):
        levels = _levels_past_soak(first, successes, against_first)
        dealt, felled = victim.first_toll(levels)
        if len(swings) > 1:
            landed = successes >= _successes_to_hit(first)
            more = _levels_past_soak(last, successes, against_last[landed])
            added, felled = toll(more, victim.after(levels))
            dealt += added
        mean += chance * dealt
        fell += chance * felled
    return Toll(mean, fell)


def toll_of_own_rolls(swings: list[Swing], *, wounds_count: bool) -> Toll:
    """The overhaul: each blow has its own roll, whose successes over the DV are the damage."""
    first, last = swings[0], swings[-1]
    victim, levels = Victim(first, last), _levels_over_dv(first)
    opening = victim.first_toll(levels)
    if len(swings) == 1:
        return opening
    levels = levels.capped(max(0, victim.to_fell))
    seconds = (
        _second_rolls(last, first.blow, levels) if wounds_count else repeat(_levels_over_dv(last))
    )
    tolls = [toll(more, [case]) for more, case in zip(seconds, victim.after(levels), strict=False)]
    return Toll(opening.mean + sum(one.mean for one in tolls), sum(one.fell for one in tolls))


def _second_rolls(swing: Swing, earlier: Blow, levels: Distribution) -> Iterator[Distribution]:
    """The second blow's damage after each amount of the first's, which may have lowered the DV."""
    by_state: dict[tuple[int, bool], Distribution] = {}
    for count, _ in levels:
        table = after_wound(swing.table, earlier, count)
        target = table.felt(earlier.target)
        state = wound_penalty(target, table.house).amount, incapacitated(target, table.house)
        if state not in by_state:
            by_state[state] = _levels_over_dv(_declared_again(swing, table))
        yield by_state[state]


def _declared_again(swing: Swing, table: Table) -> Swing:
    key = swing.blow.attacker
    with suppress(Refusal):  # The first blow may have left nothing to attack.
        declared = mechanics(table, key).declare_attack(table, key, swing.intent)
        return swing.but(blow=declared.blows[0])
    return swing


def _protection(table: Table, swing: Swing, supposed_soak: int | None) -> Protection:
    if supposed_soak is None:
        return Protection(*(tally.total for tally in protection(table, swing.blow)))
    is_object = table[swing.blow.target].kind is Kind.OBJECT
    return Protection(supposed_soak * is_object, supposed_soak)


def _successes_to_hit(swing: Swing) -> int:
    return max(1, _bar(swing))


def _levels_over_dv(swing: Swing) -> Distribution:
    """The damage of a blow that takes one roll."""
    return successes_of(swing.pool).plus(1 - _bar(swing))


def _levels_past_soak(swing: Swing, successes: int, protection: Protection) -> Distribution:
    """The damage roll that follows an attack roll, before the attacker holds any back."""
    if successes < _successes_to_hit(swing):
        return NO_DAMAGE
    pool = damage_pool(swing.blow, successes - _bar(swing), swing.table.house)
    raw = pool.dice.total
    if protection.hardness and raw <= protection.hardness:
        return NO_DAMAGE
    if swing.table[swing.blow.target].kind is Kind.OBJECT:
        return Distribution.certain(raw + pool.bonus.total).plus(-protection.soak)
    return successes_of(pool).plus(-protection.soak)


def _bar(swing: Swing) -> int:
    """The successes at which the threshold is 0."""
    return swing.pool.difficulty.total + swing.blow.dv.total
