"""The interfaces of dice and combat systems, which `scion.rules.systems` implements."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from sys import maxsize

from scion.rules.engine import Play
from scion.rules.state import Character, Damage, Health, Request, Table, Weapon
from scion.rules.state.attacks import Blow, Declaration, Intent, Strike
from scion.rules.state.open_rolls import Score
from scion.rules.values import Botch, HouseRules, Record, Tally, Text, UnknownName

NEVER = maxsize


class Restraint(Record):
    """How much of the damage that passes soak an attacker lets through."""

    most: int = NEVER
    maims_from: int = NEVER
    """These levels or more would kill, and so maim in place of that."""
    when_maiming: int = 0
    reason: str = "held back"

    def dealt(self, levels: int) -> int:
        return self.when_maiming if levels >= self.maims_from else min(levels, self.most)


class Special:
    """A special attack: its check, its numbers, and what a hit does."""

    name: str
    """The name by which it is typed and stored."""
    title = ""
    """What results call it. It is empty if the weapon's name is enough."""
    takes = ""
    """What may be typed after its name: levels, an item or mph."""
    difficulty = 0
    dice = 0
    rounds = 0
    dv_penalty = 0
    attributes: tuple[str, ...] = ()
    """If given, it rolls the best of these Attributes in place of the usual one."""
    single = False
    """Whether it must be made alone, and not as one of two attacks."""
    harmless = False
    any_distance = False
    """Whether it needs no reach."""
    called = False
    """Whether it is a called shot."""
    tags: tuple[str, ...] = ()
    """What effects know it by, besides its name."""
    sets_purpose = False
    """Whether it decides what the attack is for. An attack can have only one that does."""

    def conflicts_with(self, other: "Special") -> bool:
        return all(one.harmless or one.sets_purpose for one in (self, other))

    def weapon(self, table: Table, key: str, intent: Intent) -> Weapon | None:
        """What it is made with, if not the weapon that is named or in hand."""
        return None

    def added_difficulty(self, weapon: Weapon) -> int:
        return self.difficulty

    def shape(self, table: Table, intent: Intent, blow: Blow) -> Blow:
        """The blow as this makes it, before its DV is chosen; or a refusal."""
        return blow

    def restraint(self, target: Character, blow: Blow, house: HouseRules) -> Restraint | None:
        return None

    def on_hit(self, play: Play, strike: Strike) -> None:
        """Apply what a hit does besides damage."""


class DiceSystem:
    """A way of rolling dice that a room can choose."""

    name: str
    title: str
    combat = "scion"
    """The system of the battles in a room that has these dice."""
    difficulty = "difficulty"
    """What it calls the number after `vs`."""
    counts_against_difficulty = False
    """Whether that number is successes to reach. If not, each roll has used it up."""

    def score(self, play: Play, key: str, request: Request, *, judged: bool) -> Score:
        """Make a roll toward something larger. Unless `judged`, its outcome is left untold."""
        raise NotImplementedError

    def end_scene(self, play: Play) -> None:
        """Give what a scene with these dice has earned."""


DICE_SYSTEMS: dict[str, DiceSystem] = {}


@dataclass(frozen=True, eq=False, kw_only=True)
class CombatSystem:
    """The rules in which one combat system differs. All share Scion's sheets and ticks."""

    name: str
    title: str
    specials: Mapping[str, Special]
    actions: Collection[str]
    """The names of the optional actions that this system has."""
    instead: Mapping[str, str]
    """What to do in the place of a special attack or an action that it lacks."""

    botch: Botch
    separate_rolls: bool
    """Whether two actions are two rolls that lose successes, or one that loses dice."""
    action_penalties: bool
    guard_bonus: int
    fast_actions: tuple[str, ...]
    lingering_wounds: bool
    """Whether wounds bleed and cripple, and the dying have boxes to lose."""
    mortals_jump_feet: bool

    declare_attack: Callable[[Table, str, Intent], Declaration]
    declare_defense: Callable[[Table, Declaration], Declaration]
    land: Callable[[Play, Strike], None]
    set_off_riders: Callable[[Play, Strike], None]
    """Applies the powers that a hit carries, which stand above the order of attack."""
    mark_damage: Callable[[Health, Damage, int], Health]
    standing_dv: Callable[..., Tally]
    """Gives a character's DV against an ordinary attack, or against a `Threat`."""
    move: Callable[[Character, HouseRules], Tally]
    dash: Callable[[Character, HouseRules], Tally]
    jump_height: Callable[[Character], Tally]

    def must_have(self, name: str) -> None:
        if name not in self.specials and name not in self.actions:
            hint = Text(f" In its place, {self.instead[name]}.") if name in self.instead else ""
            raise UnknownName("{} has no {}.{}", self.title, name, hint)


COMBAT_SYSTEMS: dict[str, CombatSystem] = {}


def combat_system(table: Table, key: str | None = None) -> CombatSystem:
    """The rules that a character follows just now; with no key, those of the room."""
    if table.battle and key and (key in table.battle.combatants or not table[key].is_player):
        return COMBAT_SYSTEMS[table.battle.system]
    return COMBAT_SYSTEMS[DICE_SYSTEMS[table.room_dice].combat]
