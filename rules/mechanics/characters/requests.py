"""The one queue for staff: approval, changes to an approved sheet, XP, and any question."""

from typing import Any, ClassVar

import msgspec

from scion.rules.engine import Action, CharacterAction, Event, Play, User
from scion.rules.engine.actions import OwnChoice
from scion.rules.engine.tags import read_action
from scion.rules.mechanics.characters.editing import ApproveSheet
from scion.rules.mechanics.characters.experience import AwardExperience, must_have
from scion.rules.mechanics.characters.verdicts import APPROVAL, Verdict, close_request
from scion.rules.state import Character, Table
from scion.rules.state.adps import AdpsSheet
from scion.rules.state.character import StaffRequest
from scion.rules.state.experience import Experience
from scion.rules.state.sheet import BACKGROUND
from scion.rules.state.who import Who
from scion.rules.values import check_limit, pick
from scion.rules.values.refusals import Refusal

MOST_WAITING = 10


class Requested(Event, tag="Wished"):
    calls_staff: ClassVar[bool] = True
    who: Who
    summary: str
    number: int = 0
    text: str = ""


class ExperienceProposed(Event, tag="ExperienceProposed"):
    calls_staff: ClassVar[bool] = True
    who: Who
    names: tuple[str, ...]
    entry: Experience
    number: int


class Replied(Event, tag="Replied"):
    calls_staff: ClassVar[bool] = True
    is_news: ClassVar[bool] = True
    who: Who | None
    """None for someone in the admin."""
    number: int
    text: str


def as_stored(action: Action) -> dict[str, Any]:
    return dict(msgspec.json.decode(msgspec.json.encode(action)))


def _queue(play: Play, key: str, name: str, request: StaffRequest) -> None:
    """A request is never changed. Another of the same name has a number of its own."""
    if name in play[key].wishes:
        close_request(play, key, name, Verdict.REPLACED)
    if request.held:
        must_have(play[key], request.held)
    waiting = play[key].wishes | {name: request.but(number=play.number)}
    check_limit(
        len({one.number for one in waiting.values()}), MOST_WAITING, "requests that wait for staff"
    )
    put = play.put if request.submitted else play.grow  # A sheet that fits can be submitted.
    put(key, play[key].but(wishes=waiting))


class AskStaff(OwnChoice, tag="AskStaff"):
    undoable: ClassVar[bool] = False
    name: str
    wish: StaffRequest
    text: str = ""

    def perform(self, play: Play) -> None:
        if not play[self.who].is_player:
            raise Refusal("Only a player's own character can ask staff for something.")
        _queue(play, self.who, self.name or f"question {play.number}", self.wish)
        about = play.who(self.who), self.wish.summary, play.number, self.text
        play.tell(Requested(*about, audience=(self.who,)))


def change_or_request(
    table: Table, user: User, change: CharacterAction, name: str, summary: str, held: int = 0
) -> Action:
    """Return the change, or a request to staff for it if the sheet is approved."""
    character = table[change.who]
    if user.staff or not (character.is_player and character.sheet.approved):
        return change
    return AskStaff(change.who, name, StaffRequest(summary, as_stored(change), held=held))


class SubmitSheet(OwnChoice, tag="SubmitSheet"):
    task: ClassVar[str] = "submit their sheet"
    undoable: ClassVar[bool] = False

    def perform(self, play: Play) -> None:
        character = play[self.who]
        earlier, submitted = character.wishes.get(APPROVAL), under_review(character)
        if not character.is_player:
            raise Refusal("{} is an NPC. Only players' sheets are approved.", character)
        if character.sheet.approved or (earlier and earlier.submitted == submitted):
            state = "is approved" if character.sheet.approved else "waits for staff"
            raise Refusal("{}'s sheet {} already.", character, state)
        if not character.sheet.traits:
            raise Refusal("{}'s sheet is blank. +sheet/check says how to begin.", character)
        play.update(self.who, word_from_staff="")
        approval = as_stored(ApproveSheet(self.who))
        request = StaffRequest("Approval of the sheet.", approval, submitted=submitted)
        AskStaff(self.who, APPROVAL, request).perform(play)


def under_review(character: Character) -> Character:
    """What approval locks, without what changes in play."""
    sheet, gear, adps = character.sheet, character.gear, character.adps
    story = {title: text for title, text in sheet.notes.items() if title == BACKGROUND}
    weapons = {name: weapon.but(fired=0) for name, weapon in gear.weapons.items()}
    return Character(
        "",
        sheet.but(notes=story, approved=False),
        character.kind,
        gear=gear.but(weapons=weapons, wielded=None, worn=None),
        adps=AdpsSheet(adps.attributes, adps.traits, adps.specials, solo=adps.solo),
        ally=character.ally,
        rating=character.rating,
        kept={name: under_review(one) for name, one in character.kept.items() if one.ally},
    )


class ProposeExperience(OwnChoice, tag="ProposeExperience"):
    task: ClassVar[str] = "propose XP in their name"
    undoable: ClassVar[bool] = False
    players: tuple[str, ...]
    entry: Experience

    def perform(self, play: Play) -> None:
        points, reason = self.entry.points, self.entry.reason
        why = f' for "{reason}"' if reason else ""
        summary = f"{points} XP{why}, proposed by their storyteller."
        for key in self.players:
            if sum(name.startswith("XP ") for name in play[key].wishes) >= MOST_WAITING // 2:
                raise Refusal("Enough XP for {} waits for staff already.", play[key])
            award = as_stored(AwardExperience(key, points, reason))
            _queue(play, key, f"XP {play.number}", StaffRequest(summary, award))
        names, told = tuple(play[key].name for key in self.players), (self.who, *self.players)
        play.tell(
            ExperienceProposed(play.who(self.who), names, self.entry, play.number, audience=told)
        )


class Reply(Action, tag="Reply"):
    """`readers` are those whom the request concerns."""

    undoable: ClassVar[bool] = False
    number: int
    text: str
    readers: tuple[str, ...]

    def permit(self, table: Table, user: User) -> None:
        if user.key not in self.readers:
            user.must_be_staff("reply to another's request")

    def perform(self, play: Play) -> None:
        who = play.who(play.by) if play.by else None
        play.tell(Replied(who, self.number, self.text, audience=self.readers))


class Settle(Action, tag="SettleWish"):
    undoable: ClassVar[bool] = False
    who: str
    name: str
    granted: bool
    reason: str = ""
    undecided: bool = False
    """Whether it is closed as neither granted nor denied."""

    def permit(self, table: Table, user: User) -> None:
        if self.granted or user.key != self.who:  # Anyone may withdraw their own.
            user.must_be_staff("grant or deny a request")

    def perform(self, play: Play) -> None:
        key = self.who
        name = pick(self.name, play[key].wishes, "request")
        change, verdict = play[key].wishes[name].action, self._verdict(play)
        close_request(play, key, name, verdict, self.reason)
        if self.granted and change:
            read_action(change | {"who": key}).perform(play)
        if name == APPROVAL and verdict is Verdict.DENIED:
            play.update(key, word_from_staff=self.reason)

    def _verdict(self, play: Play) -> Verdict:
        if self.granted:
            return Verdict.GRANTED
        if play.by == self.who:
            return Verdict.WITHDRAWN
        return Verdict.CLOSED if self.undecided else Verdict.DENIED
