"""Which of someone's powers bear on a fight. Each is tried out, so none is known by its name."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from scion.rules.forecast.matchups import Matchups, best_matchup
from scion.rules.forecast.power_uses import PowerUse, playable_uses
from scion.rules.forecast.trial import Trial
from scion.rules.mechanics.combat.strikes import accept_hits
from scion.rules.mechanics.hazards.hazard_clock import run_hazards
from scion.rules.mechanics.hazards.time import on_each_action
from scion.rules.state import Condition, Kind, Table, Until
from scion.rules.state.derived import levels_left
from scion.rules.state.powers import Verb

BRIEF = (Until.ROLL, Until.ACTION, Until.NEXT_ACTION, Until.REFRESH, Until.HIT)
TRIES = 20
MOST_TRIED_ON = 6
ACTIONS_OF_A_HAZARD = 3
MIN_IMPROVEMENT = 1.05
"""A power is used only if it improves the odds by this factor."""


class Role(StrEnum):
    OPENING = auto()
    """It lasts, and helps its user. It is used once."""
    HINDRANCE = auto()
    """It lasts, and hinders their enemies. It is used once."""
    AID = auto()
    """It lasts, and helps their friends. It is used once."""
    EDGE = auto()
    """It helps the next attack."""
    HEALING = auto()
    RESCUE = auto()
    """It heals a fallen friend."""
    STRIKE = auto()
    EXTRA_TURN = auto()


PowersByRole = dict[Role, list[PowerUse]]


def useful_powers(
    matchups: Matchups, key: str, enemies: Sequence[str], friends: Sequence[str]
) -> PowersByRole:
    """Return the powers worth using against a fighter's most dangerous enemy, by role."""
    found: PowersByRole = {}
    for power in playable_uses(matchups.table[key]) if enemies else ():
        worst_first = sorted(enemies, key=lambda enemy: -matchups[enemy, key].damage_a_tick)
        for role in _roles(power, matchups, key, worst_first[:MOST_TRIED_ON], friends):
            alike = found.setdefault(role, [])
            # The lasting uses of one power replace each other.
            if role is not Role.OPENING or all(one.name != power.name for one in alike):
                alike.append(power)
    # What only makes wounds lighter gets nobody up.
    found.get(Role.RESCUE, []).sort(key=lambda one: any(each.into for each in one.use.instants))
    return found


def after_using(
    power: PowerUse, table: Table, key: str, others: Sequence[str], seed: int = 0
) -> Table:
    """Return the table after a trial use of a power, with the battle left as it was."""
    trial = Trial(table, str(seed))
    trial.update_seat(key, due=trial.battle.tick)
    trial.attempt(power.by(key, others))
    accept_hits(trial, key)
    trial.put(key, trial[key].without(Condition.ACTION_PENALTY))
    for other in others:
        trial.put(other, trial[other].with_pending_begun())
        for _ in range(ACTIONS_OF_A_HAZARD if power.does(Verb.EXPOSE) else 0):
            run_hazards(trial, other, 1)
            on_each_action(trial, other)
    return trial.table.but(battle=table.battle)


def at_its_best(power: PowerUse, table: Table, key: str, others: Sequence[str]) -> Table:
    """Return the table under a lasting power, which has three tries at its roll."""
    seeds = range(3 if power.use.roll else 1)
    tries = (after_using(power, table, key, others, seed) for seed in seeds)
    return max(tries, key=lambda one: sum(len(one[k].modifiers) for k in (key, *others)))


def _roles(
    power: PowerUse, matchups: Matchups, key: str, enemies: Sequence[str], friends: Sequence[str]
) -> Iterator[Role]:
    use = power.use
    if power.does(Verb.ACT_NOW):
        yield from () if power.is_for_others else [Role.EXTRA_TURN]
    elif power.does(Verb.HEAL):
        yield from () if power.is_action or power.is_for_others else [Role.HEALING]
        yield from () if use.on_self or use.harmful or use.only else [Role.RESCUE]
    elif not use.on_self and _outdoes_a_weapon(power, matchups, key, enemies):
        yield Role.HINDRANCE if power.does(Verb.EXPOSE) else Role.STRIKE
    elif role := _by_its_modifier(power, matchups.table, key, enemies[0], friends):
        yield role


def _outdoes_a_weapon(
    power: PowerUse, matchups: Matchups, key: str, enemies: Sequence[str]
) -> bool:
    if not (power.use.is_attack or power.does(Verb.HURT) or power.does(Verb.EXPOSE)):
        return False
    table = matchups.table

    def levels(one: Table) -> int:
        return sum(levels_left(one[enemy], one.house) for enemy in enemies)

    left = (levels(after_using(power, table, key, enemies, seed)) for seed in range(TRIES))
    forgone = matchups[key, enemies[0]].damage if power.is_action else 0
    return levels(table) - sum(left) / TRIES > forgone


def _by_its_modifier(
    power: PowerUse, table: Table, key: str, rival: str, friends: Sequence[str]
) -> Role | None:
    use = power.use
    if use.modifier is None or not (use.effects or use.weapon) or use.answers_a_hit:
        return None
    once = use.modifier.until is Until.ATTACKS and not use.lasts and use.modifier.ticks == 1
    brief = once or use.modifier.until in BRIEF
    if brief and (power.is_action or use.harmful or power.is_for_others):
        return None
    friend = next((one for one in friends if table[one].kind is not Kind.EXTRA), None)

    def helps(one: str, others: list[str]) -> bool:
        after = at_its_best(power, table, key, others)
        return _advantage(after, one, rival) > MIN_IMPROVEMENT * _advantage(table, one, rival)

    if not (power.is_for_others or use.is_opposed) and helps(key, []):
        return Role.EDGE if brief else Role.OPENING
    if use.harmful and not use.on_self and helps(key, [rival]):
        return Role.HINDRANCE
    if power.is_for_others and not use.harmful and friend and helps(friend, [friend]):
        return Role.AID
    return None


def _advantage(table: Table, key: str, rival: str) -> float:
    """How many times faster they fell their rival than their rival fells them."""

    def rate(attacker: str, target: str) -> float:
        damage = best_matchup(table, attacker, target).damage_a_tick
        return (damage + 0.01) / max(1, levels_left(table[target], table.house))

    return rate(key, rival) / rate(rival, key)
