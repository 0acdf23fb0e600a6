"""The working state of one result: what an action reads, changes, rolls and tells."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from math import ceil
from typing import Any, ClassVar

from msgspec.json import encode

from scion.rules.engine.events import Event, Fact, Note
from scion.rules.state import Character, Harm, Table, lag
from scion.rules.state.adps import Stake
from scion.rules.state.battle import Battle, Combatant
from scion.rules.state.who import Who
from scion.rules.values import MAX_DICE, Dice, HouseRules, Record, Tally, check_limit
from scion.rules.values.dice import SIDES
from scion.rules.values.limits import MAX_KEPT_KB, MAX_NPC_KB, MAX_PLAYER_KB


class Draw(Record, array_like=True):
    """The faces of one roll, exactly as the source of dice gave them."""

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
    range: int | None = None
    stunt: int | None = None
    stake: Stake | None = None
    reroll: bool | None = None
    redrawn: int | None = None
    """For a reroll, which of the result's draws is made afresh."""

    @property
    def given(self) -> dict[str, Any]:
        values = {field: getattr(self, field) for field in self.__struct_fields__}
        return {field: value for field, value in values.items() if value is not None}


class Play:
    """The working state of one result. Its changes reach the caller only if nothing refuses."""

    upkeep: ClassVar[tuple[Callable[["Play"], None], ...]]
    """The steps that follow any change to the table. `scion/rules/__init__.py` lists them."""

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
        self._dice = dice
        self.lagged: set[str] = set()
        self.settled = table
        """The table as it was when `settle` last ran."""

    def __getitem__(self, key: str) -> Character:
        try:
            return self.table.characters[key]
        except KeyError:
            return self.table[key]

    @property
    def house(self) -> HouseRules:
        return self.table.house

    @property
    def battle(self) -> Battle:
        return self.table.battle or self.table.must_have_battle()

    def run_upkeep(self) -> None:
        for step in self.upkeep:
            step(self)

    def put(self, key: str, character: Character) -> None:
        table = self.table
        if character is not table.characters.get(key):
            self.table = table.with_character(key, character)

    def grow(self, key: str, character: Character) -> None:
        """Like `put`, but refuse if the change takes the character past the size limits."""
        before = self.table.characters.get(key, Character(""))
        most = MAX_PLAYER_KB if character.is_player else MAX_NPC_KB
        for old, new, limit, what in (
            (before.but(kept={}), character.but(kept={}), most, "powers, gear and modifiers"),
            (before.kept, character.kept, MAX_KEPT_KB, "allies and kept NPCs"),
        ):
            if old is not new and (size := len(encode(new))) > len(encode(old)):
                check_limit(ceil(size / 1000), limit, f"KB of one character's {what}")
        self.put(key, character)

    def update(self, key: str, **changes: Any) -> None:
        self.put(key, self[key].but(**changes))

    def update_table(self, **changes: Any) -> None:
        self.table = self.table.but(**changes)

    def update_battle(self, **changes: Any) -> None:
        self.table = self.table.but(battle=self.battle.but(**changes))

    def update_seat(self, key: str, **changes: Any) -> None:
        """Change someone's place in the battle, if they have one."""
        battle = self.table.battle
        if battle and (seat := battle.combatants.get(key)):
            seats = battle.combatants | {key: seat.but(**changes)}
            self.table = self.table.but(battle=battle.but(combatants=seats))

    def lagging(self, *keys: str, tick: int | None = None) -> AbstractContextManager[None]:
        """Delay the block's effects on these people to the next tick, unless `tick` is past."""
        if self.table.is_simultaneous and tick in (None, self.battle.tick):
            return _Lagging(self, (self.battle.combatants.keys() & keys) - self.lagged)
        return nullcontext()

    def put_fighter(self, key: str, character: Character, seat: Combatant) -> None:
        self.put(key, character)
        battle = self.battle
        if seat is not battle.combatants[key]:
            self.table = self.table.but(
                battle=battle.but(combatants=battle.combatants | {key: seat})
            )

    def amended(self, field: str) -> Any:
        """Return the amendment's value for `field`, and mark the field as open to a fix."""
        self.amendable.add(field)
        return getattr(self.amendment, field)

    @contextmanager
    def unamended(self) -> Iterator[None]:
        """Keep a fix from the block's numbers, in a result that holds rolls of several kinds."""
        amendment, amendable = self.amendment, self.amendable
        self.amendment, self.amendable = Amendment(), set()
        try:
            yield
        finally:
            self.amendment, self.amendable = amendment, amendable

    def fixed(self, field: str, number: Tally) -> Tally:
        """Return the number, with the total that a storyteller's fix gives it, if any."""
        total = self.amended(field)
        return number if total is None else number.set_to("fixed", total)

    def fixed_dice(self, dice: Tally) -> Tally:
        return self.fixed("dice", dice).plus("fixed", self.amended("more_dice") or 0).at_least(0)

    def draw(self, key: str, purpose: str, count: int, sides: int = SIDES) -> tuple[int, ...]:
        """Roll dice, using first any faces that an amended result rolled for the same purpose."""
        check_limit(count, MAX_DICE, "dice")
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

    def confide(self, fact: Fact, who: str, detail: str, audience: tuple[str, ...]) -> None:
        """Note a secret that whoever is acting does not hear, unless they are in its audience."""
        self.events.append(Note(fact.value, self.who(who), detail=detail, audience=audience))

    def telling_first(self) -> AbstractContextManager[Callable[[Event], None]]:
        """Give a `tell` whose events go before the block's others, as a roll before its cost."""
        place = len(self.events)

        def tell_first(event: Event) -> None:
            nonlocal place
            later, self.events[place:] = self.events[place:], []
            self.tell(event)
            self.events += later
            place += 1

        return nullcontext(tell_first)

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


class _Lagging:
    def __init__(self, play: Play, fighters: set[str]) -> None:
        self.play, self.fighters, self.before = play, fighters, play.table

    def __enter__(self) -> None:
        self.play.lagged |= self.fighters

    def __exit__(self, refusal: type | None, *_: object) -> None:
        play, before = self.play, self.before
        play.lagged -= self.fighters
        for key in () if refusal or play.table is before else self.fighters:
            was, now = before.fighter(key), play.table.fighter(key)
            if was[0] is not now[0] or was[1] is not now[1]:
                play.put_fighter(key, *lag.delayed(was, now))
