"""Who holds whom in a clinch, and who is on the ground."""

from enum import auto

from scion.rules.characters.derived import incapacitated
from scion.rules.events import Fact
from scion.rules.modifiers import CLINCHED, GRAPPLED, PRONE, Modifier
from scion.rules.play import Play


class HoldFact(Fact):
    HOLD_TAKEN = auto()
    HOLD_RELEASED = auto()
    FELL = auto()


def impose(play: Play, key: str, modifier: Modifier, *, lagging: bool = True) -> None:
    """Put someone under what an action caused, which on a simultaneous tick bites from the next."""
    if not play[key].is_under(modifier):
        pending = lagging and play.house.simultaneous_ticks and key in play.table.combatants
        play.put(key, play[key].adding(modifier.but(pending=pending)))


def knock_down(play: Play, key: str, *, lagging: bool = True) -> None:
    impose(play, key, PRONE, lagging=lagging)
    play.note(HoldFact.FELL, key)


def take_hold(
    play: Play, holder: str, victim: str, grip: Modifier = CLINCHED, *, lagging: bool = True
) -> None:
    """One hold each: the victim's own ends, and so does anyone else's on the victim."""
    for key, seat in play.table.combatants.items():
        if seat.holding and (key in (victim, holder) or seat.holding == victim):
            release(play, key)
    impose(play, victim, grip, lagging=lagging)
    play.update_seat(holder, holding=victim)
    play.note(HoldFact.HOLD_TAKEN, holder, victim)


def release(play: Play, holder: str) -> None:
    victim = play.table.seat(holder).holding
    if victim is not None:
        play.update_seat(holder, holding=None, clinch_won=None)
        play.put(victim, play[victim].without(CLINCHED.label).without(GRAPPLED.label))
        play.note(HoldFact.HOLD_RELEASED, holder, victim)


def leave_clinch(play: Play, holder: str) -> None:
    """Any other action lets go of a clinch, though not of the overhaul's grapple."""
    victim = play.table.seat(holder).holding
    if victim and play[victim].modifier(CLINCHED.label):
        release(play, holder)


def release_failed_holds(play: Play) -> None:
    """A hold ends when its holder is down, or its victim has been ruled free."""
    for key, seat in play.table.combatants.items():
        if seat.holding and (
            incapacitated(play.table.felt(key), play.house)
            or not any(play[seat.holding].modifier(grip.label) for grip in (CLINCHED, GRAPPLED))
        ):
            release(play, key)
