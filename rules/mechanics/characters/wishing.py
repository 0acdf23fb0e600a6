"""Changes to an approved sheet, which a player asks for and staff grant."""

from enum import auto
from typing import ClassVar

import msgspec

from scion.rules.engine import Action, Event, Fact, OwnChoice, Play, User
from scion.rules.engine.tags import read_action
from scion.rules.state import Table
from scion.rules.state.character import Wish
from scion.rules.state.who import Who
from scion.rules.values import pick, within

MOST_WISHES = 10


class WishFact(Fact):
    WISH_GRANTED = auto()
    WISH_DENIED = auto()


class Wished(Event, tag="Wished"):
    calls_staff: ClassVar[bool] = True
    who: Who
    summary: str


class AskStaff(OwnChoice, tag="AskStaff"):
    undoable: ClassVar[bool] = False
    name: str
    wish: Wish

    @classmethod
    def to(cls, action: Action, who: str, name: str, summary: str) -> "AskStaff":
        return cls(who, name, Wish(summary, msgspec.json.decode(msgspec.json.encode(action))))

    def perform(self, play: Play) -> None:
        wishes = play[self.who].wishes | {self.name: self.wish}
        within(len(wishes), MOST_WISHES, "requests that wait for staff")
        play.grow(self.who, play[self.who].but(wishes=wishes))
        play.tell(Wished(play.who(self.who), self.wish.summary, audience=(self.who,)))


class SettleWish(Action, tag="SettleWish"):
    undoable: ClassVar[bool] = False
    who: str
    name: str
    granted: bool
    reason: str = ""

    def permit(self, table: Table, user: User) -> None:
        if self.granted or user.key != self.who:  # Anyone may withdraw their own.
            user.must_be_staff("grant or deny a request")

    def perform(self, play: Play) -> None:
        key, wishes = self.who, play[self.who].wishes
        name = pick(self.name, wishes, "request")
        play.update(key, wishes={other: wish for other, wish in wishes.items() if other != name})
        fact = WishFact.WISH_GRANTED if self.granted else WishFact.WISH_DENIED
        play.note(
            fact, key, detail=name + (f': "{self.reason}"' if self.reason else ""), audience=(key,)
        )
        if self.granted:
            read_action(wishes[name].action | {"who": key}).perform(play)
