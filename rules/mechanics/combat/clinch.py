"""The clinch: the contest for control, and what its winner does."""

from enum import StrEnum, auto
from typing import ClassVar

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.characters.points import take_granted_stunt
from scion.rules.mechanics.combat.actions import UNGUARDED
from scion.rules.mechanics.combat.attack_roll import use_up_attack
from scion.rules.mechanics.combat.blow_effects import as_dealt, suffer_backlash, with_damage_effects
from scion.rules.mechanics.combat.clock import refresh
from scion.rules.mechanics.combat.declaration import (
    attack_terms,
    bare_handed,
    damage_bonus,
    printed_damage,
)
from scion.rules.mechanics.combat.footing import is_sure_footed, knock_down, stays_up
from scion.rules.mechanics.combat.holds import holders, let_go, release, take_hold
from scion.rules.mechanics.combat.motion import shove
from scion.rules.mechanics.combat.strikes import resolve
from scion.rules.mechanics.combat.turns import Pace, Turn
from scion.rules.mechanics.rolls.pool import better
from scion.rules.mechanics.rolls.rolling import roll_declared, roll_reflexively
from scion.rules.state import Blow, Options, Request, Stat, Strike, Tag, Weapon
from scion.rules.state.derived import incapacitated, weapon_range
from scion.rules.state.gear import CLINCH
from scion.rules.values import Pool, Refusal, Roll, Tally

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

    needs: ClassVar[str] = "clinch"
    keeps_hold: ClassVar[bool] = True

    maneuver: Maneuver
    options: Options = Options()
    gently: bool = False
    """A crush deals bashing, whatever it could."""

    def act(self, play: Play) -> Pace:
        seat = play.table.seat(self.who)
        if seat.holding is None:
            raise Refusal("{} holds nobody. +attack <target>=clinch grabs.", play[self.who])
        victim = seat.holding
        margin = self._contest(play, victim) if seat.clinch_won is None else seat.clinch_won
        play.update_seat(self.who, clinch_won=None)
        if margin >= 0:
            self._maneuver(play, victim, margin)
        else:
            for holder in holders(play.table, victim):
                release(play, holder)
            take_hold(play, victim, self.who)
            play.update_seat(victim, clinch_won=-margin, due=play.battle.tick, stance=None)
            # They are free at once, to choose, but have no DV until the hold's tick is over.
            play.put(victim, play[victim].adding(UNGUARDED))
            with play.lagging(victim):
                refresh(play, victim)
            play.note(ClinchFact.CLINCH_REVERSED, victim, self.who)
        return Pace(CLINCH.speed)

    def _contest(self, play: Play, victim: str) -> int:
        request = _grappling(play, self.who).but(options=self.options)
        holding = roll_declared(play, self.who, request, PURPOSE, (Tag.CLINCH,))
        if incapacitated(play.table.at_tick_start(victim), play.house):
            return holding.successes
        request = _grappling(play, victim).plus("stunt", take_granted_stunt(play, victim))
        escaping = roll_reflexively(play, victim, request, PURPOSE, (Tag.CLINCH, Tag.ESCAPE))
        return holding.threshold - escaping.threshold

    def _maneuver(self, play: Play, victim: str, margin: int) -> None:
        if self.maneuver is Maneuver.HOLD:
            play.note(ClinchFact.PINNED, self.who, victim)
            with play.lagging(victim):
                suffer_backlash(play, Blow(self.who, victim, CLINCH, Tally(), CLINCH.harm, Tally()))
        elif self.maneuver is Maneuver.CRUSH:
            self._crush(play, victim, margin)
        else:
            let_go(play, self.who)
        if self.maneuver is Maneuver.THROW:
            holder = play[self.who]
            body = Weapon("a body", "Thrown", range=holder.effective_sheet["Strength"])
            yards = weapon_range(holder, body, (Tag.CLINCH,))
            play.put(
                self.who, holder.after_use((Stat.RANGE,), (Tag.ATTACK, Tag.CLINCH, *body.tags))
            )
            play.note(ClinchFact.THROWN, self.who, victim, amount=yards)
            with play.lagging(victim):
                shove(play, victim, self.who, yards)
        if self.maneuver not in (Maneuver.THROW, Maneuver.SLAM) or is_sure_footed(play, victim):
            return
        if self.maneuver is Maneuver.SLAM or not stays_up(play, victim):
            with play.lagging(victim):
                knock_down(play, victim)

    def _crush(self, play: Play, victim: str, margin: int) -> None:
        holder = play[self.who]
        grip = bare_handed(holder, CLINCH)
        sheet = holder.effective_sheet
        base = printed_damage(sheet, grip) if grip.printed else Tally((sheet.part("Strength"),))
        play.note(ClinchFact.CRUSHED, self.who, victim)
        bonus = damage_bonus(holder, CLINCH, play.house)
        blow = Blow(self.who, victim, CLINCH, Tally(), CLINCH.harm, base, bonus)
        blow = blow.but(defensible=False, situation=(Tag.CLINCH,))
        blow = with_damage_effects(play.table, blow if self.gently else as_dealt(holder, blow))
        use_up_attack(play, blow)
        won_by = Roll(Pool(Tally(), Tally.of("margin", 1 + margin)))
        resolve(play, Strike(play.number, play.battle.tick, blow, won_by))


def _grappling(play: Play, key: str) -> Request:
    grip = bare_handed(play[key], CLINCH)
    pools = (
        Request(attack_terms(play[key].effective_sheet, grip, attribute))
        for attribute in ("Strength", "Dexterity")
    )
    return better(play.table, key, pools)
