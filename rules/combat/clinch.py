"""The clinch: the contest for control, and what its winner does."""

from enum import StrEnum, auto
from typing import ClassVar

from scion.rules.characters.gear import CLINCH
from scion.rules.combat.battle import Blow
from scion.rules.combat.damage import damage_pool, deal_damage, stays_up
from scion.rules.combat.declaration import attack_terms, bare_handed, damage_bonus
from scion.rules.combat.holds import knock_down, release, take_hold
from scion.rules.combat.turns import Pace, Turn
from scion.rules.events import Fact
from scion.rules.modifiers import Stat
from scion.rules.play import Play
from scion.rules.refusals import Refusal
from scion.rules.rolls.pool import Options, Request, better
from scion.rules.rolls.rolling import roll_declared, roll_reflexively
from scion.rules.tally import Part, Tally

PURPOSE = "control the clinch"


class Maneuver(StrEnum):
    HOLD = auto()
    CRUSH = auto()
    THROW = auto()
    SLAM = auto()
    """A throw straight down."""
    BREAK = auto()


class ClinchFact(Fact):
    PINNED = auto()
    CRUSHED = auto()
    THROWN = auto()
    CLINCH_REVERSED = auto()


class Wrestle(Turn, tag="Wrestle"):
    """The holder's action. A victim who wins takes over, and is up at once to choose."""

    keeps_hold: ClassVar[bool] = True

    maneuver: Maneuver
    options: Options = Options()

    def act(self, play: Play) -> Pace:
        play.table.system_for(self.who).must_have("clinch")
        seat = play.table.seat(self.who)
        if seat.holding is None:
            raise Refusal(f"{play[self.who].name} holds nobody. +attack <target>=clinch grabs.")
        victim = seat.holding
        margin = self._contest(play, victim) if seat.clinch_won is None else seat.clinch_won
        play.update_seat(self.who, clinch_won=None)
        if margin >= 0:
            self._maneuver(play, victim, margin)
        else:
            take_hold(play, victim, self.who, lagging=False)
            play.update_seat(victim, clinch_won=-margin, due=play.battle.tick)
            play.note(ClinchFact.CLINCH_REVERSED, victim, self.who)
        return Pace(CLINCH.speed)

    def _contest(self, play: Play, victim: str) -> int:
        request = _grappling(play, self.who).but(options=self.options)
        holding = roll_declared(play, self.who, request, PURPOSE)
        held = roll_reflexively(play, victim, _grappling(play, victim), PURPOSE)
        return holding.threshold - held.threshold

    def _maneuver(self, play: Play, victim: str, margin: int) -> None:
        if self.maneuver is Maneuver.HOLD:
            play.note(ClinchFact.PINNED, self.who, victim)
        elif self.maneuver is Maneuver.CRUSH:
            self._crush(play, victim, margin)
        else:
            release(play, self.who)
        if self.maneuver is Maneuver.THROW:
            play.note(ClinchFact.THROWN, self.who, victim, amount=play[self.who].sheet["Strength"])
        if self.maneuver is Maneuver.SLAM or (
            self.maneuver is Maneuver.THROW and not stays_up(play, victim)
        ):
            knock_down(play, victim)

    def _crush(self, play: Play, victim: str, margin: int) -> None:
        holder = play[self.who]
        grip = bare_handed(holder, CLINCH)
        base = Part("stat block", grip.damage) if grip.printed else holder.sheet.part("Strength")
        raw = Tally((base,)).plus_all(holder.parts(Stat.DAMAGE))
        play.note(ClinchFact.CRUSHED, self.who, victim)
        bonus = damage_bonus(play.table, holder, CLINCH)
        blow = Blow(self.who, victim, CLINCH, Tally(), CLINCH.harm, raw, bonus)
        play.put(self.who, holder.after_use((Stat.DAMAGE,)))
        deal_damage(play, blow, damage_pool(blow, margin, play.house))


def _grappling(play: Play, key: str) -> Request:
    grip = bare_handed(play[key], CLINCH)
    pools = (Request(attack_terms(grip, attribute)) for attribute in ("Strength", "Dexterity"))
    return better(play.table, key, pools)
