"""The ticks: who is up, and when time moves on."""

from scion.rules.characters.derived import inactive
from scion.rules.characters.time import on_each_action, pass_ticks
from scion.rules.combat.battle import Assault, Battle
from scion.rules.combat.holds import release_failed_holds
from scion.rules.events import Event, Who
from scion.rules.modifiers import Until
from scion.rules.play import Play
from scion.rules.table import Table

INACTIVE_SPEED = 5


class TurnCame(Event, tag="TurnCame"):
    """Whom the battle waits for. Renderers must not name the hidden among them."""

    tick: int
    up: tuple[Who, ...] = ()


def run_clock(play: Play) -> None:
    """Move to the next tick with anyone due, once nobody is up and no hit awaits an answer."""
    if play.table.battle is None or not play.battle.begun:
        return
    while True:
        release_failed_holds(play)
        for key in play.battle.up:
            if inactive(play.table.felt(key), play.house):
                _lie_inactive(play, key)
        if play.battle.up or play.battle.hits or stalled(play.table):
            return
        advance(play)


def stalled(table: Table) -> bool:
    """With nobody able to act, the clock waits rather than run on for ever."""
    return all(inactive(table[key], table.house) for key in table.combatants)


def advance(play: Play) -> None:
    """End this tick, and begin the next on which anyone is due."""
    battle = play.battle
    tick = min(seat.due for seat in battle.combatants.values())
    seats = {
        key: seat if seat.felt is None else seat.but(felt=None)
        for key, seat in battle.combatants.items()
    }
    play.update_battle(tick=tick, combatants=seats)
    for key in seats:
        pass_ticks(play, key, tick - battle.tick)
    for key in play.battle.up:
        refresh(play, key)
    if battle.assaults:
        ahead = (assault for assault in battle.assaults if assault.tick >= tick)
        play.update_battle(assaults=tuple(_mustered(play.battle, assault) for assault in ahead))


def refresh(play: Play, key: str) -> None:
    """Clear the action and onslaught penalties."""
    play.put(key, play[key].after(Until.REFRESH))
    play.update_seat(key, attacks_suffered=0, close_attackers=())


def announce_turn(play: Play, before: Table) -> None:
    battle = play.table.battle
    if battle is None or not battle.combatants or _turn(battle) in (None, _turn(before.battle)):
        return
    if battle.up or not battle.hits:
        play.tell(TurnCame(battle.tick, tuple(map(play.who, battle.up))))


def _turn(battle: Battle | None) -> tuple[int, list[str]] | None:
    return (battle.tick, battle.up) if battle and battle.begun else None


def _lie_inactive(play: Play, key: str) -> None:
    play.update_seat(key, due=play.battle.tick + INACTIVE_SPEED, stance=None, clinch_won=None)
    play.put(key, play[key].after(Until.ACTION))
    on_each_action(play, key)


def _mustered(battle: Battle, assault: Assault) -> Assault:
    """An assault that lands now counts those who are due, or waiting in Guard or Aim."""
    if assault.tick > battle.tick:
        return assault
    seats = [battle.combatants[key] for key in assault.attackers if key in battle.combatants]
    ready = sum(seat.due <= battle.tick or seat.stance is not None for seat in seats)
    return assault.but(penalty=min(assault.successes, ready))
