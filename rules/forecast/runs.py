"""One run of a fight, tick by tick to its end."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from random import Random

from scion.rules.forecast.plan import Plan
from scion.rules.forecast.tactics import Tactics
from scion.rules.mechanics.combat.clock import advance
from scion.rules.mechanics.combat.joining import withdraw
from scion.rules.state import Kind, Table
from scion.rules.state.derived import levels_left
from scion.rules.values import Record

MOST_TICKS = 300
QUIET_TICKS = 100
"""Whoever is worn down no further for this long is untouchable. If all are, the run ends."""
_TICKS_BETWEEN_LOOKS = 10


class Ending(StrEnum):
    WIN = auto()
    ROUT = auto()
    """Half or more of a side have fallen, and the rest are untouchable but have not won."""
    SLOW = auto()
    STALEMATE = auto()
    DRAW = auto()


class Run(Record):
    """How one run ended."""

    ending: Ending
    side: str
    """The side that won, or that was routed."""
    standing: frozenset[str]
    fallen: frozenset[str]
    """Everyone who fell, even if a friend then got them up."""
    dying: frozenset[str]
    """Everyone who was left dying or dead."""
    ticks: int
    actions: int
    legend_spent: dict[str, int]
    powers: frozenset[str]


Runner = Callable[[Plan, Sequence[str]], Iterator[Run]]
"""Plays a fight once for each seed, in any order."""


def in_turn(plan: Plan, seeds: Sequence[str]) -> Iterator[Run]:
    return (simulate_run(plan, seed) for seed in seeds)


def simulate_run(plan: Plan, seed: str) -> Run:
    tactics, sides, chance = Tactics(plan, seed), plan.sides, Random(seed)
    trial = tactics.trial
    tactics.join_battle()
    tactics.use_opening_powers()
    start = tick = trial.battle.tick
    tactics.answer_hits()
    wear, fallen = _Wear(trial.table, sides), set[str]()
    while True:
        plan.check_time()
        trial.run_upkeep()
        up, standing = trial.battle.up, tactics.standing()
        # Whoever is felled on their own tick still has their turn.
        down = [key for key in tactics.seated if key not in standing and key not in up]
        fallen.update(down)
        for key in down:
            if not tactics.may_be_healed(key):
                tactics.seated.remove(key)
                withdraw(trial, key)
        if len({sides[key] for key in tactics.seated if key not in down}) < 2:
            break
        wear.look(trial.table)
        if trial.battle.tick - start >= MOST_TICKS or wear.is_deadlocked:
            break
        tick = trial.battle.tick
        chance.shuffle(up)
        for key in up:
            tactics.take_turn(key)
        if not up:  # Nobody is able to, for now.
            advance(trial)
    standing = tactics.standing()
    return Run(
        *_ending(plan, standing, wear),
        frozenset(standing),
        frozenset(fallen | sides.keys() - standing),
        frozenset(key for key in sides if trial[key].health.dying or trial[key].health.dead),
        tick - start + 1,
        tactics.actions,
        {key: plan.table[key].legend_points - trial[key].legend_points for key in sides},
        frozenset(name for _, name in tactics.used),
    )


class _Wear:
    """When each fighter was last worn down further than ever, in health and Legend together.

    Sides that are still drawing nearer are in no deadlock.
    """

    def __init__(self, table: Table, sides: dict[str, str]) -> None:
        self._sides = sides
        self._tick = table.must_have_battle().tick
        self._least = {key: _reserves(table, key) for key in sides}
        self._worn_on = dict.fromkeys(sides, self._tick)
        self._least_gap, self._neared_on = self._gap(table), self._tick
        self.is_deadlocked = False

    def look(self, table: Table) -> None:
        tick = table.must_have_battle().tick
        if tick < self._tick + _TICKS_BETWEEN_LOOKS:
            return
        self._tick = tick
        for key, least in self._least.items():
            if (reserves := _reserves(table, key)) < least:
                self._least[key], self._worn_on[key] = reserves, tick
        if (gap := self._gap(table)) < self._least_gap:
            self._least_gap, self._neared_on = gap, tick
        closing = tick - self._neared_on < QUIET_TICKS
        self.is_deadlocked = not closing and all(map(self.is_untouchable, self._least))

    def _gap(self, table: Table) -> int:
        """The yards between the nearest enemies."""
        places = {(self._sides[k], table.position(k)) for k in table.combatants if k in self._sides}
        return min(
            (abs(a - b) for one, a in places for other, b in places if one != other), default=0
        )

    def is_untouchable(self, key: str) -> bool:
        return self._tick - self._worn_on[key] >= QUIET_TICKS


def _reserves(table: Table, key: str) -> int:
    levels = levels_left(table[key], table.house)
    return levels and levels + table[key].legend_points


def _ending(plan: Plan, standing: Sequence[str], wear: _Wear) -> tuple[Ending, str]:
    sides = plan.sides
    left = sorted({sides[key] for key in standing})
    if len(left) < 2:
        return (Ending.WIN, left[0]) if left else (Ending.DRAW, "")

    def losses(side: str) -> float:
        """The share of a side that has fallen. Extras are meant to, and so do not count."""
        keys = [k for k in sides if sides[k] == side and plan.table[k].kind is not Kind.EXTRA]
        return sum(key not in standing for key in keys) / max(1, len(keys))

    worst = max(left, key=losses)
    survivors = (key for key in standing if sides[key] == worst)
    if losses(worst) >= 0.5 and all(map(wear.is_untouchable, survivors)):
        return Ending.ROUT, worst
    return Ending.STALEMATE if wear.is_deadlocked else Ending.SLOW, ""
