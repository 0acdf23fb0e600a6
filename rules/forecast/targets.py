"""Whom to attack."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from scion.rules.forecast.matchups import Matchups, attack_with
from scion.rules.mechanics.combat.attack import Attack
from scion.rules.mechanics.combat.attack_roll import MOST_CLOSE_ATTACKERS
from scion.rules.mechanics.combat.turns import may_take_turn
from scion.rules.state import Table
from scion.rules.state.derived import incapacitated, levels_left


def choose_target(
    table: Table, matchups: Matchups, key: str, enemies: Mapping[str, float]
) -> str | None:
    """Of enemies with so many levels left, the one who can be felled soonest; the first of equals.

    Those with no levels left come last, after those whom there is no room to close in on.
    """
    seats, best, chosen = table.combatants, None, None
    unseen = seats[key].lost_track_of
    for enemy, levels in enemies.items():
        if table.characters[enemy].hidden or enemy in unseen:
            continue
        matchup, close = matchups[key, enemy], seats[enemy].close_attackers
        crowded = matchup.close and len(close) >= MOST_CLOSE_ATTACKERS and key not in close
        rank = levels <= 0, crowded, matchup.ticks_to_fell(levels), -matchup.hit
        if best is None or rank < best:
            best, chosen = rank, enemy
    return chosen


def plan_attacks(table: Table, keys: Iterable[str]) -> dict[str, Attack]:
    """For those who are up, to be made together. Each counts on the damage of those before."""
    matchups, attacks = Matchups(table), {}
    expected: dict[str, float] = defaultdict(float)
    for key in keys:
        if not may_take_turn(table, key):
            continue
        enemies = {
            enemy: levels_left(table[enemy], table.house) - expected[enemy]
            for enemy in table.others(key, allied=False)
            if not incapacitated(table[enemy], table.house)
        }
        if target := choose_target(table, matchups, key, enemies):
            matchup = matchups[key, target]
            attacks[key] = attack_with(table, key, target, matchup.weapon)
            expected[target] += matchup.damage
            table = _closing_in(table, key, target) if matchup.close else table
    return attacks


def _closing_in(table: Table, key: str, target: str) -> Table:
    battle, seat = table.must_have_battle(), table.seat(target)
    seat = seat.but(close_attackers=tuple(dict.fromkeys((*seat.close_attackers, key))))
    return table.but(battle=battle.but(combatants=battle.combatants | {target: seat}))
