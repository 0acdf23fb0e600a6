"""Everything that is kept about one character, NPC or object."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto

from scion.rules.state.adps import AdpsSheet
from scion.rules.state.gear import Gear
from scion.rules.state.hazards import Hazards
from scion.rules.state.health import Health
from scion.rules.state.modifiers import Condition, Modifier, Stat, Tags, Until
from scion.rules.state.open_rolls import Projects
from scion.rules.state.sheet import LEGEND, WILLPOWER, Sheet
from scion.rules.values import Part, Record, Source


class Kind(StrEnum):
    PLAYER = auto()
    NPC = auto()
    EXTRA = auto()
    OBJECT = auto()


class Points(Record):
    """What has been used up; a fresh character has everything."""

    legend_spent: int = 0
    willpower_spent: int = 0
    deeds_used: int = 0
    channels_used: dict[str, int] = {}
    stunt_granted: int = 0
    """Dice that a storyteller has given for the next roll."""
    stunt_declared: bool = False
    """The latest roll had its stunt dice already, so an award adds only the reward."""


class Defense(StrEnum):
    BEST = auto()
    DODGE = auto()
    PARRY = auto()


class Habits(Record):
    """A player's standing choices."""

    auto_take: bool = False
    defense: Defense = Defense.BEST
    stunt_reward: str = LEGEND
    pools: dict[str, str] = {}


class Experience(Record):
    """One line of the ledger: earned if positive, spent if negative."""

    points: int
    reason: str


class Character(Record):
    name: str
    sheet: Sheet = Sheet()
    kind: Kind = Kind.PLAYER
    hidden: bool = False
    gear: Gear = Gear()
    health: Health = Health()
    points: Points = Points()
    modifiers: tuple[Modifier, ...] = ()
    habits: Habits = Habits()
    experience: tuple[Experience, ...] = ()
    hazards: Hazards = Hazards()
    projects: Projects = Projects()
    adps: AdpsSheet = AdpsSheet()

    @property
    def is_player(self) -> bool:
        return self.kind is Kind.PLAYER

    @property
    def legend_pool(self) -> int:
        return self.sheet[LEGEND] ** 2

    @property
    def legend_points(self) -> int:
        return self.legend_pool - self.points.legend_spent

    @property
    def willpower_points(self) -> int:
        return self.sheet[WILLPOWER] - self.points.willpower_spent

    @property
    def deeds_left(self) -> int:
        return max(0, self.sheet[LEGEND] - self.points.deeds_used)

    def channels_left(self, virtue: str) -> int:
        return max(0, self.sheet[virtue] - self.points.channels_used.get(virtue, 0))

    @property
    def all_modifiers(self) -> tuple[Modifier, ...]:
        return self.modifiers + self.hazards.modifiers(self.sheet)

    def parts(self, stat: Stat, tags: Tags = ()) -> list[Part]:
        """What the modifiers now in force add to a number."""
        return [
            Part(modifier.label, effect.amount, Source.MODIFIER)
            for modifier in self.all_modifiers
            for effect in modifier.effects
            if not modifier.pending and effect.bears_on((stat,), tags)
        ]

    def total(self, stat: Stat, tags: Tags = ()) -> int:
        return sum(part.amount for part in self.parts(stat, tags))

    def has(self, kind: Condition) -> bool:
        """Whether it is recorded, though it may bite only from the next tick."""
        return any(kept.kind is kind for kept in self.modifiers)

    def is_under(self, kind: Condition) -> bool:
        return any(kept.kind is kind and not kept.pending for kept in self.modifiers)

    def with_modifiers(self, modifiers: Iterable[Modifier | None]) -> "Character":
        kept = tuple(filter(None, modifiers))
        return self if kept == self.modifiers else self.but(modifiers=kept)

    def adding(self, modifier: Modifier) -> "Character":
        others = (kept for kept in self.modifiers if not modifier.replaces(kept))
        return self.but(modifiers=(*others, modifier))

    def without(self, *kinds: Condition) -> "Character":
        return self.with_modifiers(kept for kept in self.modifiers if kept.kind not in kinds)

    def after(self, *ended: Until) -> "Character":
        return self.with_modifiers(kept for kept in self.modifiers if kept.until not in ended)

    def after_acting(self) -> "Character":
        """What has not begun to bite is for the action after this one."""
        return self.with_modifiers(
            kept for kept in self.modifiers if kept.pending or kept.until is not Until.ACTION
        )

    def after_use(self, stats: Collection[Stat], tags: Tags = ()) -> "Character":
        return self.with_modifiers(kept.after_use(stats, tags) for kept in self.modifiers)
