"""What waits for staff to grant it: approval, changes to an approved sheet, and proposed XP."""

from enum import auto
from typing import ClassVar

import msgspec

from scion.rules.engine import Action, Event, Fact, Play, User
from scion.rules.engine.actions import OwnChoice
from scion.rules.engine.tags import read_action
from scion.rules.mechanics.characters.editing import APPROVAL, ApproveSheet
from scion.rules.mechanics.characters.experience import AwardExperience
from scion.rules.state import Table
from scion.rules.state.character import Experience, Wish
from scion.rules.state.who import Who
from scion.rules.values import pick, within
from scion.rules.values.refusals import Refusal

MOST_WISHES = 10


class WishFact(Fact):
    WISH_GRANTED = auto()
    WISH_DENIED = auto()
    SENT_BACK = auto()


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
        self.keep(play)
        play.tell(Wished(play.who(self.who), self.wish.summary, audience=(self.who,)))

    def keep(self, play: Play) -> None:
        wishes = play[self.who].wishes | {self.name: self.wish}
        within(len(wishes), MOST_WISHES, "requests that wait for staff")
        play.grow(self.who, play[self.who].but(wishes=wishes))


class SubmitSheet(OwnChoice, tag="SubmitSheet"):
    task: ClassVar[str] = "submit their sheet"
    undoable: ClassVar[bool] = False

    def perform(self, play: Play) -> None:
        character = play[self.who]
        if not character.is_player:
            raise Refusal(f"{character.name} is an NPC. Only players' sheets are approved.")
        if character.sheet.approved or APPROVAL in character.wishes:
            state = "is approved" if character.sheet.approved else "waits for staff"
            raise Refusal(f"{character.name}'s sheet {state} already.")
        if not character.sheet.traits:
            raise Refusal(f"{character.name}'s sheet is blank. +sheet/check says how to begin.")
        play.update(self.who, word_from_staff="")
        AskStaff.to(ApproveSheet(self.who), self.who, APPROVAL, "Approval of the sheet.").perform(
            play
        )


class ExperienceProposed(Event, tag="ExperienceProposed"):
    calls_staff: ClassVar[bool] = True
    who: Who
    names: tuple[str, ...]
    entry: Experience
    number: int


class ProposeExperience(OwnChoice, tag="ProposeExperience"):
    """A request on each of `players`' sheets, all under one name."""

    task: ClassVar[str] = "propose XP in their name"
    undoable: ClassVar[bool] = False
    players: tuple[str, ...]
    entry: Experience

    def perform(self, play: Play) -> None:
        points, reason = self.entry.points, self.entry.reason
        why = f' for "{reason}"' if reason else ""
        summary = f"{points} XP{why}, proposed by {play[self.who].name}."
        for key in self.players:
            award = AwardExperience(key, points, reason)
            AskStaff.to(award, key, proposal(play.number), summary).keep(play)
        names, told = tuple(play[key].name for key in self.players), (self.who, *self.players)
        play.tell(
            ExperienceProposed(play.who(self.who), names, self.entry, play.number, audience=told)
        )


def proposal(number: int) -> str:
    """The name of the requests that a result proposed."""
    return f"XP {number}"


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
        detail = name + (f': "{self.reason}"' if self.reason else "")
        if self.granted:
            play.note(WishFact.WISH_GRANTED, key, detail=detail, audience=(key,))
            read_action(wishes[name].action | {"who": key}).perform(play)
        elif name == APPROVAL and self.reason and play.by != key:
            play.update(key, word_from_staff=self.reason)
            play.note(WishFact.SENT_BACK, key, detail=self.reason, audience=(key,))
        else:
            play.note(WishFact.WISH_DENIED, key, detail=detail, audience=(key,))
