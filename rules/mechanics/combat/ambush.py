"""An ambush: the Stealth contest, then the surprise attack, then Join Battle."""

from enum import auto

from scion.rules.engine import Action, Fact, Play, User
from scion.rules.engine.events import TurnCame
from scion.rules.mechanics.combat.attack import Attack
from scion.rules.mechanics.combat.hiding import SNEAK, reveal, watch
from scion.rules.mechanics.combat.joining import JoinBattle, in_groups, joining, tell_of_group
from scion.rules.mechanics.rolls.pool import pool_for
from scion.rules.mechanics.rolls.rolling import roll_declared
from scion.rules.state import Kind, Table
from scion.rules.state.battle import Battle, Combatant
from scion.rules.values import Refusal, Text, no_dice

LIE_IN_AMBUSH = "lie in ambush"


class AmbushFact(Fact):
    AMBUSH_SPRUNG = auto()
    AMBUSH_NOTICED = auto()
    AMBUSH_FOILED = auto()


class Ambush(Action, tag="Ambush"):
    """Attacks that come before the first tick, and cost no turn, unless someone notices."""

    attacks: tuple[Attack, ...]
    watchers: tuple[str, ...] = ()
    """Those who could notice besides the targets. By default, all the ambushers' enemies."""

    def permit(self, table: Table, user: User) -> None:
        for key in (attack.who for attack in self.attacks):
            user.must_control(table, key)
        if self.watchers:
            user.must_be_storyteller(table, "say who could notice an ambush")
        for key in self.watchers:
            user.must_reach(table, key)
        seats = {key: Combatant() for key in self._everyone(table) if user.controls(table, key)}
        seated = table.but(battle=Battle(combatants=seats | table.combatants))
        for key in filter(lambda key: table[key].is_player, self._everyone(table)):
            user.must_attack(seated, key)
        for attack in self.attacks:
            attack.permit(seated, user)

    def perform(self, play: Play) -> None:
        sneaks = [attack.who for attack in self.attacks]
        self._check(play.table, sneaks)
        watchers = [*self._targets, *(self.watchers or self._enemies(play.table))]
        newcomers = [key for key in self._everyone(play.table) if key not in play.table.combatants]
        with joining(play, tuple(newcomers)):
            seats = play.battle.combatants | dict.fromkeys(newcomers, Combatant())
            play.update_battle(combatants=seats, ambushed=True)
            play.table = play.table.with_aboard(play.table.aboard)
            for attack in self.attacks:  # What cannot be done is refused before any die.
                attack.declare(Play(play.table, no_dice, 0))
            reveal(play, *sneaks)
            with play.unamended():  # A fix is for the attacks alone.
                sprung = _goes_unnoticed(play, sneaks, watchers)
            if sprung:
                self._strike(play, sneaks)
            with play.unamended():
                _join(play, newcomers)
        play.tell(TurnCame(play.battle.tick, tuple(map(play.who, play.battle.up))))

    def _check(self, table: Table, sneaks: list[str]) -> None:
        if table.battle and (table.battle.begun or table.battle.ambushed):
            raise Refusal(Text("An ambush opens a battle, and this one has begun. Try +act hide."))
        for key in sneaks:
            table.must_be_able(key)
            if table[key].kind is Kind.OBJECT or key in self._targets:
                raise Refusal("{} cannot be one of the ambushers.", table[key])
            if key in table.combatants and table.player_of(key):
                raise Refusal("{} has joined the battle, and it is too late to ambush.", table[key])

    def _strike(self, play: Play, sneaks: list[str]) -> None:
        before = {key: play.table.seat(key).precedence for key in sneaks}
        for key in sneaks:  # As an opening move, it bites at once.
            play.update_seat(key, precedence=1, due=play.battle.tick)
        for attack in self.attacks:
            if not any(play[key].health.dead for key in attack.intent.targets):
                attack.but(intent=attack.intent.but(unexpected=True)).act(play)
        for key, precedence in before.items():
            play.update_seat(key, precedence=precedence)

    @property
    def _targets(self) -> list[str]:
        return [key for attack in self.attacks for key in attack.intent.targets]

    def _enemies(self, table: Table) -> list[str]:
        side = table.side_of(self.attacks[0].who)
        here = (key for key in table.players + table.npcs if table.player_of(key) not in table.away)
        return [key for key in here if table.side_of(key) != side and not table[key].hidden]

    def _everyone(self, table: Table) -> list[str]:
        """Return all who are to join the battle: the ambushers first."""
        sneaks = (attack.who for attack in self.attacks)
        keys = dict.fromkeys((*sneaks, *self._targets, *self.watchers, *self._enemies(table)))
        return [k for k in keys if table[k].kind is not Kind.OBJECT and not table[k].health.dead]


def _goes_unnoticed(play: Play, sneaks: list[str], watchers: list[str]) -> bool:
    """The clumsiest rolls for all. Whoever matches them notices, and raises the alarm."""
    table = play.table
    sneak = min(sneaks, key=lambda key: pool_for(table, key, SNEAK).expected_margin)
    hiding = roll_declared(play, sneak, SNEAK, LIE_IN_AMBUSH)
    able = (key for key in dict.fromkeys(watchers) if key in table.combatants and key not in sneaks)
    noticing = [key for key in filter(table.can_act, able) if watch(play, key, sneak, hiding)]
    for key in noticing:
        play.note(AmbushFact.AMBUSH_NOTICED, key)
    play.note(AmbushFact.AMBUSH_FOILED if noticing else AmbushFact.AMBUSH_SPRUNG)
    return not noticing


def _join(play: Play, newcomers: list[str]) -> None:
    """Join Battle comes with the attack, so a stunt declared on that still awaits its award."""
    living = [key for key in newcomers if not play[key].health.dead]
    stunting = [key for key in living if play[key].points.stunt_declared]
    for keys in in_groups(play.table, living):
        JoinBattle(keys).roll(play)
        tell_of_group(play, keys)
    for key in stunting:
        play.update(key, points=play[key].points.but(stunt_declared=True))
