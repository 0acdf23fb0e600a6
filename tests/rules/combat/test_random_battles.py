"""What must hold of any battle, whatever is tried in it."""

import random

import msgspec
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from scion.rules import HouseRules, JoinBattle, Refusal, Table, apply, undo
from scion.rules.engine import Amendment, amend
from scion.rules.mechanics.combat.clock import stalled
from scion.rules.mechanics.storytelling.rulings import FixCombatant
from scion.rules.mechanics.storytelling.running import StartBattle
from scion.rules.state.derived import health_track, inactive
from tests.rules.combat.random_play import PLAYERS, any_action, gifted
from tests.rules.playing import player

SEEDS = st.integers(0, 2**32)


def saved(table):
    return msgspec.json.encode(table)


class RandomBattle(RuleBasedStateMachine):
    @initialize(
        seed=SEEDS, system=st.sampled_from(["scion", "scion", "overhaul"]), at_once=st.booleans()
    )
    def open(self, seed, system, at_once):
        self.chance = random.Random(seed)
        self.number = 0
        self.history = []
        characters = {key: gifted(one, self.chance) for key, one in PLAYERS.items()}
        characters["storyteller"] = player("Sam", "")
        self.table = Table(characters, HouseRules(simultaneous_ticks=at_once))
        self.play(StartBattle("storyteller", system))
        for key in PLAYERS:
            self.play(JoinBattle((key,)))

    def dice(self, count, sides):
        return [self.chance.randint(1, sides) for _ in range(count)]

    def play(self, action):
        before, stored = self.table, saved(self.table)
        self.number += 1
        try:
            self.table, result = apply(before, action, dice=self.dice, number=self.number)
        except Refusal:
            return
        finally:
            assert saved(before) == stored
        assert undo(self.table, result)[0] == before
        if result.undoable:
            self.history.append((before, result))
        elif result.changes:  # To a bystander, which no undo would take back.
            self.history.clear()
        if before.battle and before.battle.begun and not isinstance(action, FixCombatant):
            assert self.table.battle.tick >= before.battle.tick
            self.check_nobody_was_skipped(before, action)

    def check_nobody_was_skipped(self, before, action):
        """Whoever could act before and after, and did not, keeps their tick."""
        ended_a_hold = {seat.holding for seat in before.combatants.values()}
        for key, seat in before.combatants.items():
            if key in self.table.combatants and key not in (
                getattr(action, "who", None),
                *ended_a_hold,
            ):
                able = not any(inactive(t[key], t.house) for t in (before, self.table))
                if able and not before[key].modifiers and not self.table[key].health.total:
                    assert self.table.combatants[key].due == seat.due

    @rule(seed=SEEDS)
    def act(self, seed):
        chance = random.Random(seed)
        for _ in range(5):
            self.play(any_action(self.table, chance))

    @rule(steps=st.integers(1, 3))
    def go_back(self, steps):
        for _ in range(min(steps, len(self.history))):
            before, result = self.history.pop()
            self.table = undo(self.table, result)[0]
            assert self.table == before

    @rule(amendment=st.sampled_from([Amendment(dv=1), Amendment(more_dice=2), Amendment(damage=1)]))
    def fix(self, amendment):
        if self.history and self.history[-1][1].amends is None:
            before = self.table
            self.number += 1
            try:
                self.table, result = amend(
                    before, [self.history[-1][1]], amendment, dice=self.dice, number=self.number
                )
            except Refusal:
                return
            self.history.append((before, result))

    @invariant()
    def the_clock_passes_nobody_and_waits_for_somebody(self):
        battle = self.table.battle
        assert all(seat.due >= battle.tick for seat in battle.combatants.values())
        assert battle.up or battle.hits or stalled(self.table)

    @invariant()
    def points_and_wounds_stay_in_range(self):
        for one in self.table.characters.values():
            assert 0 <= one.legend_points <= one.legend_pool
            assert 0 <= one.willpower_points <= one.sheet["Willpower"]
            assert 0 <= one.health.total <= len(health_track(one, self.table.house))
            assert all(weapon.rounds >= 0 for weapon in one.gear.weapons.values())

    @invariant()
    def a_saved_battle_loads_equal_and_names_only_those_at_the_table(self):
        assert msgspec.json.decode(saved(self.table), type=Table) == self.table
        assert set(self.table.cast) <= self.table.characters.keys()


TestRandomBattles = RandomBattle.TestCase
TestRandomBattles.settings = settings(
    derandomize=True,
    phases=[Phase.generate],  # Steps are seeds, which shrinking cannot simplify.
    max_examples=25,
    stateful_step_count=30,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
