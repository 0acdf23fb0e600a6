"""What each fighter can do to each other one, by the exact odds of their best weapon."""

from functools import lru_cache
from math import inf

from msgspec.json import encode

from scion.rules.forecast.trial import Trial
from scion.rules.mechanics.combat.attack import Attack
from scion.rules.mechanics.combat.clock import follow_action
from scion.rules.mechanics.combat.diceless import Diceless
from scion.rules.mechanics.combat.reach import range_difficulty
from scion.rules.mechanics.combat.turns import Pace
from scion.rules.mechanics.hazards.sight import longest_shot, sight_difficulty
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.odds.attack import full_odds
from scion.rules.state import Condition, Intent, Table
from scion.rules.values import Record, Refusal

HOPELESS = 0.05
"""A chance to hit, or a mean of levels for each hit, below this counts as nothing."""


class Matchup(Record):
    weapon: str = "unarmed"
    speed: int = 5
    close: bool = True
    hit: float = 0.0
    damage: float = 0.0
    """The mean levels of an attack, a miss counting as none."""
    fell: float = 0.0
    others: tuple["Matchup", ...] = ()
    """With each of their other weapons, the best first."""

    @property
    def damage_a_tick(self) -> float:
        return self.damage / self.speed

    @property
    def hurts(self) -> bool:
        return self.damage > HOPELESS * self.hit

    def ticks_to_fell(self, levels: float) -> float:
        if not self.damage:
            return inf
        return self.speed * max(levels / self.damage, 1 / self.hit)


class Matchups(dict[tuple[str, str], Matchup]):
    """Caches each `Matchup` by attacker and target, as if all were in reach.

    Identical fighters share theirs.
    """

    def __init__(self, table: Table) -> None:
        self.table = table.but(positions=None)
        self._at_range: dict[tuple[object, ...], Matchup | None] = {}
        self._fighter_ids: dict[str, bytes] = {}
        self._by_likeness: dict[tuple[bytes, bytes], Matchup] = {}

    def __missing__(self, pair: tuple[str, str]) -> Matchup:
        attacker, target = pair
        alike = self.fighter_id(attacker), self.fighter_id(target)
        if alike not in self._by_likeness:
            self._by_likeness[alike] = best_matchup(self.table, attacker, target)
        self[pair] = self._by_likeness[alike]
        return self[pair]

    def at_range(self, key: str, target: str, near: Matchup, yards: int) -> Matchup | None:
        """Return a ranged weapon's odds from so far off, or None if that is too far."""
        shooter = self.table.characters[key]
        harder = range_difficulty(shooter, shooter.gear.arms[near.weapon], yards)
        murk = sum(part.amount for part in sight_difficulty(shooter, yards))
        if harder is None or yards > (longest_shot(shooter) or yards):
            return None
        if not (harder or murk):
            return near
        case = self.fighter_id(key), self.fighter_id(target), near.weapon, harder + murk
        if case not in self._at_range:
            self._at_range[case] = matchup_with(self.table, key, target, near.weapon, yards)
        return self._at_range[case]

    def fighter_id(self, key: str) -> bytes:
        """Return an id that is shared by fighters who differ only in name and tick."""
        if key not in self._fighter_ids:
            table = self.table
            state = table[key].but(name=""), table.seat(key).but(due=0), table.side_of(key)
            self._fighter_ids[key] = encode(state)
        return self._fighter_ids[key]

    def move_to(self, table: Table, changed: str) -> None:
        """Switch to a table at which one fighter has changed."""
        self.table = table.but(positions=None)
        self._fighter_ids.pop(changed, None)
        self.clear()


def in_mid_fight(matchups: Matchups) -> Matchups:
    """Give everyone the penalty to DV that they have for most of a fight."""
    trial = Trial(table := matchups.table)
    for key in table.combatants:
        if combat_system(table, key).action_penalties:
            follow_action(trial, key, Pace().dv)
    return Matchups(trial.table)


def best_matchup(table: Table, key: str, target: str) -> Matchup:
    weapons = [*table[key].gear.weapons, "unarmed", "heavy"]
    each = filter(None, (matchup_with(table, key, target, name) for name in weapons))
    best, *others = sorted(each, key=lambda one: (-one.damage_a_tick, -one.hit)) or [Matchup()]
    return best.but(others=tuple(others))


def attack_with(table: Table, key: str, target: str, weapon: str) -> Attack:
    """Build an attack, with the action that readies the weapon or else stands up."""
    character, alongside = table[key], None
    carried = character.gear.weapons.get(weapon)
    if weapon in table.seat(key).dropped:
        alongside = Diceless("draw", weapon)
    elif carried and carried.clip and not carried.rounds:
        alongside = Diceless("reload", weapon)
    elif character.is_under(Condition.PRONE):
        alongside = Diceless("stand")
    return _attack(key, target, weapon, alongside)


@lru_cache(maxsize=1024)
def _attack(key: str, target: str, weapon: str, alongside: Diceless | None) -> Attack:
    return Attack(Intent((target,), (weapon,)), alongside, who=key)


def matchup_with(
    table: Table, key: str, target: str, name: str, yards: int | None = None
) -> Matchup | None:
    """Work out the odds with one weapon. None if the attack would be refused."""
    attack = attack_with(table, key, target, name)
    try:
        odds = full_odds(table, attack.but(intent=attack.intent.but(distance=yards)))
    except Refusal:
        return None
    weapon = table[key].gear.arms[name]
    chances = odds.hit or 0.0, odds.damage or 0.0, odds.fell or 0.0
    return Matchup(name, max(1, weapon.speed), not weapon.ranged, *chances)
