"""What levels of damage do to a target, once the attacker has held back what they mean to."""

from bisect import bisect_left
from collections.abc import Callable
from sys import maxsize
from typing import NamedTuple

from scion.rules.characters.character import Kind
from scion.rules.characters.derived import health_track
from scion.rules.characters.health import Damage
from scion.rules.combat.battle import Blow
from scion.rules.odds.distribution import Distribution
from scion.rules.odds.rehearsal import Swing

TRACKS_OF_DAMAGE = 3
"""Past this many times its size, more damage does nothing new to a health track."""


class Toll(NamedTuple):
    mean: float
    fell: float


class Wounding(NamedTuple):
    """How the levels that get past soak bear on a target."""

    to_fell: int
    most: int = maxsize
    """What a pulled blow lets through."""
    maims_from: int = maxsize
    """The levels that would kill, from which a crippling attack leaves its target standing."""

    def dealt(self, levels: int) -> int:
        return min(levels if levels < self.maims_from else max(0, self.to_fell - 1), self.most)

    def toll(self, levels: Distribution) -> Toll:
        cap, maims = min(self.most, self.maims_from), levels.at_least(self.maims_from)
        mean = levels.capped_mean(cap)
        if maims:
            mean -= maims * (cap - self.dealt(self.maims_from))
        if self.to_fell <= 0:
            return Toll(mean, 1.0)
        fell = max(0.0, levels.at_least(self.to_fell) - maims) if self.to_fell <= self.most else 0.0
        return Toll(mean, fell)


class Victim:
    """The target of the first blow, and of the last if there are two."""

    def __init__(self, first: Swing, last: Swing) -> None:
        table, key = first.table, first.blow.target
        self._character, self._mark = table[key], table.system_for(key).mark_damage
        self._size = len(health_track(self._character, table.house))
        self._blows = first.blow, last.blow
        self._second: dict[int, Wounding] = {}
        self.first = self._wounding(first.blow, 0)

    def toll_of_two(self, levels: Distribution, then: Callable[[int], Distribution]) -> Toll:
        """`then` gives the second blow's levels, once the first has dealt so many."""
        mean, fell = self.first.toll(levels).mean, 0.0
        for count, chance in levels.capped(TRACKS_OF_DAMAGE * self._size):
            dealt = self.first.dealt(count)
            if dealt not in self._second:
                self._second[dealt] = self._wounding(self._blows[1], dealt)
            second = self._second[dealt].toll(then(dealt))
            mean += chance * second.mean
            fell += chance * second.fell
        return Toll(mean, fell)

    def _wounding(self, blow: Blow, earlier: int) -> Wounding:
        health, size = self._character.health, self._size
        most = blow.most_levels or (1 if "pull" in blow.specials else maxsize)
        wounding = Wounding(size - health.total - earlier, most)
        if "cripple" not in blow.specials or self._character.kind is Kind.OBJECT:
            return wounding
        health = (
            self._mark(health, Damage(earlier, self._blows[0].harm), size) if earlier else health
        )
        amounts = range(TRACKS_OF_DAMAGE * size)
        fatal = bisect_left(
            amounts, True, lo=1, key=lambda n: self._mark(health, Damage(n, blow.harm), size).dying
        )
        return wounding._replace(maims_from=fatal) if fatal in amounts else wounding
