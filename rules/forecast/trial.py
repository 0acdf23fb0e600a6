"""A `Play` for simulations, with its own dice and no output."""

from collections import Counter
from hashlib import shake_128

from scion.rules.engine import Action, Event, Play
from scion.rules.mechanics.combat.reach import OutOfReach
from scion.rules.state import Table
from scion.rules.values import MAX_DICE, Refusal, check_limit, no_dice
from scion.rules.values.dice import SIDES

_FACES = bytes(1 + byte % SIDES for byte in range(256))
_UNFAIR = bytes(range(256 - 256 % SIDES, 256))


class Trial(Play):
    """A `Play` that lasts for many actions, and keeps no events or faces."""

    def __init__(self, table: Table, seed: str = "") -> None:
        super().__init__(table, no_dice, table.opened or 0)
        self._seed = seed
        self._rolls: Counter[str] = Counter()
        self.was_out_of_reach = False
        """Whether distance is why the last refused action was refused."""

    def attempt(self, action: Action) -> bool:
        """Perform an action, and return whether it was allowed. A refused one changes nothing."""
        before = self.table
        self.number += 1
        try:
            action.perform(self)
        except Refusal as refusal:
            self.table, self.was_out_of_reach = before, isinstance(refusal, OutOfReach)
            return False
        return True

    def draw(self, key: str, purpose: str, count: int, sides: int = SIDES) -> tuple[int, ...]:
        """Under one seed, someone's fifth attack has the same faces in any version of a fight.

        A larger pool only adds to them. So what differs between versions is not their luck.
        """
        assert sides == SIDES
        check_limit(count, MAX_DICE, "dice")
        series = f"{self._seed}/{key}/{purpose}"
        self._rolls[series] += 1
        noise = shake_128(f"{series}/{self._rolls[series]}".encode()).digest(2 * count + 32)
        return tuple(noise.translate(_FACES, _UNFAIR)[:count])

    def tell(self, event: Event) -> None:
        pass
