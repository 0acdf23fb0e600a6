"""What levels of damage do to a target, once the attacker has held back what they mean to."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from sys import maxsize
from typing import NamedTuple

from scion.rules.characters.character import Kind
from scion.rules.characters.derived import health_track
from scion.rules.characters.health import Damage
from scion.rules.combat.battle import Blow
from scion.rules.odds.distribution import Distribution
from scion.rules.odds.rehearsal import Swing

NEVER = maxsize
TRACKS_OF_DAMAGE = 3
"""Past this many times its size, more damage does nothing new to a health track."""


class Toll(NamedTuple):
    mean: float
    fell: float


class Wounding(NamedTuple):
    """How the levels that one blow gets past soak bear on its target."""

    cap: int
    """No more than this is dealt."""
    fatal: int
    """From here a crippling attack maims in place of killing, and deals `spared` below the cap."""
    spared: int
    fells_from: int
    fells_until: int

    def dealt(self, levels: int) -> int:
        return min(levels, self.cap) - self.spared * (levels >= self.fatal)


def toll(levels: Distribution, cases: Iterable[tuple[Wounding, float]]) -> Toll:
    """One blow, on a target who is in each of several states with some chance."""
    mean = fell = 0.0
    at_least, capped_mean = levels.at_least, levels.capped_mean
    for (cap, fatal, spared, fells_from, fells_until), chance in cases:
        mean += chance * capped_mean(cap)
        fell += chance * at_least(fells_from)
        if fatal != NEVER:
            mean -= chance * spared * at_least(fatal)
            fell -= chance * at_least(fells_until)
    return Toll(mean, fell)


class Victim:
    """The target of the first blow, and of the last if there are two."""

    def __init__(self, first: Swing, last: Swing) -> None:
        table, key = first.table, first.blow.target
        self._character, self._mark = table[key], table.system_for(key).mark_damage
        self._size = len(health_track(self._character, table.house))
        self._first_harm = first.blow.harm
        self.to_fell = self._size - self._character.health.total
        self._first = self._wounding(first.blow, 0)
        self._after = cache(lambda levels: self._wounding(last.blow, self._first.dealt(levels)))

    def first_toll(self, levels: Distribution) -> Toll:
        return toll(levels, [(self._first, 1.0)])

    def after(self, levels: Distribution) -> list[tuple[Wounding, float]]:
        """The cases that the second blow meets, when the first has had these levels."""
        distinct = levels.capped(TRACKS_OF_DAMAGE * self._size)
        return [(self._after(count), chance) for count, chance in distinct]

    def _wounding(self, blow: Blow, earlier: int) -> Wounding:
        to_fell, fatal = max(0, self.to_fell - earlier), self._fatal(blow, earlier)
        most = blow.most_levels or (1 if "pull" in blow.specials else NEVER)
        cap = min(most, fatal)
        spared = cap - min(most, max(0, to_fell - 1))
        if to_fell > most:
            return Wounding(cap, fatal, spared, NEVER, NEVER)
        return Wounding(cap, fatal, spared, to_fell, fatal if to_fell else NEVER)

    def _fatal(self, blow: Blow, earlier: int) -> int:
        if "cripple" not in blow.specials or self._character.kind is Kind.OBJECT:
            return NEVER
        health, size = self._character.health, self._size
        health = self._mark(health, Damage(earlier, self._first_harm), size)
        amounts = range(TRACKS_OF_DAMAGE * size)
        fatal = bisect_left(
            amounts, True, lo=1, key=lambda n: self._mark(health, Damage(n, blow.harm), size).dying
        )
        return fatal if fatal in amounts else NEVER
