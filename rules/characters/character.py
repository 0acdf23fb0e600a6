"""Everything that is kept about one character, NPC or object."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto

from scion.rules.adps.sheet import AdpsSheet
from scion.rules.characters.gear import Gear
from scion.rules.characters.health import Health
from scion.rules.characters.sheet import LEGEND, WILLPOWER, Sheet
from scion.rules.hazards.state import Hazards
from scion.rules.modifiers import Modifier, Stat, Tags, Until
from scion.rules.names import fold
from scion.rules.record import Record
from scion.rules.tally import Part
from scion.rules.together.state import Projects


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
            Part(modifier.label, effect.amount)
            for modifier in self.all_modifiers
            for effect in modifier.effects
            if not modifier.pending and effect.bears_on((stat,), tags)
        ]

    def total(self, stat: Stat, tags: Tags = ()) -> int:
        return sum(part.amount for part in self.parts(stat, tags))

    def modifier(self, label: str) -> Modifier | None:
        return next((kept for kept in self.modifiers if fold(kept.label) == fold(label)), None)

    def is_under(self, condition: Modifier) -> bool:
        kept = self.modifier(condition.label)
        return kept is not None and not kept.pending

    def with_modifiers(self, modifiers: Iterable[Modifier | None]) -> "Character":
        kept = tuple(filter(None, modifiers))
        return self if kept == self.modifiers else self.but(modifiers=kept)

    def adding(self, modifier: Modifier) -> "Character":
        """With the modifier, in place of any of the same label."""
        return self.with_modifiers((*self.without(modifier.label).modifiers, modifier))

    def without(self, label: str) -> "Character":
        return self.with_modifiers(
            kept for kept in self.modifiers if fold(kept.label) != fold(label)
        )

    def after(self, *ended: Until) -> "Character":
        return self.with_modifiers(kept for kept in self.modifiers if kept.until not in ended)

    def after_use(self, stats: Collection[Stat], tags: Tags = ()) -> "Character":
        return self.with_modifiers(kept.after_use(stats, tags) for kept in self.modifiers)
