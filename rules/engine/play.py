"""The working state of one result: what an action reads, changes, rolls and tells."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil, inf
from typing import Any

from msgspec.json import encode

from scion.rules.engine.events import Event, Fact, Note
from scion.rules.state import Character, Harm, Table, lag
from scion.rules.state.adps import Stake
from scion.rules.state.battle import Battle, Combatant
from scion.rules.state.who import Who
from scion.rules.values import MAX_DICE, Dice, HouseRules, Record, Tally, within
from scion.rules.values.dice import SIDES
from scion.rules.values.limits import MAX_KEPT_KB, MAX_NPC_KB, MAX_PLAYER_KB


class Draw(Record, array_like=True):
    """Dice as they came from the source."""

    who: str
    purpose: str
    sides: int
    faces: tuple[int, ...]
    kept: int = 0
    """How many of the faces were carried over from the result that this one amends."""


class Amendment(Record):
    """How a result is to differ when it is played again."""

    target: str | None = None
    dice: int | None = None
    more_dice: int | None = None
    difficulty: int | None = None
    dv: int | None = None
    damage: int | None = None
    harm: Harm | None = None
    tick: int | None = None
    stunt: int | None = None
    stake: Stake | None = None
    reroll: bool | None = None
    redrawn: int | None = None
    """For a reroll, which of the result's draws is made afresh."""

    @property
    def given(self) -> dict[str, Any]:
        values = {field: getattr(self, field) for field in self.__struct_fields__}
        return {field: value for field, value in values.items() if value is not None}


class TooLong(Exception):
    """A result has taken more steps than it was given. It has these faces to go on with."""

    def __init__(self, faces: list[int]) -> None:
        self.faces = faces


class Play:
    """Changes build up here and reach the caller only if nothing refuses."""

    def __init__(self, table: Table, dice: Dice, number: int, by: str | None = None) -> None:
        self.by = by
        self.table = table
        self.number = number
        self.events: list[Event] = []
        self.draws: list[Draw] = []
        self.audience: tuple[str, ...] | None = None
        self.system = Battle().system
        self.amendment = Amendment()
        self.amendable: set[str] = set()
        self.kept_draws: list[Draw] = []
        self.steps_left = inf
        self._dice = dice
        self._lagging: set[str] = set()

    def __getitem__(self, key: str) -> Character:
        return self.table[key]

    @property
    def house(self) -> HouseRules:
        return self.table.house

    @property
    def battle(self) -> Battle:
        return self.table.must_have_battle()

    def put(self, key: str, character: Character) -> None:
        if character is not self.table.characters.get(key):
            self.update_table(characters=self.table.characters | {key: character})

    def grow(self, key: str, character: Character) -> None:
        """Put in what a person has written, unless it swells the character past the limits."""
        before = self.table.characters.get(key, Character(""))
        most = MAX_PLAYER_KB if character.is_player else MAX_NPC_KB
        for old, new, limit, what in (
            (before.but(kept={}), character.but(kept={}), most, "powers, gear and modifiers"),
            (before.kept, character.kept, MAX_KEPT_KB, "allies and kept NPCs"),
        ):
            if old is not new and (size := len(encode(new))) > len(encode(old)):
                within(ceil(size / 1000), limit, f"KB of {character.name}'s {what}")
        self.put(key, character)

    def update(self, key: str, **changes: Any) -> None:
        self.put(key, self[key].but(**changes))

    def update_table(self, **changes: Any) -> None:
        self.table = self.table.but(**changes)
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooLong([face for draw in self.draws for face in draw.faces])

    def update_battle(self, **changes: Any) -> None:
        self.update_table(battle=self.battle.but(**changes))

    def update_seat(self, key: str, **changes: Any) -> None:
        """Change someone's place in the battle, if they have one."""
        seats = self.table.combatants
        if key in seats:
            self.update_battle(combatants=seats | {key: seats[key].but(**changes)})

    @contextmanager
    def lagging(self, *keys: str, tick: int | None = None) -> Iterator[None]:
        """What the block does to these bites from the next tick, unless dated from an old one."""
        before = self.table
        now = before.battle and self.house.simultaneous_ticks and tick in (None, before.battle.tick)
        fighters = (before.combatants.keys() & keys) - self._lagging if now else set()
        self._lagging |= fighters
        yield
        self._lagging -= fighters
        for key in fighters:
            after = self[key], self.table.seat(key)
            self.put_fighter(key, *lag.delayed((before[key], before.seat(key)), after))

    def put_fighter(self, key: str, character: Character, seat: Combatant) -> None:
        self.put(key, character)
        if seat is not self.battle.combatants[key]:
            self.update_battle(combatants=self.battle.combatants | {key: seat})

    def amended(self, field: str) -> Any:
        """What the amendment says of `field`. Asking marks the result as one that has it."""
        self.amendable.add(field)
        return getattr(self.amendment, field)

    def fixed(self, field: str, number: Tally) -> Tally:
        """A number as a storyteller's fix has it."""
        total = self.amended(field)
        return number if total is None else number.set_to("fixed", total)

    def fixed_dice(self, dice: Tally) -> Tally:
        return self.fixed("dice", dice).plus("fixed", self.amended("more_dice") or 0).at_least(0)

    def draw(self, key: str, purpose: str, count: int, sides: int = SIDES) -> tuple[int, ...]:
        """Roll dice, using first any faces that an amended result rolled for the same purpose."""
        within(count, MAX_DICE, "dice")
        kept: tuple[int, ...] = ()
        for earlier in self.kept_draws:
            if (earlier.who, earlier.purpose) == (key, purpose):
                self.kept_draws.remove(earlier)
                kept = earlier.faces
                break
        fresh = tuple(self._dice(count - len(kept), sides)) if count > len(kept) else ()
        if kept or fresh:
            self.draws.append(Draw(key, purpose, sides, kept + fresh, len(kept)))
        return (kept + fresh)[:count]

    def who(self, key: str) -> Who:
        return self.table.who(key)

    def keep_private(self, *keys: str) -> None:
        """Tell the rest of this result only to these, the room's storyteller and staff."""
        self.audience = self.table.storyteller_and(*keys)

    def tell(self, event: Event) -> None:
        if hidden := any(who.hidden for who in event.subjects):
            event = event.but(audience=self.table.storyteller_and())
        elif event.audience is None and self.audience is not None:
            event = event.but(audience=self.audience)
        if event.audience is not None and self.by and not hidden:
            # Whoever acts for someone else hears what comes of it.
            event = event.but(audience=tuple(dict.fromkeys((*event.audience, self.by))))
        self.events.append(event)

    @contextmanager
    def lead_with(self) -> Iterator[Callable[[Event], None]]:
        """Give a `tell` whose events go before the block's others: a roll, then its price."""
        place = len(self.events)

        def lead(event: Event) -> None:
            nonlocal place
            self.tell(event)
            self.events.insert(place, self.events.pop())
            place += 1

        yield lead

    def note(
        self,
        fact: Fact,
        who: str | None = None,
        other: str | None = None,
        *,
        amount: int = 0,
        detail: str = "",
        audience: tuple[str, ...] | None = None,
    ) -> None:
        first, second = (self.who(key) if key else None for key in (who, other))
        self.tell(Note(fact.value, first, second, amount, detail, audience=audience))
