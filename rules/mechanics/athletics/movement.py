"""Getting over rough ground, up walls, through water and into vehicles."""

from enum import StrEnum, auto
from typing import ClassVar

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.athletics.falls import Fall
from scion.rules.mechanics.characters.wounds import inflict
from scion.rules.mechanics.combat.actions import Miscellaneous
from scion.rules.mechanics.combat.diceless import must_be_free_to_move, pace_of, set_off
from scion.rules.mechanics.combat.footing import knock_down
from scion.rules.mechanics.combat.motion import must_have_course, set_pace, steer
from scion.rules.mechanics.combat.turns import Pace, Turn
from scion.rules.mechanics.rolls.rolling import roll_declared
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import Damage, Harm, Options, Request, Stat
from scion.rules.state.line import Course
from scion.rules.state.requests import AGILITY
from scion.rules.values import Refusal, Tally, half_up


class Gait(StrEnum):
    CROSS = auto()
    DASH = auto()
    CLIMB = auto()
    SWIM = auto()


class MovementFact(Fact):
    GROUND_COVERED = auto()
    NO_HEADWAY = auto()
    TRIPPED = auto()
    GRIP_LOST = auto()
    WENT_UNDER = auto()


PURPOSES = {Gait.CROSS: "cross rough ground", Gait.DASH: "dash over rough ground"}


class UseVehicle(Miscellaneous, tag="UseVehicle"):
    """Get into a vehicle or out of it, which takes a turn only in battle."""

    outside_battle: ClassVar[bool] = True


class Traverse(Turn, tag="Traverse"):
    """Cross rough ground, climb or swim. In battle it is a Dash or a miscellaneous action."""

    outside_battle: ClassVar[bool] = True

    gait: Gait
    difficulty: int | None = None
    """Water with none is calm, and takes no roll."""
    options: Options = Options()
    height: int = 0
    """The yards that a climber has to fall."""
    course: Course | None = None

    def act(self, play: Play) -> Pace:
        self._refuse_if_unable(play)
        key, gait = self.who, self.gait
        rules, pace = combat_system(play.table, key), pace_of(play.table, key, gait)
        if self.course:
            steer(play, key, self.course)
        if gait is Gait.DASH and key in play.table.combatants:
            must_have_course(play, key, gait)
            set_off(play, key, pace.speed)
        character = play.table.at_tick_start(key)
        paces = {effect.what for _, effect in character.in_force(Stat.GAIT)}
        dashing = gait is Gait.DASH or f"{gait} at dash" in paces
        full = (rules.dash if dashing else rules.move)(character, play.house).total
        best, worst = (full, half_up(full)) if gait in PURPOSES else (half_up(full), 0)
        best = full if dashing or f"{gait} at move" in paces else best
        is_calm = gait is Gait.SWIM and self.difficulty is None
        busy = self.options.two_actions or self.options.diceless_action
        if not (is_calm or (f"{gait} unrolled" in paces and not busy)):
            request = Request(AGILITY, self.difficulty or 1, self.options)
            roll = roll_declared(play, key, request, PURPOSES.get(gait, gait.value))
            if roll.botched:
                self._botch(play)
                set_pace(play, key, gait, Tally(), pace.speed)
                return pace
            best = best if roll.succeeded else worst
        if not set_pace(play, key, gait, Tally.of(gait, best), pace.speed):
            fact = MovementFact.GROUND_COVERED if best else MovementFact.NO_HEADWAY
            play.note(fact, key, amount=best)
        return pace

    def _refuse_if_unable(self, play: Play) -> None:
        character, options = play.table.at_tick_start(self.who), self.options
        must_be_free_to_move(play, self.who)
        if self.gait is Gait.SWIM and not character.effective_sheet["Athletics"]:
            raise Refusal("{} cannot swim: that takes a dot of Athletics.", character)
        nimble = any(e.what.startswith(Gait.CLIMB) for _, e in character.in_force(Stat.GAIT))
        busy = options.two_actions or options.diceless_action
        if self.gait is Gait.CLIMB and busy and not nimble:
            raise Refusal("A climber can do nothing else at the same time.")

    def _botch(self, play: Play) -> None:
        key = self.who
        if self.gait is Gait.SWIM:
            play.note(MovementFact.WENT_UNDER, key)
            inflict(play, key, Damage(1, Harm.BASHING))
        elif self.gait is Gait.CLIMB and self.height:
            Fall(key, self.height).perform(play)
        elif self.gait is Gait.CLIMB:
            play.note(MovementFact.GRIP_LOST, key)
        elif key in play.table.combatants:
            knock_down(play, key)
        else:
            play.note(MovementFact.TRIPPED, key)
