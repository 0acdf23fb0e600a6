"""Effects: the one language in which powers, modifiers and gear change the rules' numbers."""

from collections.abc import Callable, Collection, Iterable
from enum import StrEnum, auto

from scion.rules.state.health import Harm
from scion.rules.values import Part, Record, Tally, half_up
from scion.rules.values.limits import MAX_DICE


class Stat(StrEnum):
    """The points at which the rules ask what is in force."""

    DICE = auto()
    SUCCESSES = auto()
    AUTOMATIC = auto()
    """Dice of the pool that become successes."""
    DIFFICULTY = auto()
    REROLL = auto()
    """Makes a roll's reroll free."""
    AIM = auto()
    DAMAGE = auto()
    LEVELS = auto()
    """Damage that is not rolled, before soak."""
    DV = auto()
    DODGE = auto()
    PARRY = auto()
    MOBILITY = auto()
    COVER = auto()
    """Adds to DV, the best source alone."""
    HEIGHT = auto()
    """Adds to DV by the difference from the attacker's."""
    STUNT = auto()
    """Adds to DV, and even at 0 lets bare hands parry a blade."""
    SOAK = auto()
    ARMOR = auto()
    """Soak that Piercing halves, and that environments pass."""
    HARDNESS = auto()
    HEALTH = auto()
    SPEED = auto()
    MOVE = auto()
    DASH = auto()
    JUMP = auto()
    LIFT = auto()
    RANGE = auto()
    ENDURANCE = auto()
    HEALING = auto()
    """The pace of natural healing."""
    FOOTING = auto()
    """The difficulty of staying upright after an action."""
    DEFENSELESS = auto()
    """Leaves only cover and height of a DV."""
    INACTIVE = auto()
    """Defenseless, and unable to act."""
    GRAPPLED = auto()
    """The overhaul's hold: half Dodge DV, and no moving."""
    DRAINED = auto()
    """No Willpower can be regained."""
    XP = auto()
    """Halves the price of a trait."""
    # These say `what`.
    TRAIT = auto()
    IGNORE = auto()
    DEAL = auto()
    TAKE = auto()
    BACKLASH = auto()
    """Dice of damage to whoever hits."""
    BYPASS = auto()
    """An attack passes some of its target's `Barrier`."""
    GAIT = auto()
    """Climbing or swimming goes at the pace of a Move or a Dash."""
    VISION = auto()
    """The yards at which clear or murky sight ends."""
    CEILING = auto()
    """The most Legend or Willpower points that can be held."""
    ON_HIT = "on hit"
    """A hit sets off the HIT branch of the use whose modifier has this label."""


ROLL_STATS = (Stat.DICE, Stat.SUCCESSES, Stat.AUTOMATIC, Stat.DIFFICULTY, Stat.REROLL, Stat.AIM)
DAMAGE_STATS = (Stat.DAMAGE, Stat.LEVELS, Stat.DEAL, Stat.BYPASS, Stat.ON_HIT)
DEFENSE_STATS = (
    *(Stat.DV, Stat.DODGE, Stat.PARRY, Stat.MOBILITY),
    *(Stat.COVER, Stat.HEIGHT, Stat.STUNT, Stat.DEFENSELESS),
)
PROTECTION_STATS = (Stat.SOAK, Stat.ARMOR, Stat.HARDNESS, Stat.TAKE, Stat.BACKLASH)
_LESS_IS_BETTER = (
    *(Stat.DIFFICULTY, Stat.SPEED, Stat.FOOTING),
    *(Stat.DEFENSELESS, Stat.INACTIVE, Stat.GRAPPLED, Stat.DRAINED),
)


class Tag(StrEnum):
    """What a number is for. Traits, kinds of damage and special attacks are tags too."""

    ATTACK = auto()
    CLOSE = auto()
    RANGED = auto()
    UNARMED = auto()
    TOUCH = auto()
    """Any attack with the body."""
    CLINCH = auto()
    ESCAPE = auto()
    AIMED = auto()
    CALLED = auto()
    SURPRISE = auto()
    HEAVY = auto()
    """A hit that is enough for a knockdown."""
    PHYSICAL = auto()
    REFLEXIVE = auto()
    STATIC = auto()
    POWER = auto()
    JOIN_BATTLE = "join battle"
    SIGHT = auto()
    POISON = auto()
    SWALLOWED = auto()
    BREATH = auto()
    AMBUSH = auto()
    """A roll to notice someone who hides."""
    OBJECT = auto()
    """An attack on one."""
    GREATER = auto()
    """An attack by someone of greater Legend than its target."""


Tags = Collection[str]


class Cause(StrEnum):
    """What an effect can ignore."""

    KNOCKDOWN = auto()
    FOOTING = auto()
    ONSLAUGHT = auto()
    COORDINATION = auto()
    SURPRISE = auto()
    WOUNDS = auto()
    DARKNESS = auto()
    BLINDNESS = auto()
    DISTRACTION = auto()
    FALLS = auto()
    FIRE = auto()
    POISON = auto()
    DISEASE = auto()
    COLD = auto()
    FOG = auto()
    SUFFOCATION = auto()
    FATIGUE = auto()
    BLEEDING = auto()
    PIERCING = auto()
    CALLED = auto()
    """The difficulty that a called shot adds."""
    UNTRAINED = auto()
    """The loss of Epic successes for want of the Ability, under that house rule."""
    MULTITASKING = auto()
    """The penalty for two actions."""


class Barrier(StrEnum):
    """What an attack can bypass."""

    COVER = auto()
    ARMOR = auto()
    SOAK = auto()
    HARDNESS = auto()


ALL = MAX_DICE
"""The amount that means everything, in an effect that ignores or heals."""
LEVEL, SUCCESSES, X, WOUNDS = "level", "successes", "x", "wounds"
TARGET = "target "
"""Before a trait's name, it means the target's rating and not the user's."""
CHOSEN = "chosen"
"""Stands for a trait in a power's name, or one that is named as it is used."""
AT_USER = "at user"
"""Stands for the tag of attacks on a power's user, until the power is used."""
NO_DAMAGE, PIERCING = "nothing", "piercing"
Known = Callable[[str], int]
"""Gives a trait's dots, or the LEVEL, SUCCESSES, X or WOUNDS of a power's use."""


def at(key: str) -> str:
    """Return the tag of an attack on this character."""
    return f"at {key}"


def epic_bonus(dots: int) -> int:
    """The bonus successes of an Epic Attribute: 1, 2, 4, 7, 11 and so on."""
    return dots * (dots - 1) // 2 + 1 if dots else 0


class Amount(Record):
    """A number that is worked out from a sheet or a roll, in the order of these fields."""

    of: str
    bonus: bool = False
    halved: bool = False
    """Rounding up."""
    divisor: int = 1
    """Rounding down."""
    times: int = 1
    plus: "int | Amount" = 0
    most: "int | Amount | None" = None


def value_of(amount: int | Amount, known: Known, limit: int = ALL) -> int:
    if isinstance(amount, int):
        return amount
    value = epic_bonus(known(amount.of)) if amount.bonus else known(amount.of)
    value = (half_up(value) if amount.halved else value) // amount.divisor * amount.times
    value += value_of(amount.plus, known, limit)
    return min(value, limit if amount.most is None else value_of(amount.most, known, limit))


class Effect(Record, cache_hash=True):
    stat: Stat
    amount: int
    on: str = ""
    """Tags, joined by `and` and then by `or`."""
    unless: str = ""
    what: str = ""
    per: Amount | None = None
    """Until it is fixed, `amount` is so many for each of this."""
    multiplies: bool = False
    attackers: bool = False
    """It changes the numbers of whoever attacks its holder."""
    at_least: bool = False
    """Until it is fixed, `amount` is the rating that a trait is raised to."""
    half: bool = False
    """It bypasses half."""

    weapon: str = ""
    """The weapon that has it. It counts on its attacks, and on all else while `in_hand`."""
    in_hand: bool = False

    def applies(self, tags: Tags) -> bool:
        if self.weapon:
            attacking = Tag.ATTACK in tags and not self.attackers
            if not (f"with {self.weapon}" in tags if attacking else self.in_hand):
                return False
        return (not self.on or _holds(self.on, tags)) and not (
            self.unless and _holds(self.unless, tags)
        )

    def fixed(self, known: Known) -> "Effect":
        if not (self.per or self.at_least):
            return self
        amount = self.amount * value_of(self.per or 1, known)
        if self.at_least:
            amount = max(0, amount - known(TARGET + self.what))
        return self.but(amount=amount, per=None, at_least=False)

    @property
    def defensive(self) -> bool:
        if self.stat is Stat.IGNORE:
            return self.what != Cause.CALLED
        return self.attackers or self.stat in (*DEFENSE_STATS, *PROTECTION_STATS)

    @property
    def harmful(self) -> bool:
        if self.stat in (Stat.DEAL, Stat.TAKE):
            harm, _, taken = self.what.partition(" as ")
            return harm == Harm.BASHING or taken == Harm.AGGRAVATED
        gain = self.amount - 1 if self.multiplies else self.amount
        return gain > 0 if (self.stat in _LESS_IS_BETTER) != self.attackers else gain < 0


def bypassed(barrier: Barrier, rating: Tally, bypasses: Iterable[tuple[str, Effect]]) -> list[Part]:
    """Return what an attacker's effects, each after its label, take off a target's rating."""
    parts, left = [], max(0, rating.total)
    for label, effect in bypasses:
        if effect.what == barrier and left:
            parts.append(Part(label, -(half_up(left) if effect.half else min(left, effect.amount))))
            left += parts[-1].amount
    return parts


def _holds(scope: str, tags: Tags) -> bool:
    return any(all(tag in tags for tag in one.split(" and ")) for one in scope.split(" or "))
