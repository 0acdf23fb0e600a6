from enum import auto
from typing import ClassVar

from scion.rules.engine import Fact, Play, User
from scion.rules.mechanics.characters.wounds import (
    WoundFact,
    change_health,
    inflict,
    past_saving,
    stabilized,
)
from scion.rules.mechanics.combat.hiding import reveal
from scion.rules.mechanics.combat.reach import stepped
from scion.rules.mechanics.combat.turns import Pace, Turn
from scion.rules.mechanics.rolls.rolling import roll_declared
from scion.rules.state import Damage, Harm, Options, Request, Table, terms_of
from scion.rules.values import Refusal
from scion.rules.values.dice import Roll

STABILIZE_DIFFICULTY = 4


class AidFact(Fact):
    STANCHED = auto()
    SURGERY_FAILED = auto()
    REPAIRED = auto()


class FirstAid(Turn):
    outside_battle: ClassVar[bool] = True

    patient: str
    options: Options = Options()

    def perform(self, play: Play) -> None:
        if not play[self.patient].hidden:
            reveal(play, self.who)
        super().perform(play)

    def treat(self, play: Play, attribute: str, difficulty: int, purpose: str) -> Roll:
        play.table = stepped(play.table, self.who, self.patient)
        request = Request(terms_of(attribute, "Medicine"), difficulty, self.options)
        return roll_declared(play, self.who, request, purpose)


class Stanch(FirstAid, tag="Stanch"):
    def act(self, play: Play) -> Pace:
        health = play[self.patient].health
        if not health.bleeding:
            raise Refusal("{} is not bleeding.", play[self.patient])
        if self.treat(play, "Wits", health.bleeding, "stanch a wound").succeeded:
            play.update(self.patient, health=health.stanched())
            play.note(AidFact.STANCHED, self.who, self.patient)
        return Pace()


class Surgery(FirstAid):
    """First aid that can do harm, and so needs the patient's consent."""

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        user.must_reach(table, self.patient)


class Stabilize(Surgery, tag="Stabilize"):
    """Emergency surgery. Failure is the end of the patient."""

    def act(self, play: Play) -> Pace:
        health = play[self.patient].health
        if not health.dying or self.patient == self.who:
            raise Refusal("Only someone else who is dying can be stabilized.")
        if health.surgery_failed:
            raise Refusal(
                "Surgery has failed, and cannot be tried again. Only magic or staff can help."
            )
        difficulty = STABILIZE_DIFFICULTY + max(1, health.dying_boxes_lost)
        if self.treat(play, "Wits", difficulty, "stabilize the dying").succeeded:
            play.note(WoundFact.STABILIZED, self.patient)
            change_health(play, self.patient, stabilized)
        else:
            play.note(AidFact.SURGERY_FAILED, self.who, self.patient)
            change_health(play, self.patient, lambda one: past_saving(one).but(surgery_failed=True))
        return Pace()


class Repair(Surgery, tag="Repair"):
    """Surgery on a crippling wound, which cuts as deep as the wound did."""

    def act(self, play: Play) -> Pace:
        health = play[self.patient].health
        if not health.crippling:
            raise Refusal("{} has no crippling wound.", play[self.patient])
        oldest, *others = health.crippling
        roll = self.treat(play, "Intelligence", max(1, oldest.levels), "repair a crippling wound")
        if roll.succeeded:
            play.update(self.patient, health=health.but(crippling=tuple(others)))
            play.note(AidFact.REPAIRED, self.who, self.patient)
        inflict(play, self.patient, Damage(oldest.levels, Harm.LETHAL))
        return Pace()
