"""Whom to attack, and with what."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from scion.rules.engine import Play
from scion.rules.forecast.matchups import Matchup, Matchups, attack_with
from scion.rules.mechanics.combat.attack import Attack
from scion.rules.mechanics.combat.attack_roll import suffer_attack
from scion.rules.mechanics.combat.diceless import FAST
from scion.rules.mechanics.combat.reach import (
    MOST_CLOSE_ATTACKERS,
    close_reach,
    distance,
    heading,
    pace,
    range_of,
)
from scion.rules.mechanics.combat.turns import may_take_turn
from scion.rules.mechanics.hazards.sight import longest_shot
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.odds.rehearsal import rehearse
from scion.rules.state import Character, Table, Weapon
from scion.rules.state.derived import incapacitated, levels_left
from scion.rules.state.line import REACH, Course
from scion.rules.values import Refusal, no_dice


class Choice(NamedTuple):
    target: str
    matchup: Matchup
    wait: float = 0
    """The ticks that it takes to get near enough."""
    course: Course | None = None


def choose_attack(
    table: Table, matchups: Matchups, key: str, enemies: Mapping[str, float], *, now: bool = False
) -> Choice | None:
    """Of enemies with so many levels left, the one who can be felled soonest; the first of equals.

    After all others come those whom there is no room to close in on, then those with no levels
    left, and last those who are out of sight. To strike `now`, so do those who are out of reach.
    """
    seats, best, chosen = table.combatants, None, None
    for enemy, levels in enemies.items():
        close, unseen = seats[enemy].close_attackers, _is_out_of_sight(table, key, enemy)
        crowded = len(close) >= MOST_CLOSE_ATTACKERS and key not in close
        for choice in _choices(table, matchups, key, enemy):
            matchup, wait = choice.matchup, choice.wait
            ticks = wait + matchup.ticks_to_fell(levels)
            blocked = now and wait > 0, unseen, levels <= 0, crowded and matchup.close
            rank = *blocked, ticks, wait, -matchup.hit
            if best is None or rank < best:
                best, chosen = rank, choice
    return chosen


def _choices(table: Table, matchups: Matchups, key: str, enemy: str) -> Iterator[Choice]:
    """Yield the weapons worth weighing against an enemy: from here, and from nearer."""
    best, arms = matchups[key, enemy], table.characters[key].gear.arms
    # A weapon that a power makes may not be there yet.
    options = (one for one in (best, *best.others) if one.weapon in arms)
    if (yards := distance(table, key, enemy)) is None:
        yield Choice(enemy, next(options, Matchup()))
        return
    has_close = False
    for one in options:
        if one.close and not has_close:
            has_close = True
            reach = REACH if yards <= REACH else close_reach(table, key, enemy)
            yield Choice(
                enemy, one, _ticks_to_close(table, key, enemy, yards - reach), Course(enemy)
            )
        elif not one.close:
            if from_here := matchups.at_range(key, enemy, one, yards):
                yield Choice(enemy, from_here)
            # Whoever must close will do so, and then the shot is better anyway.
            if from_here is None or (from_here.hit < one.hit and not matchups[enemy, key].close):
                sure = min([yards - 1, *filter(None, _limits(table[key], arms[one.weapon]))])
                stop = table.position(enemy) - sure * heading(table, key, Course(enemy))
                wait = _ticks_to_close(table, key, enemy, yards - sure)
                yield Choice(enemy, one, wait, Course(position=stop))


def _limits(character: Character, weapon: Weapon) -> tuple[int | None, ...]:
    return range_of(character, weapon), longest_shot(character)


def _ticks_to_close(table: Table, key: str, enemy: str, yards: int) -> float:
    if yards <= 0:
        return 0
    dash = combat_system(table, key).dash(table.characters[key], table.house).total
    theirs = table.seat(enemy).course
    gain = dash - (pace(table, enemy) if theirs and theirs.away else 0)
    return max(FAST.speed, yards / max(gain, 0.01))


def plan_attacks(table: Table, keys: Iterable[str]) -> dict[str, Attack]:
    """For those who are up, to be made together. Each counts on the damage of those before.

    Nobody out of sight is chosen, for an attack would reveal them.
    """
    play, matchups, attacks = Play(table, no_dice, 0), Matchups(table), {}
    expected: dict[str, float] = defaultdict(float)
    for key in keys:
        if not may_take_turn(table, key):
            continue
        enemies = {
            enemy: levels_left(table[enemy], table.house) - expected[enemy]
            for enemy in table.others(key, allied=False)
            if not (incapacitated(table[enemy], table.house) or _is_out_of_sight(table, key, enemy))
        }
        if choice := choose_attack(play.table, matchups, key, enemies, now=True):
            target, matchup, *_ = choice
            attacks[key] = attack_with(table, key, target, matchup.weapon)
            expected[target] += matchup.damage
            _apply_onslaught(play, attacks[key])
            matchups.move_to(play.table, changed=target)
    return attacks


def _apply_onslaught(play: Play, attack: Attack) -> None:
    """Apply what an attack does whatever the dice say, such as adding to the onslaught."""
    with suppress(Refusal):  # The attack itself will say why.
        for swing in rehearse(play.table, attack):
            suffer_attack(play, swing.blow)


def _is_out_of_sight(table: Table, key: str, enemy: str) -> bool:
    return table.characters[enemy].hidden or enemy in table.combatants[key].lost_track_of
