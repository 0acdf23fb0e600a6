"""Medicine for wounds. In battle each is a miscellaneous action."""

from enum import auto
from typing import ClassVar

from scion.rules.characters.health import Damage, Harm
from scion.rules.characters.wounds import WoundFact, inflict, past_saving, set_health
from scion.rules.combat.turns import Pace, Turn
from scion.rules.events import Fact
from scion.rules.play import Play
from scion.rules.refusals import Refusal
from scion.rules.rolls.pool import Options, Request, terms_of
from scion.rules.rolls.rolling import roll_declared

STABILIZE_DIFFICULTY = 4


class AidFact(Fact):
    STANCHED = auto()
    SURGERY_FAILED = auto()
    REPAIRED = auto()


class FirstAid(Turn):
    outside_battle: ClassVar[bool] = True

    patient: str
    options: Options = Options()

    def treat(self, play: Play, attribute: str, difficulty: int, purpose: str) -> bool:
        request = Request(terms_of(attribute, "Medicine"), difficulty, self.options)
        return roll_declared(play, self.who, request, purpose).succeeded


class Stanch(FirstAid, tag="Stanch"):
    def act(self, play: Play) -> Pace:
        health = play[self.patient].health
        if not health.bleeding:
            raise Refusal(f"{play[self.patient].name} is not bleeding.")
        if self.treat(play, "Wits", health.bleeding, "stanch a wound"):
            play.update(self.patient, health=health.stanched())
            play.note(AidFact.STANCHED, self.who, self.patient)
        return Pace()


class Stabilize(FirstAid, tag="Stabilize"):
    """Emergency surgery. Failure is the end of the patient."""

    def act(self, play: Play) -> Pace:
        health = play[self.patient].health
        if not health.dying or self.patient == self.who:
            raise Refusal("Only someone else who is dying can be stabilized.")
        difficulty = STABILIZE_DIFFICULTY + max(1, health.dying_boxes_lost)
        if self.treat(play, "Wits", difficulty, "stabilize the dying"):
            play.note(WoundFact.STABILIZED, self.patient)
            set_health(play, self.patient, health.stabilized().stanched())
        else:
            play.note(AidFact.SURGERY_FAILED, self.who, self.patient)
            set_health(play, self.patient, past_saving(play[self.patient]))
        return Pace()


class Repair(FirstAid, tag="Repair"):
    """Surgery on a crippling wound, which cuts as deep as the wound did."""

    def act(self, play: Play) -> Pace:
        health = play[self.patient].health
        if not health.crippling:
            raise Refusal(f"{play[self.patient].name} has no crippling wound.")
        oldest, *others = health.crippling
        if self.treat(play, "Intelligence", max(1, oldest.levels), "repair a crippling wound"):
            play.update(self.patient, health=health.but(crippling=tuple(others)))
            play.note(AidFact.REPAIRED, self.who, self.patient)
        inflict(play, self.patient, Damage(oldest.levels, Harm.LETHAL))
        return Pace()
