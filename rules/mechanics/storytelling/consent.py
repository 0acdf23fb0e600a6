"""A new storyteller: by the old one's word, or by agreement."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import Action, CharacterAction, Fact, Play, User
from scion.rules.mechanics.storytelling.keeping import follow_their_players
from scion.rules.state import Table
from scion.rules.state.table import Petition
from scion.rules.values import Refusal, listed


class ConsentFact(Fact):
    TOOK_OVER = auto()
    CLAIM_WAITS = auto()


class Transfer(Action, tag="Transfer"):
    undoable: ClassVar[bool] = False

    to: str

    def permit(self, table: Table, user: User) -> None:
        user.must_be_storyteller(table, "hand it over")

    def perform(self, play: Play) -> None:
        if play.table.opened is None or not play[self.to].is_player:
            raise Refusal("It takes a scene or a battle to hand over, and a player to take it.")
        play.update_table(storyteller=self.to, claim=None)
        play.note(ConsentFact.TOOK_OVER, self.to)
        follow_their_players(play)


class Claim(CharacterAction, tag="Claim"):
    """Ask, or agree, that `claimant` take the place of a storyteller who is not there."""

    undoable: ClassVar[bool] = False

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
        claim = (table.claim or Petition("")).signed(self.claimant, self.who)
        voters = dict.fromkeys((self.claimant, *table.players))
        waiting = [key for key in voters if key in self.present and key not in claim.agreed]
        if not waiting:
            Transfer(self.claimant).perform(play)
            return
        play.update_table(claim=claim)
        names = listed(play[key].name for key in waiting)
        play.note(ConsentFact.CLAIM_WAITS, self.who, self.claimant, detail=names)
