"""Who cannot hit or hurt whom, and who is felled by one blow."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum, auto

from scion.rules.forecast.matchups import HOPELESS, Matchup, in_mid_fight
from scion.rules.forecast.plan import Plan
from scion.rules.forecast.powers import Role
from scion.rules.forecast.runs import MOST_TICKS
from scion.rules.state import Character, Kind
from scion.rules.state.derived import levels_left
from scion.rules.values import Record

MOST_HITS = 0.5


class Imbalance(StrEnum):
    FELLS = auto()
    CANNOT_HIT = auto()
    HARDLY_HITS = auto()
    CANNOT_HURT = auto()
    HARDLY_HURTS = auto()


class Lopsided(Record):
    """An imbalance that holds for all these attackers' best weapons against these targets."""

    imbalance: Imbalance
    attackers: tuple[str, ...]
    targets: tuple[str, ...]


def lopsided(plan: Plan) -> list[Lopsided]:
    targets: dict[tuple[Imbalance, str], list[str]] = defaultdict(list)
    table = plan.matchups.table
    for attacker, target in _opposed(plan):
        plan.check_time()
        if imbalance := _imbalance(plan.matchups[attacker, target], table[target]):
            targets[imbalance, attacker].append(table[target].name)
    attackers: dict[tuple[Imbalance, tuple[str, ...]], list[str]] = defaultdict(list)
    for (imbalance, attacker), names in targets.items():
        attackers[imbalance, tuple(names)].append(table[attacker].name)
    found = [Lopsided(kind, tuple(who), whom) for (kind, whom), who in attackers.items()]
    return sorted(found, key=lambda one: list(Imbalance).index(one.imbalance))


def sidelined(plan: Plan, foe: str) -> tuple[str, ...]:
    """Name the players who can hardly harm a foe, even one who has just acted, by any means."""
    matchups, table = in_mid_fight(plan.matchups), plan.table
    return tuple(
        table[key].name
        for key in _players_against(plan, foe)
        if _imbalance(matchups[key, foe], table[foe]) not in (None, Imbalance.FELLS)
        and matchups[key, foe].ticks_to_fell(levels_left(table[foe], table.house)) > MOST_TICKS
        and not plan.powers[key].keys() & {Role.STRIKE, Role.EDGE, Role.HINDRANCE}
    )


def frail(plan: Plan, foe: str) -> tuple[str, ...]:
    """Name the players whom most of a foe's hits would fell."""
    return tuple(
        plan.table[key].name
        for key in _players_against(plan, foe)
        if _imbalance(plan.matchups[foe, key], plan.table[key]) is Imbalance.FELLS
    )


def _players_against(plan: Plan, foe: str) -> list[str]:
    return [one for one, other in _opposed(plan) if other == foe and plan.table[one].is_player]


def _opposed(plan: Plan) -> Iterator[tuple[str, str]]:
    standing, sides = plan.lineup.standing, plan.sides
    return ((one, other) for one in standing for other in standing if sides[one] != sides[other])


def _imbalance(matchup: Matchup, target: Character) -> Imbalance | None:
    if matchup.hit < HOPELESS:
        return Imbalance.HARDLY_HITS if matchup.hit else Imbalance.CANNOT_HIT
    if not matchup.hurts:
        return Imbalance.HARDLY_HURTS if matchup.damage else Imbalance.CANNOT_HURT
    # Extras are meant to fall to one blow.
    if matchup.fell >= MOST_HITS * matchup.hit and target.kind is not Kind.EXTRA:
        return Imbalance.FELLS
    return None
