"""One run of a fight: the tactics by which everyone plays it, and how it ends."""

from collections.abc import Callable, Sequence
from random import Random

from scion.rules.engine.applying import keep_up
from scion.rules.forecast.declarations import Declarations
from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.matchups import Matchups, attack_with
from scion.rules.forecast.powers import BRIEF, Repertoire, Role, Trick, joining_first, repertoire
from scion.rules.forecast.targets import choose_target
from scion.rules.forecast.trial import Trial
from scion.rules.mechanics.combat.actions import Guard
from scion.rules.mechanics.combat.clinch import Maneuver, Wrestle
from scion.rules.mechanics.combat.clock import advance, refresh
from scion.rules.mechanics.combat.joining import JoinBattle, withdraw
from scion.rules.mechanics.combat.strikes import (
    Defend,
    RerollMiss,
    Take,
    do_over_gain,
    may_do_over,
    powers_against,
)
from scion.rules.mechanics.combat.turns import fix_reaction_count
from scion.rules.mechanics.powers.using import UsePower
from scion.rules.odds.pools import successes_of
from scion.rules.state import Character, Condition, Kind, Strike, Table, Until
from scion.rules.state.derived import incapacitated, levels_left
from scion.rules.values import Record, Refusal

STALEMATE_TICKS = 300
PASSING = (*BRIEF, Until.ACTIONS, Until.ATTACKS)
LEGEND_KEPT = 1
"""For a do-over."""
WORTH_A_REROLL = 0.5
"""The chance to hit."""
MOST_HEALINGS = 20
"""In one turn, for a power may be free."""


class OutOfTime(Exception):
    pass


class Run(Record):
    """How one run ended."""

    standing: frozenset[str]
    """The sides that have anyone left: one has won, and several are in a stalemate."""
    fallen: frozenset[str]
    ticks: int
    actions: int
    attacks: int
    legend_spent: dict[str, int]
    powers: frozenset[str]


class Plan:
    """What all the runs of one fight share. Work on it stops once `in_time` says no."""

    def __init__(self, lineup: Lineup, in_time: Callable[[], bool] = lambda: True) -> None:
        self.lineup, self.sides, self._in_time = lineup, lineup.sides, in_time
        self.table = _all_answering(lineup.table)
        self.known = Declarations()
        self.first = {key: joining_first(self.table[key]) for key in self.sides}
        self.powers: dict[str, Repertoire] = {key: {} for key in self.sides}
        self.matchups = Matchups(self.table)

        # Powers are judged as things stand, and weapons and targets once those powers are up.
        opening = Fight(self, Random(0))
        opening.join()
        self.matchups = Matchups(_settled(opening.trial.table))
        for key in opening.standing:
            self.check_time()
            like = self.matchups.first_like(key)
            enemies = list(opening.enemies_of(key))
            own = repertoire(self.matchups, key, enemies) if like == key else self.powers[like]
            self.powers[key] = own
        opening.open()
        self.matchups = Matchups(_settled(opening.trial.table))

    def check_time(self) -> None:
        if not self._in_time():
            raise OutOfTime


class Fight:
    def __init__(self, plan: Plan, chance: Random) -> None:
        self.plan, self.chance = plan, chance
        self.trial = Trial(plan.table, chance, plan.known)
        # In any order, so that no place in the list is a better one.
        self.standing = chance.sample(list(plan.sides), len(plan.sides))
        self._is_won = False
        self.actions = self.attacks = 0
        self.used: set[tuple[str, str]] = set()

    def run(self) -> Run:
        trial, sides = self.trial, self.plan.sides
        self.join()
        self.open()
        start = tick = trial.battle.tick
        self._answer_hits()
        while True:
            self.plan.check_time()
            keep_up(trial)
            up = trial.battle.up
            self._clear_the_fallen(but=up)
            if self._is_won or trial.battle.tick - start >= STALEMATE_TICKS:
                break
            tick = trial.battle.tick
            if len(up) > 1:
                self.chance.shuffle(up)
            for key in up:
                self._take_turn(key)
            if not up:  # Nobody is able to, for now.
                advance(trial)
        self._clear_the_fallen()
        before = self.plan.table
        return Run(
            frozenset(sides[key] for key in self.standing),
            frozenset(sides.keys() - self.standing),
            tick - start + 1,
            self.actions,
            self.attacks,
            {key: before[key].legend_points - trial[key].legend_points for key in sides},
            frozenset(name for _, name in self.used),
        )

    def join(self) -> None:
        trial = self.trial
        for group in self.plan.lineup.joining:
            early = [k for k in group if any(self._use(k, one) for one in self.plan.first[k])]
            if rest := tuple(key for key in group if key not in early):
                trial.number += 1
                JoinBattle(rest).perform(trial)
            for key in group:
                trial.update_seat(key, side=self.plan.sides[key])
        if not trial.battle.begun:
            fix_reaction_count(trial)

    def open(self) -> None:
        """What lasts and takes no action is used before anything else."""
        for key in self.standing:
            for trick in self.plan.powers[key].get(Role.OPENING, ()):
                if not trick.use.takes_action:
                    self._use_once(key, trick)

    def enemies_of(self, key: str) -> dict[str, int]:
        """Those who have not fallen, with the levels that they have left."""
        table, sides = self.trial.table, self.plan.sides
        return {
            other: levels
            for other in self.standing
            if sides[other] != sides[key]
            and (levels := levels_left(table.characters[other], table.house))
        }

    def _clear_the_fallen(self, but: list[str] | None = None) -> None:
        """Whoever is felled on their own tick still has their turn."""
        table = self.trial.table
        for key in tuple(self.standing):
            if incapacitated(table.characters[key], table.house) and key not in (but or ()):
                self.standing.remove(key)
                self._is_won = len({self.plan.sides[other] for other in self.standing}) < 2
                if but is not None:
                    withdraw(self.trial, key)

    def _take_turn(self, key: str) -> None:
        trial, powers = self.trial, self.plan.powers[key]
        enemies = self.enemies_of(key)
        target = choose_target(trial.table, self.plan.matchups, key, enemies)
        if self._wrestle(key) or (target and self._fight(key, target, powers)):
            self.actions += 1
        elif trial.table.can_act(key) and not trial.attempt(Guard(who=key)):
            raise Refusal(f"The forecast finds nothing that {trial[key].name} can do.")
        self._answer_hits()
        for trick in powers.get(Role.EXTRA_TURN, ()) if target else ():
            self._use_once(key, trick)

    def _wrestle(self, key: str) -> bool:
        trial = self.trial
        victim = trial.table.seat(key).holding
        if victim is None or not trial[victim].has(Condition.CLINCHED):
            return False
        return trial.attempt(Wrestle(Maneuver.CRUSH, who=key))

    def _fight(self, key: str, target: str, powers: Repertoire) -> bool:
        """Whether they have taken their action."""
        trial, matchup = self.trial, self.plan.matchups[key, target]
        if powers and self._use_powers(key, target, powers):
            return True
        if not trial.attempt(attack_with(trial.table, key, target, matchup.weapon)):
            return False
        self.attacks += 1
        misses = trial.battle.misses
        if misses and misses[-1].number == trial.number and matchup.hurts:
            self._reroll(misses[-1])
        return True

    def _use_powers(self, key: str, target: str, powers: Repertoire) -> bool:
        """Whether one has taken their action."""
        for trick in powers.get(Role.HEALING, ()):
            for _ in range(MOST_HEALINGS):
                if not (
                    self.trial[key].health.total and self._use(key, trick, keeping=LEGEND_KEPT)
                ):
                    break
        for trick in powers.get(Role.OPENING, ()):
            if trick.use.takes_action and self._use_once(key, trick):
                return True
        for trick in powers.get(Role.STRIKE, ()):
            if self._use(key, trick, [target]) and trick.use.takes_action:
                return True
        for trick in powers.get(Role.EDGE, ()):
            self._use(key, trick, keeping=LEGEND_KEPT)
        return False

    def _reroll(self, miss: Strike) -> None:
        key, pool = miss.blow.attacker, miss.roll.pool
        if pool.free_reroll or self.trial[key].legend_points > LEGEND_KEPT:
            chance = successes_of(pool).at_least(pool.difficulty.total + miss.blow.dv.total)
            if pool.free_reroll or chance >= WORTH_A_REROLL:
                self.trial.attempt(RerollMiss(key, miss.number))

    def _answer_hits(self) -> None:
        trial = self.trial
        while hits := trial.battle.hits:
            hit, key = hits[0], hits[0].blow.target
            if not (self._is_dangerous(hit) and self._ward_off(hit)):
                Take(key, hit.number).perform(trial)

    def _is_dangerous(self, hit: Strike) -> bool:
        pair = hit.blow.attacker, hit.blow.target
        return pair[0] not in self.plan.sides or self.plan.matchups[pair].hurts

    def _ward_off(self, hit: Strike) -> bool:
        trial, key = self.trial, hit.blow.target
        if do_over_gain(trial[key]) > hit.threshold and may_do_over(trial.table, hit):
            return trial.attempt(Defend(key, hit.number))
        for name, which in powers_against(trial.table, hit):
            if trial.attempt(UsePower(key, name, use=which)):
                self.used.add((key, name))
                return hit not in trial.battle.hits
        return False

    def _use_once(self, key: str, trick: Trick) -> bool:
        if (key, trick.name) in self.used:
            return False
        enemies = list(self.enemies_of(key)) if trick.use.harmful else []
        return self._use(key, trick, enemies)

    def _use(self, key: str, trick: Trick, enemies: Sequence[str] = (), keeping: int = 0) -> bool:
        trial = self.trial
        if trick.is_open_to(trial[key], keeping=keeping) and trial.attempt(trick.by(key, enemies)):
            self.used.add((key, trick.name))
            return True
        return False


def _all_answering(table: Table) -> Table:
    """Whoever has anything to answer a hit with is asked, whatever their habit."""
    characters = {
        key: one.but(habits=one.habits.but(auto_take=_has_no_answer(one)), kept={})
        for key, one in table.characters.items()
    }
    return table.but(characters=characters)


def _has_no_answer(one: Character) -> bool:
    return not one.powers and (one.kind is Kind.EXTRA or not one.legend_points)


def _settled(table: Table) -> Table:
    """Without the penalties and advantages of the moment."""
    trial = Trial(table, Random(0))
    trial.update_battle(hits=())
    for key in table.combatants:
        refresh(trial, key)
        trial.put(key, trial[key].after(*PASSING).without(Condition.PRONE))
    return trial.table
