"""WoD's ten-sided dice: a pool, and what its faces come to."""

from collections.abc import Sequence

from scion.rules.values import Record, Tally
from scion.rules.values.dice import SIDES

WOD = "wod"
LOWEST_TARGET = 2
DEFAULT_TARGET = 6


class WodPool(Record):
    """All that is known of a roll before the dice fall."""

    dice: Tally
    target: Tally = Tally.of("standard", DEFAULT_TARGET)
    damage: bool = False
    """A damage roll ignores 1s."""

    def ones(self, faces: Sequence[int]) -> int:
        """How many of the faces cancel a success."""
        return 0 if self.damage else faces.count(1)

    def rerolls(self, wave: Sequence[int]) -> int:
        """The 10s of one throw that its 1s leave standing."""
        return max(0, wave.count(SIDES) - self.ones(wave))


class WodRoll(Record):
    pool: WodPool
    waves: tuple[tuple[int, ...], ...] = ()
    """The first throw, and then each throw of the 10s that survived the one before."""

    @property
    def faces(self) -> list[int]:
        return [face for wave in self.waves for face in wave]

    @property
    def hits(self) -> list[int]:
        """The faces that reach the target number, highest first."""
        return sorted((face for face in self.faces if face >= self.pool.target.total), reverse=True)

    @property
    def ones(self) -> int:
        return self.pool.ones(self.faces)

    @property
    def cancelled(self) -> list[int]:
        return self.hits[: self.ones]

    @property
    def successes(self) -> int:
        return len(self.hits) - len(self.cancelled)

    @property
    def botched(self) -> bool:
        return self.ones > len(self.hits)
