"""Which dice a room uses, and one roll by another system's."""

from scion.rules.adps.dice import ADPS
from scion.rules.events import Event, Who
from scion.rules.play import Action, Play
from scion.rules.refusals import Refusal
from scion.rules.rolls.plain import MakeRoll
from scion.rules.systems import SYSTEMS
from scion.rules.wod.dice import WOD

DICE_SYSTEMS = (*SYSTEMS, WOD, ADPS)


class DiceChosen(Event, tag="DiceChosen"):
    who: Who
    system: str
    by_house_rule: bool = False


class ChooseDice(Action, tag="ChooseDice"):
    who: str
    system: str | None
    """None goes back to the house rule."""

    def perform(self, play: Play) -> None:
        play.update_table(dice_system=self.system)
        play.tell(DiceChosen(play.who(self.who), play.table.room_dice, self.system is None))


class RollUnder(MakeRoll, tag="RollUnder", kw_only=True):
    """A roll by Scion 1e's or the overhaul's dice, whichever the room uses."""

    system: str

    def perform(self, play: Play) -> None:
        rooms_own = play.table.dice_system
        play.update_table(dice_system=self.system)
        if (binding := play.table.system_for(self.who)).name != self.system:
            raise Refusal(f"{binding.title} rules this battle, and the rolls of those in it.")
        super().perform(play)
        play.update_table(dice_system=rooms_own)
