"""Joining battle, and leaving it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import auto
from typing import ClassVar

from scion.rules.engine import Action, CharacterAction, Fact, Play, Rolled, User
from scion.rules.engine.applying import HistoryFact
from scion.rules.mechanics.combat.clock import INACTIVE_SPEED
from scion.rules.mechanics.combat.holds import release
from scion.rules.mechanics.combat.strikes import accept_hits
from scion.rules.mechanics.rolls.rolling import pay_for_reroll, roll_declared
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import Kind, Printed, Request, Sheet, Table, Tag, Terms, Until, terms_of
from scion.rules.state.battle import Battle, Combatant
from scion.rules.state.requests import printed_terms
from scion.rules.values import MAX_COMBATANTS, Pool, Refusal, Roll, Text, check_limit, exactly

LATEST_FIRST_TICK = 6
JOIN_BATTLE = Tag.JOIN_BATTLE.value


class JoinFact(Fact):
    JOINED_LATE = auto()
    JOINED_FIRST = auto()
    JOINED_TOGETHER = auto()
    LEFT_BATTLE = auto()
    SIDE_TAKEN = auto()


def join_battle_terms(sheet: Sheet) -> Terms:
    if Printed.JOIN_BATTLE in sheet.printed:
        return printed_terms(sheet, sheet.printed[Printed.JOIN_BATTLE], "Wits", "Awareness")
    return terms_of("Wits", "Awareness")


def open_battle(play: Play, system: str | None = None) -> None:
    """Open a battle, by default under the room's combat system."""
    table = play.table
    system = system or combat_system(table).name
    play.update_table(battle=Battle(system), opened=table.opened or play.number)


def join_waiting_npcs(play: Play) -> None:
    """Roll the scene's NPCs into a battle that has just opened, each group on one roll."""
    for keys in waiting_npcs(play.table):
        if len(play.battle.combatants) + len(keys) < MAX_COMBATANTS:
            JoinBattle(keys).perform(play)
            tell_of_group(play, keys)


def tell_of_group(play: Play, keys: tuple[str, ...]) -> None:
    if len(keys) > 1:
        play.note(JoinFact.JOINED_TOGETHER, keys[0])


def waiting_npcs(table: Table) -> list[tuple[str, ...]]:
    """Return the NPCs who could fight and are in no battle, in the groups that they came in."""
    away = table.away
    able = (k for k in table.npcs if not (table[k].kind is Kind.OBJECT or table[k].health.dead))
    outside = (key for key in able if not (key in table.combatants or table.player_of(key) in away))
    return in_groups(table, outside)


def in_groups(table: Table, keys: Iterable[str]) -> list[tuple[str, ...]]:
    """Sort people into those who share a Join Battle roll: the NPCs who came in together."""
    groups = defaultdict(list)
    for key in keys:
        entrance = "" if table[key].is_player else key.rpartition(":")[0]
        groups[entrance or key, table[key].hidden].append(key)
    return list(map(tuple, groups.values()))


@contextmanager
def joining(play: Play, keys: tuple[str, ...]) -> Iterator[None]:
    if opening := play.table.battle is None:
        open_battle(play)
    for key in keys:
        if key in play.battle.combatants or play[key].kind is Kind.OBJECT:
            raise Refusal("{} is in the battle already.", play[key])
        play.table.must_be_here(key)
    check_limit(len(play.battle.combatants) + len(keys), MAX_COMBATANTS, "combatants")
    yield
    play.table = play.table.with_aboard(play.table.aboard)
    if opening and play.table.scene:
        with play.unamended():
            join_waiting_npcs(play)


def join_first(play: Play, key: str) -> None:
    """Join without a roll, before all else on the first tick."""
    with joining(play, (key,)):
        if play.battle.tick:
            raise Refusal(Text("The battle's first tick has passed. +joinbattle joins it late."))
        sheet = play[key].effective_sheet
        wits = sheet["Wits"] + sheet.epic_dots("Wits")
        seat = Combatant(due=play.battle.tick, leads=True, precedence=wits)
        play.update_battle(combatants=play.battle.combatants | {key: seat})
        set_first_ticks(play)
        play.note(JoinFact.JOINED_FIRST, key, amount=play.table.seat(key).due)


class JoinBattle(Action, tag="JoinBattle"):
    """Roll Join Battle. A group joins on the roll of its first member."""

    who: tuple[str, ...]
    request: Request | None = None

    def permit(self, table: Table, user: User) -> None:
        for key in self.who:
            user.must_control(table, key)

    def perform(self, play: Play) -> None:
        if not self.who:
            raise Refusal("Name who joins the battle.")
        with joining(play, self.who):
            self.roll(play)

    def roll(self, play: Play) -> None:
        self._seat(play)
        roller = self.who[0]
        request = self.request or Request(())
        request = request.but(
            terms=request.terms or join_battle_terms(play[roller].effective_sheet)
        )
        roll = roll_declared(
            play, roller, request, JOIN_BATTLE, (JOIN_BATTLE,), needs_training=False
        )
        self._seat(
            play, joined=play.number, join_successes=roll.successes, join_botched=roll.botched
        )
        battle = play.battle
        if battle.reaction_count is None:
            set_first_ticks(play)
        else:
            wait = max(0, max(battle.reaction_count, LATEST_FIRST_TICK) - roll.successes)
            self._seat(play, due=battle.tick + wait, late=True)
            late = play[roller].name + (" and the rest" if len(self.who) > 1 else "")
            play.note(JoinFact.JOINED_LATE, roller, amount=battle.tick + wait, detail=late)

    def _seat(self, play: Play, **changes: int) -> None:
        seats = {key: play.table.seat(key).but(**changes) for key in self.who}
        play.update_battle(combatants=play.battle.combatants | seats)


class RerollJoinBattle(CharacterAction, tag="RerollJoinBattle"):
    """Others may have joined since, so it is not played again as other rolls are."""

    undo_label: ClassVar[str] = "reroll"

    number: int
    pool: Pool

    def perform(self, play: Play) -> None:
        key = self.who
        play.table.must_have_combatant(key)
        if play.battle.begun:
            raise Refusal("Join Battle can be rerolled only until the battle begins.")
        if play.table.seat(key).join_rerolled:
            raise Refusal("{}'s Join Battle has had its reroll already.", play[key])
        joined = play.table.seat(key).joined
        if joined not in (None, self.number):
            raise Refusal("{} joined this battle on #{}, not #{}.", play[key], joined, self.number)
        play.system = play.battle.system
        roll = Roll(self.pool, play.draw(key, JOIN_BATTLE, self.pool.dice.total))
        play.note(HistoryFact.REROLLED, key, amount=self.number)
        play.tell(Rolled(play.who(key), roll, purpose=JOIN_BATTLE))
        pay_for_reroll(play, key, self.pool)
        # One result may hold the rolls of several groups.
        seats = play.battle.combatants
        together = (other for other in seats if other == key or seats[other].joined == self.number)
        for other in next(group for group in in_groups(play.table, together) if key in group):
            play.update_seat(
                other, join_successes=roll.successes, join_botched=roll.botched, join_rerolled=True
            )
        set_first_ticks(play)


class TakeSide(CharacterAction, tag="TakeSide"):
    side: str

    def perform(self, play: Play) -> None:
        play.table.must_have_combatant(self.who)
        side = exactly(self.side, map(play.table.side_of, play.battle.combatants)) or self.side
        play.update_seat(self.who, side=side)
        play.note(JoinFact.SIDE_TAKEN, self.who, detail=side)


def set_first_ticks(play: Play) -> None:
    """Until the battle begins, first ticks follow the best roll so far."""
    if play.table.battle is None or play.battle.begun:
        return
    seats = play.battle.combatants
    reaction_count = max((seat.join_successes for seat in seats.values()), default=0)

    def first_tick(seat: Combatant) -> int:
        behind = LATEST_FIRST_TICK if seat.join_botched else reaction_count - seat.join_successes
        return 0 if seat.leads else min(LATEST_FIRST_TICK, behind)

    due = {key: first_tick(seat) for key, seat in seats.items()}
    able = set(filter(play.table.can_act, seats)) or set(seats)
    start = min((due[key] for key in able), default=0)
    for key in seats.keys() - able:
        while due[key] <= start:  # Their turns pass, so that nobody waits on them.
            due[key] += INACTIVE_SPEED
    if start != play.battle.tick or any(seat.due != due[key] for key, seat in seats.items()):
        seats = {key: seat.but(due=due[key]) for key, seat in seats.items()}
        play.update_battle(combatants=seats, tick=start)


def withdraw(play: Play, key: str) -> None:
    """Take someone out of the battle, with every tie that it has to them."""
    accept_hits(play, key)
    for other, seat in play.battle.combatants.items():
        if seat.holding and key in (other, seat.holding):
            release(play, other)
        if key in (seat.vehicle, play.table.seat_at_tick_start(other).vehicle):
            play.update_seat(other, vehicle=None, driving=False, felt_posture=None)
        if seat.protecting == key:
            play.update_seat(other, protecting=None)
    battle, aboard = play.battle, play.table.aboard
    play.update_battle(
        combatants={other: seat for other, seat in battle.combatants.items() if other != key},
        misses=tuple(m for m in battle.misses if key not in (m.blow.attacker, m.blow.target)),
        assaults=tuple(
            assault
            for assault in battle.assaults
            if key not in (assault.target, assault.coordinator)
        ),
    )
    play.put(key, play[key].after_battle())
    play.table = play.table.with_in_scene(key).with_aboard(aboard)
    if not play.table.belongs(key):
        play.put(key, play[key].after(Until.SCENE))
    set_first_ticks(play)
