"""A `Play` for simulations, with its own dice and no output."""

from operator import attrgetter
from random import Random
from typing import Any

from scion.rules.engine import Action, Event, Play, Who
from scion.rules.state import Character, Table
from scion.rules.values import MAX_DICE, Refusal, Tally, check_limit, no_dice
from scion.rules.values.dice import SIDES

_FACES = bytes(1 + byte % SIDES for byte in range(256))
_UNFAIR = bytes(range(256 - 256 % SIDES, 256))


class Trial(Play):
    """A `Play` that lasts for many actions, keeps no events or faces, and is never amended."""

    battle = property(attrgetter("table.battle"))
    house = property(attrgetter("table.house"))

    def __init__(self, table: Table, chance: Random) -> None:
        super().__init__(table, no_dice, table.opened or 0)
        self._chance, self._faces = chance, b""

    def attempt(self, action: Action) -> bool:
        """Perform an action, and return whether it was allowed. A refused one changes nothing."""
        before = self.table
        self.number += 1
        try:
            action.perform(self)
        except Refusal:
            self.table = before
            return False
        return True

    def draw(self, key: str, purpose: str, count: int, sides: int = SIDES) -> tuple[int, ...]:
        assert sides == SIDES
        check_limit(count, MAX_DICE, "dice")
        while len(self._faces) < count:
            self._faces += self._chance.randbytes(256).translate(_FACES, _UNFAIR)
        drawn, self._faces = self._faces[:count], self._faces[count:]
        return tuple(drawn)

    def grow(self, key: str, character: Character) -> None:
        self.put(key, character)

    def tell(self, event: Event) -> None:
        pass

    def note(self, *_: Any, **__: Any) -> None:
        pass

    def who(self, key: str) -> Who:
        return Who(key, "")

    def amended(self, field: str) -> None:
        return None

    def fixed(self, field: str, number: Tally) -> Tally:
        return number

    def fixed_dice(self, dice: Tally) -> Tally:
        return dice
