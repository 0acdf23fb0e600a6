"""Falling."""

from scion.rules.characters.derived import inactive, soak
from scion.rules.characters.gear import Weapon
from scion.rules.characters.health import Damage, Harm
from scion.rules.characters.wounds import wound
from scion.rules.combat.holds import knock_down
from scion.rules.events import DiceEvent
from scion.rules.hazards.exposure import must_be_alive
from scion.rules.play import Action, Play
from scion.rules.refusals import Refusal
from scion.rules.rolls.pool import AGILITY, Options, Request
from scion.rules.rolls.rolling import roll_declared
from scion.rules.tally import Tally, half_up

TERMINAL_LEVELS = 25
THE_GROUND = Weapon("the ground", piercing=True)


class Landed(DiceEvent, tag="Landed"):
    yards: int
    harm: Harm
    soak: Tally
    levels: Tally


class Fall(Action, tag="Fall"):
    who: str
    yards: int
    soft: bool = False
    harm: Harm = Harm.BASHING
    tumble: Options | None = None
    """The options of a roll to lessen it; None if there is no rolling with it."""

    def perform(self, play: Play) -> None:
        key = self.who
        must_be_alive(play, key)
        raw = min(self.yards // 2, TERMINAL_LEVELS)
        levels = Tally.of("height", raw).plus("soft landing", -half_up(raw) * self.soft)
        if self.tumble is not None:
            if inactive(play.table.felt(key), play.house):
                raise Refusal(f"{play[key].name} is Inactive, and cannot roll with a fall.")
            roll = roll_declared(play, key, Request(AGILITY, options=self.tumble), "break a fall")
            levels = levels.plus("rolling with it", -roll.successes)
        soaked = soak(play[key], self.harm, THE_GROUND)
        levels = play.fixed("damage", levels.plus("soak", -soaked.total).at_least(0))
        play.tell(Landed(play.who(key), self.yards, self.harm, soaked, levels))
        wound(play, key, Damage(levels.total, self.harm))
        if levels.total and key in play.table.combatants:
            knock_down(play, key, lagging=False)
