"""What happens only by agreement: a new storyteller, and an undo among equals."""

from enum import auto
from typing import ClassVar

from scion.rules.events import Fact
from scion.rules.names import listed
from scion.rules.play import Action, Play
from scion.rules.refusals import Refusal
from scion.rules.table import Petition


class ConsentFact(Fact):
    TOOK_OVER = auto()
    CLAIM_WAITS = auto()
    UNDO_WAITS = auto()


def signed(petition: Petition | None, subject: str, key: str) -> Petition:
    """The petition with one more in favour; a new one if it was about something else."""
    agreed = petition.agreed if petition and petition.subject == subject else ()
    return Petition(subject, tuple(dict.fromkeys((*agreed, key))))


class Transfer(Action, tag="Transfer"):
    undoable: ClassVar[bool] = False

    to: str

    def perform(self, play: Play) -> None:
        if play.table.opened is None or not play[self.to].is_player:
            raise Refusal("It takes a scene or a battle to hand over, and a player to take it.")
        play.update_table(storyteller=self.to, claim=None)
        play.note(ConsentFact.TOOK_OVER, self.to)


class Claim(Action, tag="Claim"):
    """Ask, or agree, that `claimant` take the place of a storyteller who is not there."""

    undoable: ClassVar[bool] = False

    who: str
    claimant: str
    present: tuple[str, ...]
    """Who is connected and in the room."""

    def perform(self, play: Play) -> None:
        table = play.table
        if table.opened is None:
            raise Refusal("There is no scene or battle here. +battle/start opens one.")
        if table.storyteller in self.present:
            name = play[table.storyteller].name
            raise Refusal(f"{name} is here and runs this. They can +battle/transfer it.")
        claim = signed(table.claim, self.claimant, self.who)
        voters = dict.fromkeys((self.claimant, *table.players))
        waiting = [key for key in voters if key in self.present and key not in claim.agreed]
        if not waiting:
            Transfer(self.claimant).perform(play)
            return
        play.update_table(claim=claim)
        names = listed(play[key].name for key in waiting)
        play.note(ConsentFact.CLAIM_WAITS, self.who, self.claimant, detail=names)


class AskUndo(Action, tag="AskUndo"):
    undoable: ClassVar[bool] = False

    who: str
    number: int
    waiting: tuple[str, ...]

    def perform(self, play: Play) -> None:
        play.update_table(undo=signed(play.table.undo, str(self.number), self.who))
        names = listed(play[key].name for key in self.waiting)
        play.note(ConsentFact.UNDO_WAITS, self.who, amount=self.number, detail=names)
