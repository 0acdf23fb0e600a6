"""The ticks: who is up, and when time moves on."""

from enum import auto
from functools import cache

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.characters.modifying import count_action, count_down
from scion.rules.mechanics.characters.settling import settle
from scion.rules.mechanics.combat.footing import keep_footing
from scion.rules.mechanics.combat.holds import release_failed_holds
from scion.rules.mechanics.combat.motion import is_anyone_moving, move_everyone, tell_moves
from scion.rules.mechanics.hazards.time import on_each_action, pass_ticks
from scion.rules.state import Condition, Effect, Modifier, Stat, Table, Until, condition, lag
from scion.rules.state.battle import Assault, Combatant, Stance
from scion.rules.state.derived import inactive

INACTIVE_SPEED = 5
WAITING_SPEED = 3
AIM_PENALTY = -1
TICKS_UNSEEN_TO_LOSE_AN_AIM = 3
LONGEST_WAIT = 60
"""The most ticks that a Guard or an Aim lasts, and that one result plays out one by one."""


class ClockFact(Fact):
    AIM_LOST = auto()


def run_clock(play: Play) -> None:
    """Move to the next tick with anyone due, once nobody is up and no hit awaits an answer."""
    before = play.table
    _run_on(play)
    if play.table.positions is not before.positions:
        tell_moves(play, before)


def _run_on(play: Play) -> None:
    start = play.table.battle.tick if play.table.battle else 0
    while (battle := play.table.battle) and battle.begun:
        release_failed_holds(play)
        anyone_up = False
        for key in battle.up:
            if play.table.can_act(key):
                anyone_up = True
            else:
                _lie_inactive(play, key)
        if anyone_up or battle.hits or stalled(play.table):
            return
        if play.battle.up:
            continue
        if battle.tick < start + LONGEST_WAIT:
            advance(play)
        else:  # A fix, a Speed or a late start can leave any gap, and the game has one thread.
            _begin_tick(play, _first_turn(play.table))


def stalled(table: Table) -> bool:
    """Return whether nobody can act, in which case the clock waits and does not run on."""
    return all(inactive(table[key], table.house) for key in table.combatants)


def _first_turn(table: Table) -> int:
    seats = table.combatants.items()
    return min(seat.due for key, seat in seats if not inactive(table[key], table.house))


def advance(play: Play) -> None:
    """End this tick, and begin the next on which anyone is due, waits anew or moves."""
    table, now = play.table, play.battle.tick
    tick = min(_next_stop(seat, now) for seat in table.combatants.values())
    if table.positions is not None:
        move_everyone(play)
        if is_anyone_moving(play.table) and not stalled(table):
            tick = now + 1
    _begin_tick(play, tick)


def _begin_tick(play: Play, tick: int) -> None:
    """Let the time until then pass at one stroke, and refresh all whose action has run out."""
    battle = play.battle
    play.update_battle(tick=tick)
    for key, seat in battle.combatants.items():
        if caught_up := lag.caught_up(play[key], seat):
            play.put_fighter(key, *caught_up)
        pass_ticks(play, key, tick - battle.tick)
        if seat.stance and seat.stance.aim:
            _check_aim(play, key, seat.stance, seat.stance.aim)
        if _next_stop(seat, battle.tick) <= tick:
            refresh(play, key)
            if seat.due > tick:
                _wait_anew(play, key)
    settle(play)
    if battle.assaults:
        ahead = (_counted_ready(play.table, one) for one in battle.assaults if one.tick >= tick)
        play.update_battle(assaults=tuple(filter(None, ahead)))


def refresh(play: Play, key: str) -> None:
    """Clear the action and onslaught penalties, and what has lasted its last action."""
    count_down(play, key, Until.ACTIONS, count=0)
    play.put(key, play[key].after(Until.REFRESH))
    seat = play.table.seat(key)
    if seat.attacks_suffered or seat.close_attackers:
        # Those who have positions crowd someone for as long as they stay.
        close = () if play.table.positions is None else seat.close_attackers
        play.update_seat(key, attacks_suffered=0, close_attackers=close)


def follow_action(play: Play, key: str, dv_penalty: int) -> None:
    """What comes of any action: its DV penalty, the risk of a fall, and what strikes the body."""
    if dv_penalty:
        # A copy, for it is a new penalty even if they still have the last.
        play.put(key, play[key].adding(_action_penalty(dv_penalty).but()))
    keep_footing(play, key)
    count_action(play, key)
    on_each_action(play, key)


@cache
def _action_penalty(dv: int) -> Modifier:
    return condition(Condition.ACTION_PENALTY, "last action", Until.REFRESH, Effect(Stat.DV, dv))


def _next_stop(seat: Combatant, tick: int) -> int:
    if seat.stance is None:
        return seat.due
    return min(seat.due, tick + WAITING_SPEED - (tick - seat.stance.taken) % WAITING_SPEED)


def _wait_anew(play: Play, key: str) -> None:
    """A long Guard or Aim is that action taken again."""
    stance = play.table.seat(key).stance
    with play.lagging(key):
        follow_action(play, key, AIM_PENALTY if stance and stance.aim else 0)


def _check_aim(play: Play, key: str, stance: Stance, target: str) -> None:
    if play.table.seat(key).ticks_unseen(target, play.battle.tick) >= TICKS_UNSEEN_TO_LOSE_AN_AIM:
        play.update_seat(key, stance=stance.but(aim=None))
        play.note(ClockFact.AIM_LOST, key, target)


def _lie_inactive(play: Play, key: str) -> None:
    play.update_seat(
        key, due=play.battle.tick + INACTIVE_SPEED, stance=None, clinch_won=None, precedence=0
    )
    play.put(key, play[key].after_acting().after(Until.NEXT_ACTION))
    count_action(play, key)
    on_each_action(play, key)


def _counted_ready(table: Table, assault: Assault) -> Assault | None:
    """An assault that lands now counts those who are able, and due or waiting in Guard or Aim."""
    battle = table.must_have_battle()
    if assault.tick > battle.tick:
        return assault
    able = {key: seat for key, seat in battle.combatants.items() if table.can_act(key)}
    if assault.coordinator not in (None, *able):
        return None
    seats = [able[key] for key in assault.attackers if key in able]
    ready = sum(seat.due <= battle.tick or seat.stance is not None for seat in seats)
    return assault.but(penalty=min(assault.successes, ready))
