"""The actions other than attacks and clinches."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import Fact, Play, User
from scion.rules.mechanics.characters.points import take_granted_stunt
from scion.rules.mechanics.combat.clock import AIM_PENALTY, LONGEST_WAIT, WAITING_SPEED
from scion.rules.mechanics.combat.diceless import Diceless
from scion.rules.mechanics.combat.strikes import defensive_stunt
from scion.rules.mechanics.combat.turns import Pace, Turn
from scion.rules.mechanics.rolls.pool import DICELESS_ACTION_DICE
from scion.rules.mechanics.rolls.rolling import roll_declared
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import Effect, Options, Request, Stat, Table, terms_of
from scion.rules.state.battle import Assault, Stance
from scion.rules.state.modifiers import Condition, Until, condition
from scion.rules.values import Refusal, listed

PEOPLE_A_SUCCESS = 2
UNGUARDED = condition(Condition.UNGUARDED, "unguarded", Until.REFRESH, Effect(Stat.DEFENSELESS, 1))


class ActionFact(Fact):
    GUARDED = auto()
    AIMED = auto()
    WAITS = auto()
    WENT_INACTIVE = auto()
    ACTED = auto()
    BUSIED = auto()
    COORDINATED = auto()


class Waiting(Turn, kw_only=True):
    """Guard or Aim: Speed 3, and open to be left on any later tick."""

    until: int | None = None

    def wait(self, play: Play, stance: Stance, dv: int) -> Pace:
        play.update_seat(self.who, stance=stance)
        tick = play.battle.tick
        if self.until is None:
            return Pace(WAITING_SPEED, dv)
        if not tick < self.until <= tick + LONGEST_WAIT:
            raise Refusal(f"Wait for a tick from {tick + 1} to {tick + LONGEST_WAIT}.")
        play.note(ActionFact.WAITS, self.who, amount=self.until)
        return Pace(self.until - tick - play[self.who].total(Stat.SPEED), dv)


class Guard(Waiting, tag="Guard"):
    stunt: int = 0

    def act(self, play: Play) -> Pace:
        key, bonus = self.who, combat_system(play.table, self.who).guard_bonus
        play.note(ActionFact.GUARDED, key)
        lasts = Until.NEXT_ACTION if bonus else Until.REFRESH
        awarded = take_granted_stunt(play, key)
        if self.stunt or awarded:
            defensive_stunt(play, key, max(self.stunt, awarded), lasts, declared=not awarded)
        if bonus:
            guard = condition(Condition.GUARD, "Guard", lasts, Effect(Stat.DV, bonus))
            play.put(key, play[key].adding(guard))
        return self.wait(play, Stance(play.battle.tick), dv=0)


class Aim(Waiting, tag="Aim"):
    needs: ClassVar[str] = "aim"

    target: str

    def act(self, play: Play) -> Pace:
        play.table.must_be_in_the_fight(self.target)
        seat, tick = play.table.seat(self.who), play.battle.tick
        if self.target == self.who or seat.ticks_unseen(self.target, tick):
            raise Refusal("{} can aim only at someone else who is in sight.", play[self.who])
        since = seat.stance.aiming_since if seat.stance and seat.stance.aim == self.target else tick
        play.note(ActionFact.AIMED, self.who, self.target)
        return self.wait(play, Stance(tick, self.target, since), dv=AIM_PENALTY)


class Inactive(Turn, tag="Inactive"):
    def act(self, play: Play) -> Pace:
        play.note(ActionFact.WENT_INACTIVE, self.who)
        play.put(self.who, play[self.who].adding(UNGUARDED))
        return Pace(dv=0)


class Miscellaneous(Turn, tag="Miscellaneous"):
    """Anything else: a roll, a diceless action, both at once, or just the time that it takes."""

    undo_label: ClassVar[str] = "action"

    request: Request | None = None
    diceless: Diceless | None = None
    focused: bool = False
    wary: bool = False
    label: str = ""

    def act(self, play: Play) -> Pace:
        if self.focused and self.wary:
            raise Refusal("An action is focused or wary, not both.")
        pace = self.diceless.do(play, self.who) if self.diceless else Pace()
        if self.request:
            request = self.request.plus("wary", DICELESS_ACTION_DICE if self.wary else 0)
            if self.diceless:
                request = request.but(options=request.options.but(diceless_action=True))
                pace = pace.along_with(Pace())
            roll_declared(play, self.who, request.but(label=self.label))
        elif self.label or not self.diceless:
            play.note(
                ActionFact.ACTED if self.label else ActionFact.BUSIED, self.who, detail=self.label
            )
        if self.focused:
            play.put(self.who, play[self.who].adding(UNGUARDED))
        return pace


class Coordinate(Turn, tag="Coordinate"):
    needs: ClassVar[str] = "coordinate"

    target: str
    attackers: tuple[str, ...]
    options: Options = Options()

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        user.must_attack(table, self.target)

    def perform(self, play: Play) -> None:
        ahead = len(play.battle.assaults)
        super().perform(play)
        # The assault lands on the coordinator's next tick, which is known only now.
        due, assaults = play.table.seat(self.who).due, play.battle.assaults
        play.update_battle(
            assaults=assaults[:ahead] + tuple(a.but(tick=due) for a in assaults[ahead:])
        )

    def act(self, play: Play) -> Pace:
        play.table.must_be_in_the_fight(self.target)
        for key in self.attackers:
            play.table.must_have_combatant(key)
        request = Request(terms_of("Charisma", "Command"), 1, self.options)
        roll = roll_declared(play, self.who, request, "coordinate an assault")
        if roll.succeeded:
            attackers = self.attackers[: PEOPLE_A_SUCCESS * roll.successes]
            assault = Assault(self.target, attackers, roll.successes, 0, coordinator=self.who)
            play.update_battle(assaults=(*play.battle.assaults, assault))
            names = listed(play[key].name for key in attackers if not play[key].hidden)
            play.note(ActionFact.COORDINATED, self.who, self.target, detail=names or "others")
        return Pace(dv=-2)
