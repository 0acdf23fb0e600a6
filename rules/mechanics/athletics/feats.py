"""Jumps and feats of strength: what (Strength + Athletics) does without a roll."""

from typing import ClassVar

from scion.rules.engine import CharacterAction, DiceEvent, Play
from scion.rules.mechanics.combat.diceless import jumps_feet, leap, must_be_free_to_move, pace_of
from scion.rules.mechanics.combat.motion import steer
from scion.rules.mechanics.combat.turns import Pace, Turn
from scion.rules.mechanics.rolls.pool import pool_for
from scion.rules.mechanics.rolls.rolling import pay_for_roll, roll_declared
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import Options, Request, Stat, Tag, terms_of
from scion.rules.state.derived import might
from scion.rules.state.line import Course
from scion.rules.values import Source, Tally

MIGHT = terms_of("Strength", "Athletics")
POUNDS = (
    *(0, 40, 80, 220, 350, 450, 550, 650, 800, 1000, 1200),
    *(1400, 1600, 1800, 2000, 2200, 2500, 3000, 3500, 4000, 4500),
)
POUNDS_A_POINT_BEYOND = 500
EPIC_POUNDS = (
    *(0, 500, 1000, 2000, 10_000, 50_000, 250_000),
    *(1_250_000, 12_500_000, 125_000_000, 1_250_000_000),
)


class Lifted(DiceEvent, tag="Lifted"):
    might: Tally
    pounds: Tally


class Leapt(DiceEvent, tag="Leapt"):
    height: Tally
    """Twice as far across."""
    in_feet: bool = False


class Leap(Turn, tag="Leap"):
    outside_battle: ClassVar[bool] = True

    options: Options = Options()
    dice: int = 0
    """Extra dice for tools and circumstance."""
    course: Course | None = None

    def act(self, play: Play) -> Pace:
        key = self.who
        must_be_free_to_move(play, key)
        if self.course:
            steer(play, key, self.course, once=True)
        with play.telling_first() as lead:
            height = combat_system(play.table, key).jump_height(play[key])
            height = leap(play, key, _helped(play, key, height, _request(self.options, self.dice)))
            lead(Leapt(play.who(key), height, jumps_feet(play.table, key)))
        return pace_of(play.table, key, "jump")


class Lift(CharacterAction, tag="Lift"):
    """Lift something. A mortal has to roll for it."""

    options: Options = Options()
    dice: int = 0

    def perform(self, play: Play) -> None:
        key, request = self.who, _request(self.options, self.dice)
        play.table.must_be_able(key)
        if play[key].effective_sheet.mortal:
            roll = roll_declared(play, key, request, "lift", needs_training=False)
            play.tell(self._lifted(play, Tally.of("successes", roll.successes)))
        else:
            with play.telling_first() as lead:
                total = _helped(play, key, might(play[key].effective_sheet), request)
                lead(self._lifted(play, total))

    def _lifted(self, play: Play, total: Tally) -> Lifted:
        beyond = max(0, total.total - (len(POUNDS) - 1))
        pounds = POUNDS[total.total - beyond] + POUNDS_A_POINT_BEYOND * beyond
        epic = EPIC_POUNDS[play[self.who].effective_sheet.epic_dots("Strength")]
        weight = Tally.of("the table", pounds).plus("Epic Strength", epic, Source.EPIC)
        weight = play[self.who].modified(weight, Stat.LIFT).at_least(0)
        play.put(self.who, play[self.who].after_use((Stat.LIFT,)))
        return Lifted(play.who(self.who), total, weight)


def _request(options: Options, dice: int) -> Request:
    return Request(MIGHT, options=options).plus("circumstance", dice)


def _helped(play: Play, key: str, static: Tally, request: Request) -> Tally:
    """Pay for what would help the roll, which adds to the static value in its place."""
    static_pool = pool_for(play.table, key, request, (Tag.STATIC,))
    pool = pay_for_roll(play, key, request, static_pool, (Tag.STATIC,))
    parts = (*pool.dice.parts, *pool.bonus.parts)
    counted = {part.kind for part in static.parts} | {Source.EPIC}
    return static.plus_all(part for part in parts if part.amount > 0 and part.kind not in counted)
