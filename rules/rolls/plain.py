"""A roll by itself, and the pools that a player keeps for it."""

from collections.abc import Iterable
from enum import auto
from typing import ClassVar

from scion.rules.events import Event, Fact, Rolled
from scion.rules.limits import MAX_KEPT, within
from scion.rules.modifiers import Until
from scion.rules.names import exactly, pick
from scion.rules.play import Action, Play
from scion.rules.refusals import Refusal
from scion.rules.rolls.pool import Request
from scion.rules.rolls.rolling import roll_declared


class PoolFact(Fact):
    POOL_SAVED = auto()
    POOL_FORGOTTEN = auto()


class MakeRoll(Action, tag="MakeRoll"):
    gist: ClassVar[str] = "roll"

    who: str
    request: Request
    private_to: tuple[str, ...] | None = None
    """Who sees it besides the roller, the storyteller and staff; None for everyone."""

    def perform(self, play: Play) -> None:
        if self.private_to is not None:
            play.keep_private(self.who, *self.private_to)
        roll_declared(play, self.who, self.request)
        if self.request.has_traits and self.who not in play.table.combatants:
            play.put(self.who, play[self.who].after(Until.ACTION))


def check_reroll(events: Iterable[Event], key: str) -> None:
    """Refuse unless the events hold one chosen roll, this character's, and not a success."""
    chosen = [event for event in events if isinstance(event, Rolled) and not event.reflexive]
    if [event.who.key for event in chosen] != [key]:
        raise Refusal("Only a Scion roll of your own choosing can be rerolled, and no reflex.")
    roll = chosen[0].roll
    if roll.pool.difficulty_stated and roll.succeeded:
        raise Refusal(
            "That roll succeeded. Legend rerolls a failure, or a roll with no difficulty."
        )


class SavePool(Action, tag="SavePool"):
    who: str
    name: str
    pool: str | None
    """In pool notation; None forgets it."""

    def perform(self, play: Play) -> None:
        habits = play[self.who].habits
        if self.pool is None:
            name = pick(self.name, habits.pools, "saved pool")
        else:
            name = exactly(self.name, habits.pools) or self.name
        pools = {kept: pool for kept, pool in (habits.pools | {name: self.pool}).items() if pool}
        within(len(pools), MAX_KEPT, "saved pools")
        play.update(self.who, habits=habits.but(pools=pools))
        fact = PoolFact.POOL_SAVED if self.pool else PoolFact.POOL_FORGOTTEN
        play.note(fact, self.who, detail=name, audience=(self.who,))
