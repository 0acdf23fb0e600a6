"""A rough guess at a fight from exact odds and no dice, to choose what is worth playing out."""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from scion.rules.forecast.knobs import Setting, Subject
from scion.rules.forecast.lineup import with_changes
from scion.rules.forecast.matchups import Matchup, in_mid_fight, matchup_with
from scion.rules.forecast.plan import Plan
from scion.rules.forecast.powers import Role
from scion.rules.state import Table
from scion.rules.state.derived import levels_left

SLOWEST = 20_000
"""The ticks in which the hopeless are supposed to fell someone, to keep every guess finite."""
ODDS_PER_LEAD = 2.5
"""A side that strikes a little harder gains this many times as much in its odds."""
LEVELS_A_LEGEND = 0.3
"""What a point of Legend saves, by do-overs, for someone who cannot heal with it."""
MOST_LEAD, HALVINGS = 8, 9

Rates = list[list[float]]
"""For each attacker and target, the share of the target's health that is lost in a tick."""


class Outlook(NamedTuple):
    """The logarithms of the players' odds of winning, and of the fight's length in ticks."""

    odds: float
    length: float


class Outlooks(dict[Setting, Outlook]):
    """Works out and caches the `Outlook` for each setting of a subject's knobs."""

    def __init__(self, subject: Subject, plan: Plan) -> None:
        self._subject, self._plan = subject, plan
        self._usual = in_mid_fight(plan.matchups)
        self._changed: dict[tuple[object, ...], Matchup] = {}
        standing, side = plan.lineup.standing, plan.lineup.players_side
        self._band = [key for key in standing if plan.sides[key] == side]
        self._others = [key for key in standing if key not in (*self._band, *subject.keys)]

    def __missing__(self, setting: Setting) -> Outlook:
        self._plan.check_time()
        subject, band = self._subject, self._band
        table = with_changes(self._usual.table, subject.keys[0], subject.changes(setting))
        foes = self._others + [subject.keys[0]] * subject.size(setting)
        dealt = [[self._rate(table, setting, one, foe) for foe in foes] for one in band]
        taken = [[self._rate(table, setting, foe, one) for one in band] for foe in foes]
        self[setting] = _outlook(dealt, taken)
        return self[setting]

    def _rate(self, table: Table, setting: Setting, key: str, target: str) -> float:
        matchup, npc = self._usual[key, target], self._subject.keys[0]
        bearing = tuple(
            steps * ((key == npc and knob.attacks) or (target == npc and knob.defends))
            for knob, steps in zip(self._subject.knobs, setting, strict=True)
        )
        if any(bearing):
            if (case := (key, target, bearing)) not in self._changed:
                self._changed[case] = matchup_with(table, key, target, matchup.weapon) or Matchup()
            matchup = self._changed[case]
        worth = 1 if Role.HEALING in self._plan.powers[target] else LEVELS_A_LEGEND
        levels = (
            max(1, levels_left(table[target], table.house)) + worth * table[target].legend_points
        )
        return 1 / matchup.ticks_to_fell(levels) + 1 / SLOWEST


def _outlook(dealt: Rates, taken: Rates) -> Outlook:
    """The band's lead is how many times harder the foes would have to strike to match it."""
    low, high = -float(MOST_LEAD), float(MOST_LEAD)
    for _ in range(HALVINGS):
        lead = (low + high) / 2
        low, high = (lead, high) if _race(dealt, taken, exp(lead))[0] else (low, lead)
    lead = (low + high) / 2
    # A fight that has been tuned is one that the band wins with something to spare.
    return Outlook(ODDS_PER_LEAD * lead, log(_race(dealt, taken, exp(lead) * 0.6)[1]))


def _race(dealt: Rates, taken: Rates, handicap: float) -> tuple[bool, float]:
    """Let each side wear down one enemy at a time. Return whether the band wins, and when."""
    band, foes = _Side(taken, handicap), _Side(dealt, 1)
    ticks = 0.0
    while band.left and foes.left:
        (wait, key), (other_wait, other) = band.next_to_fall(), foes.next_to_fall()
        if other_wait <= wait:
            band.wear(key, other_wait)
            foes.lose(other)
            band.spare(taken[other])
        else:
            foes.wear(other, wait)
            band.lose(key)
            foes.spare(dealt[key])
        ticks += min(wait, other_wait)
    return bool(band.left), max(1, ticks)


class _Side:
    def __init__(self, suffered: Rates, factor: float) -> None:
        self._factor = factor
        self._rates = [factor * sum(column) for column in zip(*suffered, strict=True)]
        self.left = dict.fromkeys(range(len(self._rates)), 1.0)

    def next_to_fall(self) -> tuple[float, int]:
        return min((health / self._rates[one], one) for one, health in self.left.items())

    def wear(self, one: int, ticks: float) -> None:
        self.left[one] -= ticks * self._rates[one]

    def lose(self, one: int) -> None:
        del self.left[one]

    def spare(self, rates: Sequence[float]) -> None:
        """Take away what an enemy who has fallen was dealing."""
        self._rates = [a - self._factor * b for a, b in zip(self._rates, rates, strict=True)]
