"""The actions other than attacks and clinches."""

from enum import auto
from typing import ClassVar

from scion.rules.characters.derived import inactive
from scion.rules.combat.battle import Assault, Stance
from scion.rules.combat.diceless import Diceless
from scion.rules.combat.holds import impose
from scion.rules.combat.strikes import stunt
from scion.rules.combat.turns import Pace, Turn
from scion.rules.events import Fact
from scion.rules.modifiers import Effect, Modifier, Stat, Tag, Until
from scion.rules.names import listed
from scion.rules.play import Play
from scion.rules.refusals import Refusal
from scion.rules.rolls.pool import DICELESS_ACTION_DICE, Options, Request, terms_of
from scion.rules.rolls.rolling import roll_declared, roll_reflexively

LONGEST_WAIT = 60
HIDING_IN_BATTLE_DICE = -2
PEOPLE_A_SUCCESS = 2
NOTICE = Request(terms_of("Perception", "Awareness"))
UNGUARDED = Modifier("unguarded", (Effect(Stat.DEFENSELESS, 1),), Until.REFRESH)


class ActionFact(Fact):
    GUARDED = auto()
    AIMED = auto()
    WAITS = auto()
    WENT_INACTIVE = auto()
    ACTED = auto()
    BUSIED = auto()
    COORDINATED = auto()
    HID_FROM = auto()
    STAYED_IN_SIGHT = auto()


class Waiting(Turn, kw_only=True):
    """Guard or Aim: Speed 3, and open to be left on any later tick."""

    until: int | None = None

    def wait(self, play: Play, stance: Stance, dv: int) -> Pace:
        play.update_seat(self.who, stance=stance)
        tick = play.battle.tick
        if self.until is None:
            return Pace(3, dv)
        if not tick < self.until <= tick + LONGEST_WAIT:
            raise Refusal(f"Wait for a tick from {tick + 1} to {tick + LONGEST_WAIT}.")
        play.note(ActionFact.WAITS, self.who, amount=self.until)
        return Pace(self.until - tick - play[self.who].total(Stat.SPEED), dv)


class Guard(Waiting, tag="Guard"):
    stunt: int = 0

    def act(self, play: Play) -> Pace:
        play.note(ActionFact.GUARDED, self.who)
        if self.stunt:
            stunt(play, self.who, self.stunt, Until.REFRESH)
        if bonus := play.table.system_for(self.who).guard_bonus:
            impose(
                play,
                self.who,
                Modifier("Guard", (Effect(Stat.DV, bonus),), Until.REFRESH),
                lagging=False,
            )
        return self.wait(play, Stance(play.battle.tick), dv=0)


class Aim(Waiting, tag="Aim"):
    target: str

    def act(self, play: Play) -> Pace:
        play.table.system_for(self.who).must_have("aim")
        seat, tick = play.table.seat(self.who), play.battle.tick
        if self.target == self.who or self.target in seat.lost_track_of:
            raise Refusal(f"{play[self.who].name} can aim only at someone else who is in sight.")
        since = seat.stance.aiming_since if seat.stance and seat.stance.aim == self.target else tick
        play.note(ActionFact.AIMED, self.who, self.target)
        return self.wait(play, Stance(tick, self.target, since), dv=-1)


class Inactive(Turn, tag="Inactive"):
    def act(self, play: Play) -> Pace:
        play.note(ActionFact.WENT_INACTIVE, self.who)
        impose(play, self.who, UNGUARDED)
        return Pace(dv=0)


class Miscellaneous(Turn, tag="Miscellaneous"):
    """Anything else: a roll, a diceless action, both at once, or just the time that it takes."""

    gist: ClassVar[str] = "action"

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
            request = self.request.plus("wary", DICELESS_ACTION_DICE * self.wary)
            if self.diceless:
                request = request.but(options=request.options.but(diceless_action=True))
                pace = pace.along_with(Pace())
            roll_declared(play, self.who, request.but(label=self.label))
        elif self.label or not self.diceless:
            play.note(
                ActionFact.ACTED if self.label else ActionFact.BUSIED, self.who, detail=self.label
            )
        if self.focused:
            impose(play, self.who, UNGUARDED)
        return pace


class Coordinate(Turn, tag="Coordinate"):
    target: str
    attackers: tuple[str, ...]
    options: Options = Options()

    def perform(self, play: Play) -> None:
        ahead = len(play.battle.assaults)
        super().perform(play)
        # The assault lands on the coordinator's next tick, which is known only now.
        due, assaults = play.table.seat(self.who).due, play.battle.assaults
        play.update_battle(
            assaults=assaults[:ahead] + tuple(a.but(tick=due) for a in assaults[ahead:])
        )

    def act(self, play: Play) -> Pace:
        play.table.system_for(self.who).must_have("coordinate")
        request = Request(terms_of("Charisma", "Command"), 1, self.options)
        roll = roll_declared(play, self.who, request, "coordinate an assault")
        if roll.succeeded:
            attackers = self.attackers[: PEOPLE_A_SUCCESS * roll.successes]
            assault = Assault(self.target, attackers, roll.successes, play.battle.tick)
            play.update_battle(assaults=(*play.battle.assaults, assault))
            names = listed(play[key].name for key in attackers if not play[key].hidden)
            play.note(ActionFact.COORDINATED, self.who, self.target, detail=names or "others")
        return Pace(dv=-2)


class Hide(Turn, tag="Hide"):
    """Whoever fails to keep track is open to an unexpected attack."""

    watchers: tuple[str, ...] = ()
    """By default the other side: NPCs for a player, players for an NPC, or else everyone."""
    options: Options = Options()

    def act(self, play: Play) -> Pace:
        if play[self.who].hidden:
            play.keep_private()
        request = Request(terms_of("Dexterity", "Stealth"), options=self.options)
        request = request.plus("in battle", HIDING_IN_BATTLE_DICE)
        hiding = roll_declared(play, self.who, request, "hide")
        for key in self.watchers or self._other_side(play):
            watching = roll_reflexively(play, key, NOTICE, "keep track", (Tag.SIGHT,))
            unseen = hiding.succeeded and hiding.threshold > watching.threshold
            others = [lost for lost in play.table.seat(key).lost_track_of if lost != self.who]
            play.update_seat(key, lost_track_of=(*others, *[self.who] * unseen))
            play.note(ActionFact.HID_FROM if unseen else ActionFact.STAYED_IN_SIGHT, self.who, key)
        return Pace()

    def _other_side(self, play: Play) -> list[str]:
        others = [
            key
            for key in play.battle.combatants
            if key != self.who and not inactive(play.table.felt(key), play.house)
        ]
        return [key for key in others if play[key].is_player != play[self.who].is_player] or others
