"""A duel of two extras, worked out exactly from the rulebook. It uses none of the game's code."""

from collections import defaultdict
from functools import cache
from itertools import product
from typing import NamedTuple

from icepool import d10

PENALTY = (0, -1, -2)
"""By levels lost. The third fells an extra."""
SUCCESSES = d10.map(lambda face: (face >= 7) + (face == 10))
JOIN_BATTLE = {None: 0.1, 0: 0.5, 1: 0.3, 2: 0.1}
"""The successes of one die; None for a botch."""


class Duelist(NamedTuple):
    attack: int
    damage: int
    speed: int
    dodge: int
    soak: int

    def __str__(self):
        return (
            f"attack {self.attack}, damage {self.damage}L, speed {self.speed}, "
            f"dodge {self.dodge}, soak {self.soak}L, join battle 1, extra"
        )


class State(NamedTuple):
    due: int
    wounds: int = 0
    has_acted: bool = False
    attacks_suffered: int = 0


@cache
def _levels(dice, dv, damage, soak):
    def dealt(successes):
        if successes <= dv:
            return 0
        return ((damage + successes - dv - 1) @ SUCCESSES - soak).clip(0, 3)

    die = (dice @ SUCCESSES).map(dealt)
    return {levels: float(die.probability(levels)) for levels in die.outcomes()}


def _suffered(attacker, striking, target, struck, tick):
    """The chances of the levels that one of them takes on this tick."""
    if striking.due != tick:
        return {0: 1.0}
    dv = target.dodge + PENALTY[struck.wounds]
    if struck.due != tick:  # On their own tick, their DV has just refreshed.
        dv -= struck.has_acted + struck.attacks_suffered
    dice = attacker.attack + PENALTY[striking.wounds]
    return _levels(dice, max(0, dv), attacker.damage, target.soak)


def _after(duelist, state, levels, attacked, tick):
    if state.due == tick:
        return State(tick + duelist.speed, state.wounds + levels, True, int(attacked))
    return state._replace(
        wounds=state.wounds + levels, attacks_suffered=state.attacks_suffered + attacked
    )


def outcomes(one, other):
    """The chances of whether each is left standing, by `(one, other)`."""
    states, ends = defaultdict(float), defaultdict(float)
    for (first, p), (second, q) in product(JOIN_BATTLE.items(), repeat=2):
        best = max(first or 0, second or 0)
        states[tuple(State(6 if n is None else best - n) for n in (first, second))] += p * q
    while sum(states.values()) > 1e-9:
        earlier, states = states, defaultdict(float)
        for (a, b), chance in earlier.items():
            tick = min(a.due, b.due)
            blows = _suffered(other, b, one, a, tick), _suffered(one, a, other, b, tick)
            for (on_a, p), (on_b, q) in product(*(levels.items() for levels in blows)):
                now = (
                    _after(one, a, on_a, b.due == tick, tick),
                    _after(other, b, on_b, a.due == tick, tick),
                )
                standing = tuple(state.wounds < len(PENALTY) for state in now)
                if all(standing):
                    states[now] += chance * p * q
                else:
                    ends[standing] += chance * p * q
    return ends
