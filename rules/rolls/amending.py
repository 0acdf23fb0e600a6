"""What a storyteller's fix does to the size of a pool, in any system."""

from scion.rules.play import Play
from scion.rules.tally import Tally


def fixed_dice(play: Play, dice: Tally) -> Tally:
    if (total := play.amended("dice")) is not None:
        dice = dice.set_to("fixed", total)
    return dice.plus("fixed", play.amended("more_dice") or 0).at_least(0)
