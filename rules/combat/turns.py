"""Taking one's turn: what every action in battle has in common."""

from typing import ClassVar

from scion.rules.characters.derived import inactive, incapacitated
from scion.rules.characters.time import on_each_action
from scion.rules.combat.battle import Battle
from scion.rules.combat.clock import refresh
from scion.rules.combat.holds import impose, knock_down, leave_clinch
from scion.rules.modifiers import PRONE, Effect, Modifier, Stat, Tag, Until
from scion.rules.names import awaited_names
from scion.rules.play import Action, Play
from scion.rules.record import Record
from scion.rules.refusals import NotYourTurn, Refusal
from scion.rules.rolls.pool import AGILITY, Request, pool_for
from scion.rules.rolls.rolling import roll_reflexively
from scion.rules.table import Table

ACTION_PENALTY = "last action"


class Pace(Record):
    """What an action costs: ticks until the next, and DV until then."""

    speed: int = 5
    dv: int = -1

    def along_with(self, other: "Pace") -> "Pace":
        return Pace(max(self.speed, other.speed), min(self.dv, other.dv))


class Turn(Action, kw_only=True):
    """An action that takes a combatant's turn. `speed` and `dv` override its own."""

    keeps_hold: ClassVar[bool] = False
    outside_battle: ClassVar[bool] = False

    who: str
    speed: int | None = None
    dv: int | None = None

    def act(self, play: Play) -> Pace:
        """Do the deed, and say what it costs."""
        raise NotImplementedError

    def perform(self, play: Play) -> None:
        if self.outside_battle and self.who not in play.table.combatants:
            self.act(play)
            return
        self._begin(play)
        stance = play.table.seat(self.who).stance
        pace = self.act(play)
        if play.table.seat(self.who).stance is stance:
            play.update_seat(self.who, stance=None)
        self._end(play, pace)

    def _begin(self, play: Play) -> None:
        battle = play.battle
        refuse_out_of_turn(play.table, self.who)
        play.system = battle.system
        if not battle.begun:
            fix_reaction_count(play)
        if battle.misses:
            play.update_battle(misses=tuple(m for m in battle.misses if m.tick == battle.tick))
        if self.who not in battle.up:
            refresh(play, self.who)
        play.update_seat(self.who, protecting=None)
        if not self.keeps_hold:
            leave_clinch(play, self.who)

    def _end(self, play: Play, pace: Pace) -> None:
        key, tick = self.who, play.battle.tick
        speed = max(1, pace.speed + play[key].total(Stat.SPEED))
        due = tick + (speed if self.speed is None else self.speed)
        if (fixed := play.amended("tick")) is not None:
            due = max(tick, fixed)
        play.update_seat(key, due=due)
        play.put(key, play[key].after_use((Stat.SPEED,)).after(Until.ACTION))
        usual = pace.dv if play.table.system_for(key).action_penalties else 0
        if penalty := usual if self.dv is None else self.dv:
            impose(play, key, Modifier(ACTION_PENALTY, (Effect(Stat.DV, penalty),), Until.REFRESH))
        keep_footing(play, key)
        on_each_action(play, key)


def fix_reaction_count(play: Play) -> None:
    seats = play.battle.combatants.values()
    play.update_battle(reaction_count=max(seat.join_successes for seat in seats))


def can_act(table: Table, key: str) -> bool:
    try:
        refuse_out_of_turn(table, key)
    except Refusal:
        return False
    return True


def refuse_out_of_turn(table: Table, key: str) -> None:
    battle, name = table.battle, table[key].name
    if battle is None or key not in battle.combatants:
        raise Refusal(f"{name} has not joined a battle here. +joinbattle does that.")
    if inactive(table.felt(key), table.house):
        raise NotYourTurn(f"{name} is Inactive, and cannot act. {waiting_for(table, battle)}")
    seat = battle.combatants[key]
    leaving_early = seat.stance is not None and seat.stance.taken < battle.tick
    if seat.due > battle.tick and not leaving_early:
        raise NotYourTurn(f"{name} acts on tick {seat.due}. {waiting_for(table, battle)}")
    if any(hit.tick < battle.tick for hit in battle.hits):
        raise NotYourTurn(f"{_named(table, battle.deciding)} must first answer an earlier attack.")


def waiting_for(table: Table, battle: Battle) -> str:
    if battle.up:
        return f"Up now on tick {battle.tick}: {_named(table, battle.up)}."
    if battle.hits:
        return f"Waiting on {_named(table, battle.deciding)} to answer an attack."
    return "Nobody can act."


def keep_footing(play: Play, key: str) -> None:
    """On unstable footing, any action risks a fall, unless staying up is automatic."""
    character = play.table.felt(key)
    difficulty = character.total(Stat.FOOTING)
    if difficulty <= 0 or character.modifier(PRONE.label) or incapacitated(character, play.house):
        return
    request = Request(AGILITY, difficulty)
    pool = pool_for(play.table, key, request, (Tag.REFLEXIVE,))
    if pool.dice.total >= pool.dice_for_automatic_success:
        return
    if not roll_reflexively(play, key, request, "keep footing").succeeded:
        knock_down(play, key)


def _named(table: Table, keys: list[str]) -> str:
    names = [table[key].name for key in keys if not table[key].hidden]
    return awaited_names(names, and_unseen=len(names) < len(keys))
