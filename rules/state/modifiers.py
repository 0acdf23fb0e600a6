"""Labelled changes to a character's numbers, each with a duration."""

import re
from collections.abc import Collection
from enum import StrEnum, auto

from scion.rules.state.effects import ALL, Effect, Known, Stat, Tag, Tags
from scion.rules.values import Record, cached, fold
from scion.rules.values.text import Name, Text


class Until(StrEnum):
    ROLL = auto()
    """Each effect counts once."""
    ACTION = auto()
    """The end of the next action."""
    NEXT_ACTION = auto()
    """The start of the next action."""
    REFRESH = auto()
    TICKS = auto()
    TIME = auto()
    """Ticks that outlast a battle."""
    ACTIONS = auto()
    """A number of actions. After the last, it lasts until its holder could act again."""
    ATTACKS = auto()
    """A number of attacks by its holder; or on them, if all that it does is defensive."""
    HIT = auto()
    BATTLE = auto()
    SCENE = auto()
    STORY = auto()
    REMOVED = auto()
    ALWAYS = auto()
    """Its amounts follow the sheet."""


OVER_WITH_BATTLE = (
    *(Until.ACTION, Until.NEXT_ACTION, Until.REFRESH, Until.TICKS),
    *(Until.ACTIONS, Until.ATTACKS, Until.HIT, Until.BATTLE),
)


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
    LIMIT = auto()
    """A power has had its one use."""
    EXTREMITY = auto()


_SEVERAL = (Condition.NONE, Condition.ASSIST, Condition.IMMUNITY, Condition.EXTREMITY)
_NAMING = {
    Condition.ASSIST: "()(.+)('s help)",
    Condition.IMMUNITY: "(immunity to )(.+)('s argument)",
    Condition.LIMIT: "(.+ used on )(.+)()",
}


class Modifier(Record, dict=True):
    label: str
    effects: tuple[Effect, ...] = ()
    until: Until = Until.SCENE
    ticks: int = 0
    """The ticks, actions or attacks that are left."""
    pending: bool = False
    """Caused on this tick, and so biting only from the next."""
    kind: Condition = Condition.NONE
    cause: str = ""
    """What its penalties come of; for a limit, the power and its target."""
    title: str = ""
    """Its row in the table of conditions, such as `cover 60` where the label is `cover`."""
    kept_by: str = ""
    """The key of the user who keeps it up. They have a modifier of the same label."""
    buyout: bool = False
    """Whether its holder may end it for 1 Willpower."""
    fragile: bool = False
    """Whether a wound ends it."""
    charges: int = 0
    """What is left for other uses of its power to spend."""

    @cached
    def defensive(self) -> bool:
        return bool(self.effects) and all(effect.defensive for effect in self.effects)

    @property
    def name(self) -> Text:
        """The label, in which the name of anyone whom the rules have put there is a piece."""
        form = _NAMING.get(self.kind)
        if match := form and re.fullmatch(form, self.label):
            return Text("{}{}{}", match[1], Name(match[2]), match[3])
        return Text("{}", self.title or self.label)

    def fixed(self, known: Known) -> "Modifier":
        return self.but(effects=tuple(effect.fixed(known) for effect in self.effects))

    def replaces(self, other: "Modifier") -> bool:
        """Return whether it replaces another: by kind, or by name for kinds that can stack."""
        if self.kind is not other.kind or self.kept_by != other.kept_by:
            return False
        if self.kind is Condition.LIMIT:
            return other.cause == self.cause
        return self.kind not in _SEVERAL or fold(self.label) == fold(other.label)

    def after_use(self, stats: Collection[Stat], tags: Tags, attackers: bool) -> "Modifier | None":
        if self.until is not Until.ROLL:
            return self
        used = [e for e in self.effects if e.stat in stats and e.attackers == attackers]
        used = [
            e for e in used if e.applies(tags) and (e.stat is not Stat.IGNORE or e.what in tags)
        ]
        unused = tuple(effect for effect in self.effects if effect not in used)
        return self.but(effects=unused) if unused else None

    def goes_by(self, name: str) -> bool:
        """Return whether this is its label, the name of its power, or that of its use or state."""
        power, *bracketed = self.label.split(" (")
        begun = (f"{power} ({one}" for one in bracketed[:1])
        return fold(name) in map(fold, (self.label, power, *bracketed, *begun))

    def on_top_of(self, earlier: "Modifier") -> "Modifier":
        amounts: dict[Effect, int] = {}
        for effect in (*earlier.effects, *self.effects):
            like = effect if effect.multiplies else effect.but(amount=0)
            total = effect.amount + (0 if effect.multiplies else amounts.get(like, 0))
            amounts[like] = max(-ALL, min(total, ALL))
        effects = tuple(like.but(amount=amount) for like, amount in amounts.items())
        return self.but(effects=effects, charges=self.charges + earlier.charges)

    def outdoes(self, other: "Modifier") -> bool:
        """Return whether another casting of the same power would add nothing to this one."""
        if [(e.stat, e.what, e.on) for e in self.effects] != [
            (e.stat, e.what, e.on) for e in other.effects
        ]:
            return False
        mine, theirs = (sum(abs(e.amount) for e in one.effects) for one in (self, other))
        mine, theirs = mine + self.charges, theirs + other.charges
        as_long = self.until is Until.SCENE or self.ticks >= other.ticks
        return mine > theirs or (mine == theirs and as_long)

    def counted_down(self, count: int) -> "Modifier | None":
        return self.but(ticks=self.ticks - count) if self.ticks > count else None


def condition(kind: Condition, label: str, until: Until, *effects: Effect) -> Modifier:
    return Modifier(label, effects, until, kind=kind)


def immunity_to(bought_out: Modifier) -> Modifier:
    return condition(Condition.IMMUNITY, f"immunity to {bought_out.label}", Until.SCENE)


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
