"""Labelled changes to a character's numbers, each with a duration."""

from collections.abc import Collection
from enum import StrEnum, auto

from scion.rules.values import Record, fold


class Stat(StrEnum):
    DICE = auto()
    SUCCESSES = auto()
    DIFFICULTY = auto()
    DV = auto()
    DAMAGE = auto()
    SOAK = auto()
    HARDNESS = auto()
    SPEED = auto()
    MOVE = auto()
    COVER = auto()
    """Adds to DV, the best source alone."""
    HEIGHT = auto()
    """Adds to DV by the difference from the attacker's."""
    STUNT = auto()
    """Adds to DV, and lets bare hands parry a blade."""
    FOOTING = auto()
    """The difficulty of staying upright after an action."""
    DEFENSELESS = auto()
    """Leaves only cover and height of a DV."""
    INACTIVE = auto()
    """Defenseless, and unable to act."""
    GRAPPLED = auto()
    """The overhaul's hold: half Dodge DV, and no moving."""


ROLL_STATS = (Stat.DICE, Stat.SUCCESSES, Stat.DIFFICULTY)
DEFENSE_STATS = (Stat.DV, Stat.COVER, Stat.HEIGHT, Stat.STUNT, Stat.DEFENSELESS)


class Tag(StrEnum):
    """What a number is for. The names of a pool's traits are tags too."""

    ATTACK = auto()
    CLOSE = auto()
    RANGED = auto()
    PHYSICAL = auto()
    REFLEXIVE = auto()
    SIGHT = auto()
    POISON = auto()


Tags = Collection[str]


class Effect(Record):
    stat: Stat
    amount: int
    on: str = ""
    unless: str = ""

    def bears_on(self, stats: Collection[Stat], tags: Tags) -> bool:
        return self.stat in stats and (not self.on or self.on in tags) and self.unless not in tags


class Until(StrEnum):
    ROLL = auto()
    """Each effect counts once."""
    ACTION = auto()
    """The end of the next action."""
    NEXT_ACTION = auto()
    """Its start."""
    REFRESH = auto()
    TICKS = auto()
    BATTLE = auto()
    SCENE = auto()
    REMOVED = auto()


OVER_WITH_BATTLE = (Until.ACTION, Until.NEXT_ACTION, Until.REFRESH, Until.TICKS, Until.BATTLE)


class Condition(StrEnum):
    """The kinds of modifier that the rules know. What a person writes is of none of them."""

    NONE = ""
    PRONE = auto()
    CLINCHED = auto()
    GRAPPLED = auto()
    ACTION_PENALTY = auto()
    UNGUARDED = auto()
    GUARD = auto()
    STUNT = auto()
    FIXED_DV = auto()
    VISIBILITY = auto()
    ASSIST = auto()
    IMMUNITY = auto()


class Modifier(Record):
    label: str
    effects: tuple[Effect, ...] = ()
    until: Until = Until.SCENE
    ticks: int = 0
    pending: bool = False
    """Caused on this tick, and so biting only from the next."""
    kind: Condition = Condition.NONE

    def replaces(self, other: "Modifier") -> bool:
        """One has a condition once; the kinds that one can have many of go by their names."""
        several = self.kind in (Condition.NONE, Condition.ASSIST, Condition.IMMUNITY)
        return self.kind is other.kind and (not several or fold(self.label) == fold(other.label))

    def after_use(self, stats: Collection[Stat], tags: Tags) -> "Modifier | None":
        if self.until is not Until.ROLL:
            return self
        unused = tuple(effect for effect in self.effects if not effect.bears_on(stats, tags))
        return self.but(effects=unused) if unused else None

    def after_ticks(self, ticks: int) -> "Modifier | None":
        if self.until is not Until.TICKS:
            return self
        return self.but(ticks=self.ticks - ticks) if self.ticks > ticks else None


def condition(kind: Condition, label: str, until: Until, *effects: Effect) -> Modifier:
    return Modifier(label, effects, until, kind=kind)


PRONE = condition(
    Condition.PRONE,
    "prone",
    Until.BATTLE,
    Effect(Stat.DV, -1, on=Tag.CLOSE),
    Effect(Stat.DV, +1, on=Tag.RANGED),
    Effect(Stat.DICE, -2, unless=Tag.REFLEXIVE),
)
CLINCHED = condition(Condition.CLINCHED, "clinched", Until.BATTLE, Effect(Stat.INACTIVE, 1))
GRAPPLED = condition(Condition.GRAPPLED, "grappled", Until.BATTLE, Effect(Stat.GRAPPLED, 1))
