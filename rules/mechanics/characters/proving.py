"""Showing others what is on a sheet."""

from scion.rules.engine import CharacterAction, Event, Play, User, Who
from scion.rules.state import Table


class Proved(Event, tag="Proved"):
    who: Who
    claim: str
    approved: bool


class Prove(CharacterAction, tag="Prove"):
    """`claim` is one entry of the sheet. It goes to the room, or only to those it is `shown_to`."""

    claim: str
    shown_to: tuple[str, ...] = ()

    def permit(self, table: Table, user: User) -> None:
        user.must_own(table, self.who, "prove that")

    def perform(self, play: Play) -> None:
        audience = (self.who, *self.shown_to) if self.shown_to else None
        approved = play[self.who].sheet.approved
        play.tell(Proved(play.who(self.who), self.claim, approved, audience=audience))
