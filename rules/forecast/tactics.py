"""What everyone in a forecast chooses to do. The engine does the rest."""

from collections.abc import Iterator, Sequence
from hashlib import blake2s

from scion.rules.forecast.footwork import close_in, keep_range
from scion.rules.forecast.matchups import attack_with
from scion.rules.forecast.plan import Plan
from scion.rules.forecast.power_uses import PowerUse
from scion.rules.forecast.powers import PowersByRole, Role
from scion.rules.forecast.targets import Choice, choose_attack
from scion.rules.forecast.trial import Trial
from scion.rules.mechanics.characters.power_costs import is_spent
from scion.rules.mechanics.combat.actions import Guard
from scion.rules.mechanics.combat.clinch import Maneuver, Wrestle
from scion.rules.mechanics.combat.joining import JoinBattle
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
from scion.rules.state import Condition, Kind, Strike
from scion.rules.state.derived import levels_left
from scion.rules.state.line import Course
from scion.rules.values import Refusal

LEGEND_KEPT = 1
"""The Legend that a fighter keeps back for a defensive do-over."""
WORTH_A_REROLL = 0.5
"""A miss is rerolled if the chance to hit is this good."""
MOST_HEALINGS = 20
"""The limit on healing powers in one turn, since a power may be free."""


class Tactics:
    """Chooses the actions of every side in one run, and counts what they do."""

    def __init__(self, plan: Plan, seed: str = "") -> None:
        self.plan = plan
        self.trial = Trial(plan.table, seed)
        # In any order, so that no place in the list is a better one.
        self.seated = sorted(plan.sides, key=lambda key: blake2s(f"{seed}/{key}".encode()).digest())
        self.actions = 0
        self.used: set[tuple[str, str]] = set()
        """Each power's name, after its user's key."""

    def join_battle(self) -> None:
        trial = self.trial
        for group in self.plan.lineup.joining:
            early = [
                k for k in group if any(self._use(k, one) for one in self.plan.joining_first[k])
            ]
            if rest := tuple(key for key in group if key not in early):
                trial.number += 1
                JoinBattle(rest).perform(trial)
            for key in group:
                trial.update_seat(key, side=self.plan.sides[key])
        if not trial.battle.begun:
            fix_reaction_count(trial)

    def use_opening_powers(self) -> None:
        """Use the lasting powers that take no action, before the fight starts."""
        for key in self.seated:
            for power, others in self._lasting(key):
                if not power.is_action:
                    self._use(key, power, others)

    def _lasting(self, key: str) -> Iterator[tuple[PowerUse, list[str]]]:
        """Yield each lasting power that a fighter has yet to use, with whom it is for."""
        powers = self.plan.powers[key]
        for role in (Role.OPENING, Role.HINDRANCE, Role.AID):
            for power in powers.get(role, ()):
                if (key, power.name) in self.used or not power.can_pay(self.trial[key]):
                    continue
                if role is Role.OPENING:
                    yield power, []
                elif role is Role.HINDRANCE:
                    yield power, list(self.enemies_of(key))
                elif friends := [*filter(self._is_no_extra, self.friends_of(key))]:
                    yield power, friends

    def _is_no_extra(self, key: str) -> bool:
        return self.trial[key].kind is not Kind.EXTRA

    def standing(self) -> list[str]:
        table = self.trial.table
        return [key for key in self.seated if levels_left(table.characters[key], table.house)]

    def may_be_healed(self, key: str) -> bool:
        return any(self._rescues(friend, key) for friend in self.friends_of(key))

    def friends_of(self, key: str) -> list[str]:
        """The others on a fighter's side who have not fallen."""
        sides = self.plan.sides
        return [one for one in self.standing() if sides[one] == sides[key] and one != key]

    def enemies_of(self, key: str) -> dict[str, int]:
        """Map a fighter's enemies who have not fallen to the health levels that they have left."""
        table, sides = self.trial.table, self.plan.sides
        return {
            other: levels
            for other in self.seated
            if sides[other] != sides[key]
            and (levels := levels_left(table.characters[other], table.house))
        }

    def take_turn(self, key: str) -> None:
        trial, powers = self.trial, self.plan.powers[key]
        enemies = self.enemies_of(key)
        choice = choose_attack(trial.table, self.plan.matchups, key, enemies)
        if self._wrestle(key) or (choice and self._fight(key, choice, powers)):
            self.actions += 1
        elif trial.table.can_act(key) and not trial.attempt(Guard(who=key)):
            raise Refusal("The forecast finds nothing that one of the fighters can do.")
        self.answer_hits()
        for power in powers.get(Role.EXTRA_TURN, ()) if choice else ():
            if (key, power.name) not in self.used:
                self._use(key, power)

    def _wrestle(self, key: str) -> bool:
        trial = self.trial
        victim = trial.table.seat(key).holding
        if victim is None or not trial[victim].has(Condition.CLINCHED):
            return False
        allied = self.plan.sides.get(victim) == self.plan.sides[key]
        return trial.attempt(Wrestle(Maneuver.BREAK if allied else Maneuver.CRUSH, who=key))

    def _fight(self, key: str, choice: Choice, powers: PowersByRole) -> bool:
        """Try to act against the target, and return whether that took the fighter's action."""
        trial, (target, matchup, wait, course) = self.trial, choice
        if powers and self._use_powers(key, target, powers):
            return True
        if wait:
            return close_in(trial, key, course)
        for power in powers.get(Role.EDGE, ()):
            self._use(key, power, keeping=LEGEND_KEPT)
        weapon = trial[key].gear.arms[matchup.weapon]
        if not trial.attempt(attack_with(trial.table, key, target, matchup.weapon)):
            return False
        misses = trial.battle.misses
        if misses and misses[-1].number == trial.number and matchup.hurts:
            self._reroll(misses[-1])
        if trial.table.positions is not None:
            keep_range(trial, self.plan.matchups, key, target, weapon, self.enemies_of(key))
        return True

    def _use_powers(self, key: str, target: str, powers: PowersByRole) -> bool:
        """Use the powers that help now, and return whether one took the fighter's action."""
        for power in powers.get(Role.HEALING, ()):
            for _ in range(MOST_HEALINGS):
                if not (
                    self.trial[key].health.total and self._use(key, power, keeping=LEGEND_KEPT)
                ):
                    break
        if Role.RESCUE in powers and any(self._rescue(key, one) for one in self.seated):
            return True
        for power, others in self._lasting(key):
            if self._use(key, power, others) and power.is_action:
                return True
        for power in powers.get(Role.STRIKE, ()):
            others = [enemy for enemy in self.enemies_of(key) if enemy != target]
            if self._use(key, power, [target, *others]) and power.is_action:
                return True
        return False

    def _rescue(self, key: str, fallen: str) -> bool:
        """Heal a fallen friend, or run to them. Return whether that took the fighter's action."""
        for power in self._rescues(key, fallen):
            if self._use(key, power, [fallen]):
                return power.is_action
            if self.trial.was_out_of_reach:
                return close_in(self.trial, key, Course(fallen))
        return False

    def _rescues(self, key: str, fallen: str) -> list[PowerUse]:
        """Return the powers with which a fighter could heal someone, if that is a fallen friend."""
        table, sides, patient = self.trial.table, self.plan.sides, self.trial[fallen]
        past_help = patient.kind is Kind.EXTRA or patient.health.dead
        if sides[fallen] != sides[key] or past_help or levels_left(patient, table.house):
            return []
        return [
            power
            for power in self.plan.powers[key].get(Role.RESCUE, ())
            if power.can_pay(table[key]) and not is_spent(table, key, power.name, power.use, fallen)
        ]

    def _reroll(self, miss: Strike) -> None:
        key, pool = miss.blow.attacker, miss.roll.pool
        if pool.free_reroll or self.trial[key].legend_points > LEGEND_KEPT:
            chance = successes_of(pool).at_least(pool.difficulty.total + miss.blow.dv.total)
            if pool.free_reroll or chance >= WORTH_A_REROLL:
                self.trial.attempt(RerollMiss(key, miss.number))

    def answer_hits(self) -> None:
        trial = self.trial
        while hits := trial.battle.hits:
            hit, key = hits[0], hits[0].blow.target
            if not (self._is_dangerous(hit) and self._defend(hit)):
                Take(key, hit.number).perform(trial)

    def _is_dangerous(self, hit: Strike) -> bool:
        pair = hit.blow.attacker, hit.blow.target
        return pair[0] not in self.plan.sides or self.plan.matchups[pair].hurts

    def _defend(self, hit: Strike) -> bool:
        trial, key = self.trial, hit.blow.target
        if do_over_gain(trial[key]) > hit.threshold and may_do_over(trial.table, hit):
            return trial.attempt(Defend(key, hit.number))
        for name, which in powers_against(trial.table, hit):
            if trial.attempt(UsePower(key, name, use=which)):
                self.used.add((key, name))
                return hit not in trial.battle.hits
        return False

    def _use(self, key: str, power: PowerUse, others: Sequence[str] = (), keeping: int = 0) -> bool:
        trial = self.trial
        if power.can_pay(trial[key], keeping=keeping) and trial.attempt(power.by(key, others)):
            self.used.add((key, power.name))
            return True
        return False
